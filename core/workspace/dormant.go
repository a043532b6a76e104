package workspace

import (
	"cmp"
	"encoding/binary"
	"slices"
	"sort"
	"strings"
	"sync"
	"time"
	"unique"

	lru "github.com/hashicorp/golang-lru/v2"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// Unmatched names the sets of globs that no file of a directory was seen to match. Equal ones are ==,
// and share their memory. The zero Unmatched stands for a prompt in which globs do not count.
type Unmatched struct{ certain, doubtful hashes }

// NewUnmatched returns an Unmatched of the sets that are certain to match nothing, and those that may yet match.
func NewUnmatched(certain, doubtful []*rule.Globs) Unmatched {
	return Unmatched{hashesOf(certain), hashesOf(doubtful)}
}

// Has reports whether a set, which may be nil, is certain to match no file.
func (u Unmatched) Has(set *rule.Globs) bool { return u.certain.has(set) }

// Doubts reports whether a set could match only a file that was not seen.
func (u Unmatched) Doubts(set *rule.Globs) bool { return u.doubtful.has(set) }

type hashes struct{ unique.Handle[string] } // sorted, eight bytes each

func hashesOf(sets []*rule.Globs) hashes {
	all := make([]string, len(sets))
	for i, set := range sets {
		all[i] = hashOf(set)
	}
	slices.Sort(all)
	return hashes{unique.Make(strings.Join(slices.Compact(all), ""))}
}

func hashOf(set *rule.Globs) string { return string(binary.BigEndian.AppendUint64(nil, set.Hash())) }

func (h hashes) has(set *rule.Globs) bool {
	if set == nil || h == (hashes{}) || h.Value() == "" {
		return false
	}
	all, wanted := h.Value(), hashOf(set)
	_, found := sort.Find(len(all)/8, func(i int) int { return strings.Compare(wanted, all[8*i:][:8]) })
	return found
}

// limits bound one walk, and how long its answer serves.
type limits struct {
	entries int
	time    time.Duration
	fresh   time.Duration // after that an answer serves only for as long as the next walk may take
}

var usual = limits{entries: 200_000, time: time.Second, fresh: 3 * time.Second}

// Files walks a directory only when it is asked, and its last answer is old. It is safe for concurrent use.
type Files struct {
	limits  limits
	answers *lru.Cache[question, *answer]
	mu      sync.Mutex // guards each answer
}

// NewFiles returns Files that keep the answers of more workspaces than anyone reads within a few seconds.
func NewFiles() *Files {
	answers, _ := lru.New[question, *answer](1024) // it fails only for no size
	return &Files{limits: usual, answers: answers}
}

type question struct {
	root string
	sets uint64 // a hash of them
}

type answer struct {
	unmatched Unmatched
	doubt     *message.Message
	asOf      time.Time       // when the walk that gave it began
	began     time.Time       // when the latest walk did
	walking   chan struct{}   // closed when that ends; then nil
	matched   map[uint64]bool // the sets that it has found so far
}

// judge sorts the sets that the walk has not found by whether there is a reason to doubt that.
func (a *answer) judge(sets []*rule.Globs, why func(*rule.Globs) error) (_ Unmatched, doubt *message.Message) {
	var certain, doubtful []*rule.Globs
	for _, set := range sets {
		switch {
		case a.matched[set.Hash()]:
		case why(set) == nil:
			certain = append(certain, set)
		default:
			doubtful, doubt = append(doubtful, set), cmp.Or(doubt, message.Of(why(set)))
		}
	}
	return NewUnmatched(certain, doubtful), doubt
}

// answerTo needs the lock.
func (f *Files) answerTo(root string, sets []*rule.Globs) *answer {
	q := question{root: root}
	for _, set := range sets {
		q.sets = q.sets*31 + set.Hash()
	}
	a, known := f.answers.Get(q)
	if !known {
		a = &answer{}
		f.answers.Add(q, a)
	}
	return a
}

// Unmatched says which sets match no file under root, as of at most five seconds ago. It returns within a second,
// even if the filesystem hangs. The doubt says why some sets may match files that were not seen.
//
// A session names a file of verdicts, and then holds to the first on each set, so that files that come and go
// never change its prompt.
func (f *Files) Unmatched(root string, sets []*rule.Globs, verdicts string) (_ Unmatched, doubt *message.Message) {
	switch {
	case len(sets) == 0:
		return NewUnmatched(nil, nil), nil
	case verdicts != "":
		return f.firstUnmatched(root, sets, verdicts)
	}
	f.mu.Lock()
	a, limit := f.answerTo(root, sets), f.limits
	age := time.Since(a.asOf)
	if age >= limit.fresh && a.walking == nil {
		a.began, a.walking, a.matched = time.Now(), make(chan struct{}), map[uint64]bool{}
		go f.refresh(a, root, sets) // it stays behind if the filesystem hangs, and then no other follows
	}
	now := *a
	f.mu.Unlock()
	if age < limit.fresh+limit.time {
		return now.unmatched, now.doubt
	}
	select {
	case <-now.walking:
	case <-time.After(time.Until(now.began.Add(limit.time))):
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if a.walking == now.walking {
		return a.judge(sets, func(*rule.Globs) error { return message.ListingTooSlow })
	}
	return a.unmatched, a.doubt
}

func (f *Files) refresh(a *answer, root string, sets []*rule.Globs) {
	doubts := walk(root, sets, f.limits, a.began, func(set *rule.Globs) {
		f.mu.Lock()
		defer f.mu.Unlock()
		a.matched[set.Hash()] = true
	})
	f.mu.Lock()
	defer f.mu.Unlock()
	close(a.walking)
	unmatched, doubt := a.judge(sets, func(set *rule.Globs) error { return doubts[set.Hash()] })
	*a = answer{unmatched: unmatched, doubt: doubt, asOf: a.began}
}

// firstUnmatched keeps a stored format: for each set a line with a digest, after + if it matched, - if not, and ? if
// in doubt. The file only grows and the first line of a set counts, so processes that race agree with no lock.
func (f *Files) firstUnmatched(root string, sets []*rule.Globs, file string) (_ Unmatched, doubt *message.Message) {
	keys := make([]string, len(sets))
	for i, set := range sets {
		keys[i] = disk.Digest(root + "\x00" + set.String())
	}
	signs := signsIn(read(file))
	if slices.ContainsFunc(keys, func(key string) bool { return signs[key] == 0 }) {
		var now Unmatched
		var lines strings.Builder
		now, doubt = f.Unmatched(root, sets, "") // all of them, so that the workspace's own answer serves
		for i, key := range keys {
			switch {
			case signs[key] != 0:
			case now.Has(sets[i]):
				lines.WriteString("\n-" + key)
			case now.Doubts(sets[i]):
				lines.WriteString("\n?" + key)
			default:
				lines.WriteString("\n+" + key)
			}
		}
		_ = disk.Append(file, lines.String()) // they count this time even so
		signs = signsIn(read(file) + lines.String())
	}
	bySign := map[byte][]*rule.Globs{}
	for i, key := range keys {
		bySign[signs[key]] = append(bySign[signs[key]], sets[i])
	}
	if len(bySign['?']) > 0 {
		doubt = cmp.Or(doubt, message.UnseenAtFirst.With())
	}
	return NewUnmatched(bySign['-'], bySign['?']), doubt
}

// signsIn returns the first sign of each digest.
func signsIn(lines string) map[string]byte {
	signs := map[string]byte{}
	for line := range strings.FieldsSeq(lines) {
		signs[line[1:]] = cmp.Or(signs[line[1:]], line[0])
	}
	return signs
}
