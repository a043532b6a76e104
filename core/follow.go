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
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/save"
	"rulesfs/core/store"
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

// Follow calls changed at once, and again soon after anything changes, until ctx ends. It passes the
// addresses, old and new, of rules that changed where their writer was not looking (from outside, or
// moved by a save), or the first few hundred of them. After HoldCopy, it keeps the plain copies current too.
//
// Follow sleeps while nothing happens, unless there are changes that only polling can find.
// Reads do not depend on it: they are current with or without it.
func (rs *Rules) Follow(ctx context.Context, changed func(outside []Rule)) {
	defer rs.refreshIfHeld() // the copy must be current before it shows
	var seen uint64
	delay, records := followDelay, catalog.NameWatch{Watcher: rs.watcher}
	for first := true; ; first = false {
		start := time.Now()
		if records.Changed(disk.Resolve(string(rs.state)), "undo.jsonl", "projects", "sessions", workspace.Folder) {
			rs.news.version.Add(1) // a command has changed something that no catalog has
		}
		var poll <-chan time.Time
		if mustPoll := rs.syncScopes(); mustPoll {
			poll = time.After(min(max(minPoll, pollShare*time.Since(start)), maxPoll))
		}
		if version, places := rs.news.take(); first || version != seen {
			seen = version
			changed(rs.rulesAt(places))
			rs.refreshIfHeld()
			rs.traceMoves()
		}
		looked := time.Now()
		select {
		case <-ctx.Done():
			return
		case <-poll:
			continue
		case <-rs.news.woken:
		}
		delay = min(2*delay, maxFollowDelay)
		if time.Since(looked) > followDelay {
			delay = followDelay
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(delay):
		}
	}
}

// syncScopes catches up with the scopes that are in use, and lets the others rest.
func (rs *Rules) syncScopes() (mustPoll bool) {
	rs.mu.Lock()
	scopes := slices.Collect(maps.Values(rs.scopes))
	rs.mu.Unlock()
	rs.watcher.Barrier()
	for _, sc := range scopes {
		idle := sc.Kind() != rule.Global && time.Since(time.Unix(sc.asked.Load(), 0)) > idleScope
		switch {
		case idle && !rs.saves.Busy(sc.catalog):
			sc.catalog.Rest() // its next reader scans it again
		case sc == rs.global || sc.catalog.Last().Loaded:
			sc.catalog.Sync()
			mustPoll = mustPoll || sc.catalog.NeedsPolling()
		}
	}
	return mustPoll
}

func (rs *Rules) rulesAt(places []save.Place) (rules []Rule) {
	for _, at := range places {
		if sc := rs.known(at.In.Key); sc != nil {
			rules = append(rules, sc.ruleAt(at.Address))
		}
	}
	return rules
}

// noteOutsideChange reports a change that another program made, and keeps the text that it replaced.
// It runs in whichever reader came upon the change, so what needs the disk is left for later.
func (rs *Rules) noteOutsideChange(in *catalog.Catalog, was, now catalog.Entry) {
	before, after, old := was.Rule, now.Rule, was.File
	if after != nil {
		rs.news.changedAt(save.Place{In: in, Address: after.Address()})
	}
	if before == nil {
		return
	}
	rs.news.changedAt(save.Place{In: in, Address: before.Address()})
	demoted := after != nil && before.Address().Tier < after.Address().Tier
	if demoted && !after.HasPriority && after.Body != before.Body && after.Body != "" {
		rs.later(rs.notes.AddLater(in, after.Name, message.EditDroppedPriority.With(before.Tier, after.Tier)))
	}
	if old.Data == "" {
		return
	}
	rs.later(func() {
		if after == nil && rs.writer.JustRenamed(in.Key, before.File, old.Data) {
			return // history would show it as a rule that was removed
		}
		mark := store.MarkIf(before.Disabled)
		if _, err := rs.writer.History.Keep(in.Key, string(before.Name), old.Data, old.Changed(), mark, false); err != nil {
			rs.options.Log.Printf("cannot keep the version that was replaced from outside: %v", about(before.File, err))
		}
	})
}

// news is what has happened since Follow last looked.
type news struct {
	woken   chan struct{}
	version atomic.Uint64 // counts changes to anything that a prompt or a listing depends on

	mu     sync.Mutex
	places map[save.Place]bool // changed where their writer was not looking
}

// wake has Follow look whether anything has changed.
func (n *news) wake() {
	select {
	case n.woken <- struct{}{}:
	default:
	}
}

func (n *news) changed() {
	n.version.Add(1)
	n.wake()
}

func (n *news) changedAt(at save.Place) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if len(n.places) < maxReported {
		n.places[at] = true
	}
	n.changed()
}

func (n *news) take() (version uint64, places []save.Place) {
	n.mu.Lock()
	defer n.mu.Unlock()
	defer clear(n.places)
	return n.version.Load(), slices.Collect(maps.Keys(n.places))
}
