package core

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/rule"
	"rulesfs/core/save"
	"rulesfs/core/workspace"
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
	places map[save.Place]bool // changed where their writer was not looking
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

func (n *news) report(at save.Place) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.places == nil {
		n.places = map[save.Place]bool{}
	}
	if len(n.places) < maxReported {
		n.places[at] = true
	}
	n.changed()
}

func (n *news) take() (version uint64, places map[save.Place]bool) {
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
func (rs *Rules) Follow(ctx context.Context, changed func(outside []Rule)) {
	var seen uint64
	delay, records := followDelay, catalog.NameWatch{Watcher: rs.watcher}
	for first := true; ; first = false {
		start := time.Now()
		if records.Changed(disk.Resolve(rs.StateDir()), "undo.jsonl", "projects", "sessions", workspace.Folder) {
			rs.news.version.Add(1) // a command has changed something that no catalog has
		}
		mustPoll := rs.look()
		var poll <-chan time.Time
		if mustPoll {
			poll = time.After(min(max(minPoll, pollShare*time.Since(start)), maxPoll))
		}
		version, places := rs.news.take()
		if first || version != seen {
			rs.healState()
			changed(rs.rulesAt(places))
		}
		seen = version
		looked := time.Now()
		select {
		case <-ctx.Done():
			return
		case <-poll:
			continue
		case <-rs.news.wake:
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

func (rs *Rules) rulesAt(places map[save.Place]bool) (rules []Rule) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	for at := range places {
		if sc := rs.scopes[at.In.Key]; sc != nil {
			rules = append(rules, sc.ruleAt(at.Address))
		}
	}
	return rules
}

// look catches up with the scopes that are in use, and lets the others rest.
func (rs *Rules) look() (mustPoll bool) {
	rs.mu.Lock()
	scopes := slices.Collect(maps.Values(rs.scopes))
	rs.mu.Unlock()
	rs.watcher.Barrier()
	for _, sc := range scopes {
		idle := sc.catalog.Kind != rule.Global && time.Since(time.Unix(sc.asked.Load(), 0)) > idleScope
		switch {
		case idle && !rs.desk.Busy(sc.catalog):
			sc.catalog.Rest() // its next reader scans it again
			sc.sieve.Rest()
		case sc == rs.global || sc.catalog.Last().Loaded:
			sc.catalog.Sync()
			mustPoll = mustPoll || sc.catalog.NeedsPolling()
		}
	}
	return mustPoll
}
