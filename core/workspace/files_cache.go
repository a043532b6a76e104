package workspace

import (
	"maps"
	"slices"
	"sync"
	"time"

	"rulesfs/core/rule"
)

// This file finds out which glob sets match no file of a directory.
//
// The files are those that git would track. Git itself is never run, because a repository's configuration
// can name programs. Whatever keeps a walk from its end leaves every set in doubt, which counts as matching.

// limits bound one walk, and how long its answer serves.
type limits struct {
	entries int
	time    time.Duration
	fresh   time.Duration // for `time` more it still serves, while the next walk runs
}

var usual = limits{entries: 200_000, time: time.Second, fresh: 3 * time.Second}

// forgotten is how long an answer that nobody asks for is kept.
const forgotten = 10 * time.Minute

// A Files walks a directory only when it is asked, and its last answer is old. The zero Cache is ready, and safe for concurrent use.
type Files struct {
	limits *limits // nil for the usual

	mu        sync.Mutex
	questions map[uint64]*question
	answers   map[key]*answer
	swept     time.Time
}

type key struct {
	root string
	*question
}

type answer struct {
	result  *Matches
	asOf    time.Time // when the walk that gave it began
	running *run
}

type run struct {
	began time.Time
	done  chan struct{}
}

// Unmatched says which sets match no file under root, as of at most five seconds ago. It returns within a second,
// even if the filesystem hangs, and returns the same pointer for as long as the sets and the answer stay the same.
func (c *Files) Unmatched(root string, sets []*rule.Globs) *Matches {
	if len(sets) == 0 {
		return nothingAsked
	}
	limit := usual
	if c.limits != nil {
		limit = *c.limits
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	k, a := c.find(root, sets)
	age := time.Since(a.asOf)
	if age >= limit.fresh && a.running == nil {
		c.start(k, a, limit)
	}
	if age < limit.fresh+limit.time {
		return a.result
	}
	r := a.running
	c.mu.Unlock()
	select {
	case <-r.done:
	case <-time.After(time.Until(r.began.Add(limit.time))):
	}
	c.mu.Lock()
	if a.running == r {
		a.set(inDoubt(errSlow), a.asOf)
	}
	return a.result
}

// start runs a walk of its own, which stays behind if the filesystem hangs. No other follows until it returns.
func (c *Files) start(k key, a *answer, limit limits) {
	r := &run{time.Now(), make(chan struct{})}
	a.running = r
	go func() {
		result := k.answerFrom(walk(k.root, k.sets, limit.entries, r.began.Add(limit.time)))
		c.mu.Lock()
		defer c.mu.Unlock()
		a.set(result, r.began)
		a.running = nil
		close(r.done)
	}()
}

func (a *answer) set(result *Matches, asOf time.Time) {
	a.asOf = asOf
	if a.result == nil || a.result.Doubt.Error() != result.Doubt.Error() || !slices.Equal(a.result.found, result.found) {
		a.result = result
	}
}

func (c *Files) find(root string, sets []*rule.Globs) (key, *answer) {
	hash := hashOf(sets)
	q := c.questions[hash]
	if q == nil || !q.is(sets) {
		q = newQuestion(sets)
	}
	k := key{root, q}
	a := c.answers[k]
	if a == nil {
		c.sweep()
		a = &answer{}
		c.answers[k], c.questions[hash] = a, q
	}
	return k, a
}

// sweep takes a new answer as the occasion to drop old ones, so that an idle Cache needs no timer.
func (c *Files) sweep() {
	if c.answers == nil {
		c.answers = map[key]*answer{}
	} else if time.Since(c.swept) < time.Minute {
		return
	}
	maps.DeleteFunc(c.answers, func(_ key, a *answer) bool { return a.running == nil && time.Since(a.asOf) > forgotten })
	c.questions, c.swept = map[uint64]*question{}, time.Now()
	for k := range c.answers {
		c.questions[hashOf(k.asked)] = k.question
	}
}
