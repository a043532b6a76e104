package core

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/draft"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/watch"
	"rulesfs/core/internal/workspace"
)

const (
	// followDelay lets a burst of changes, such as a save from outside, finish before it is looked at.
	// It doubles while changes keep coming, since each look may cost as much as there are rules.
	followDelay    = 25 * time.Millisecond
	maxFollowDelay = 400 * time.Millisecond
	// Polling takes at most 1/pollShare of the time.
	minPoll, maxPoll, pollShare = 500 * time.Millisecond, time.Minute, 200
	// idleScope is when a session or project gives up its watches. Every agent run makes a session.
	idleScope   = time.Hour
	maxReported = 256
)

// news is what has happened since Follow last looked.
type news struct {
	wake    chan struct{}
	version atomic.Uint64 // counts changes to anything that a prompt or a listing depends on

	mu     sync.Mutex
	places map[draft.Place]bool // changed where their writer was not looking
}

func (n *news) stir() {
	select {
	case n.wake <- struct{}{}:
	default:
	}
}

func (n *news) changed() {
	n.version.Add(1)
	n.stir()
}

func (n *news) report(at draft.Place) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.places == nil {
		n.places = map[draft.Place]bool{}
	}
	if len(n.places) < maxReported {
		n.places[at] = true
	}
	n.changed()
}

func (n *news) take() (version uint64, places map[draft.Place]bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	places, n.places = n.places, nil
	return n.version.Load(), places
}

// Follow calls changed at once, and again soon after anything changes, until ctx ends. It passes the
// addresses, old and new, of rules that changed where their writer was not looking (from outside, or
// moved by a save), or the first few hundred of them.
//
// Follow sleeps while nothing happens, unless there are changes that only polling can find.
// Reads do not depend on it: they are current with or without it.
func (s *Store) Follow(ctx context.Context, changed func(outside []Rule)) {
	var seen uint64
	delay, records := followDelay, watch.Names{Watcher: s.watcher}
	for first := true; ; first = false {
		start := time.Now()
		if records.Changed(disk.Resolve(s.StateDir()), "undo.jsonl", "projects", "sessions", workspace.Folder) {
			s.news.version.Add(1) // a command has changed something that no catalog has
		}
		mustPoll := s.look()
		var poll <-chan time.Time
		if mustPoll {
			poll = time.After(min(max(minPoll, pollShare*time.Since(start)), maxPoll))
		}
		version, places := s.news.take()
		if first || version != seen {
			s.healState()
			changed(s.rulesAt(places))
		}
		seen = version
		looked := time.Now()
		select {
		case <-ctx.Done():
			return
		case <-poll:
			continue
		case <-s.news.wake:
		}
		if delay = min(2*delay, maxFollowDelay); time.Since(looked) > followDelay {
			delay = followDelay
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(delay):
		}
	}
}

func (s *Store) rulesAt(places map[draft.Place]bool) (rules []Rule) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for at := range places {
		if sc := s.scopes[at.In.Key]; sc != nil {
			rules = append(rules, sc.ruleAt(at.Address))
		}
	}
	return rules
}

// look catches up with the scopes that are in use, and lets the others rest.
func (s *Store) look() (mustPoll bool) {
	s.mu.Lock()
	scopes := slices.Collect(maps.Values(s.scopes))
	s.mu.Unlock()
	s.watcher.Barrier()
	for _, sc := range scopes {
		idle := sc.rules.Kind != rule.Global && time.Since(time.Unix(sc.asked.Load(), 0)) > idleScope
		switch {
		case idle && !s.desk.Busy(sc.rules):
			sc.rules.Rest() // its next reader scans it again
			sc.sieve.Rest()
		case sc == s.global || sc.rules.Last().Loaded:
			sc.rules.Sync()
			mustPoll = mustPoll || sc.rules.NeedsPolling()
		}
	}
	return mustPoll
}
