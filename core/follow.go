package core

import (
	"context"
	"maps"
	"slices"
	"time"

	"rulesfs/core/internal/prompt"
)

const (
	// followDelay lets a burst of changes, such as a save from outside, finish before it is looked at.
	// It doubles while changes keep coming, since each look may cost as much as there are rules.
	followDelay    = 25 * time.Millisecond
	maxFollowDelay = 400 * time.Millisecond
	pollEvery      = 500 * time.Millisecond
	// idleSession is when a session gives up its watch and its memory. Every agent run makes one.
	idleSession = time.Hour
	maxReported = 256
)

// Follow calls changed at once, and again soon after anything changes, until ctx ends. It passes the
// addresses, old and new, of rules that changed where their writer was not looking (from outside, or
// moved by a save), or the first few hundred of them.
//
// Follow sleeps while nothing happens, unless there are changes that only polling can find.
// Reads do not depend on it: they are current with or without it.
func (s *Store) Follow(ctx context.Context, changed func(outside []Rule)) {
	var seen uint64
	delay := followDelay
	for first := true; ; first = false {
		version, outside, mustPoll := s.look()
		if first || version != seen {
			changed(outside)
		}
		seen = version
		var poll <-chan time.Time
		if mustPoll {
			poll = time.After(pollEvery)
		}
		looked := time.Now()
		select {
		case <-ctx.Done():
			return
		case <-poll:
			continue
		case <-s.stirred:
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

func (s *Store) look() (version uint64, outside []Rule, mustPoll bool) {
	defer s.lock()()
	var active []*Scope
	for key, sc := range s.scopes {
		switch unused := sc.kind == prompt.Session && len(sc.drafts) == 0; {
		case unused && !sc.Exists():
			sc.files.Close()
			delete(s.scopes, key)
		case unused && time.Since(sc.asked) > idleSession:
			sc.files.Close() // its next reader scans it again
			clear(sc.renderings)
		default:
			active = append(active, sc)
		}
	}
	s.catchUp(active...)
	mustPoll = !s.global.files.Found() || s.settings.files.NeedsPolling() ||
		slices.ContainsFunc(active, func(sc *Scope) bool { return sc.files.NeedsPolling() })
	outside = slices.Collect(maps.Keys(s.outside))
	clear(s.outside)
	return s.version, outside, mustPoll
}

// report queues a rule for Follow.
func (s *Store) report(r Rule) {
	if len(s.outside) < maxReported {
		s.outside[r] = true
	}
}
