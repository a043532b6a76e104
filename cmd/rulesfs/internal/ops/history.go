package ops

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"time"

	"rulesfs/core"
	"rulesfs/core/message"
)

// A History is the earlier versions of a rule, which may have been removed since.
type History struct {
	Rule     core.Rule
	Name     string         // stands for this rule alone
	Removed  bool           // then Rule's folder is not yet known; see Last
	Changed  time.Time      // when its newest version was replaced
	Versions []core.Version // newest first
}

// Histories returns each History that has a version: the removed rules and then the others, each with the latest change first.
func (r *Rules) Histories(target Target) (all []History, err error) {
	x, err := r.indexWithRemoved(target)
	if err != nil {
		return nil, err
	}
	for _, e := range x.entries {
		if at := (past{e.Scope, e.Name}); x.hasVersions[at] {
			delete(x.hasVersions, at) // a rule may be both enabled and disabled
			all = append(all, x.historyOf(e))
		}
	}
	slices.SortFunc(all, func(a, b History) int {
		switch {
		case a.Removed && !b.Removed:
			return -1
		case b.Removed && !a.Removed:
			return 1
		}
		return cmp.Or(b.Changed.Compare(a.Changed), strings.Compare(a.Name, b.Name))
	})
	return all, nil
}

// History returns the versions of one rule.
func (r *Rules) History(target Target, name string) (History, error) {
	x, err := r.indexWithRemoved(target)
	if err != nil {
		return History{}, err
	}
	e, err := x.one(name)
	if at, valid := r.address(target, name); valid && errors.Is(err, fs.ErrNotExist) {
		e, err = x.one(at.Name) // the tier that it had once
	}
	if err != nil {
		return History{}, err
	}
	return x.historyOf(e), nil
}

// Text returns a version, given by its ID or by its number, where 1 is the newest.
func (h History) Text(version string) (string, error) {
	i := slices.IndexFunc(h.Versions, func(v core.Version) bool { return v.ID == version || v.ID == version+".md" })
	if n, err := strconv.Atoi(version); err == nil {
		i = n - 1
	}
	if i < 0 || i >= len(h.Versions) {
		return "", nameError{fs.ErrNotExist, message.NoSuchVersion.With(core.DisplayPath(h.Name), core.DisplayPath(version), len(h.Versions))}
	}
	text, _, err := h.Rule.Scope.Version(h.Rule.Name, h.Versions[i].ID)
	return text, err
}

// Last returns the rule as it is or, if it is removed, as it was last: with its text, and in its folder.
func (h History) Last() (last File, err error) {
	if last = (File{Rule: h.Rule, New: h.Removed}); !h.Removed {
		last.Text, err = h.Rule.ReadText()
		return last, err
	}
	if len(h.Versions) == 0 {
		return last, nil
	}
	version := h.Versions[max(0, slices.IndexFunc(h.Versions, func(v core.Version) bool { return !v.Unsaved }))]
	last.Text, err = h.Text(version.ID)
	if last.Rule.Folder = core.TierOf(last.Text); version.Disabled {
		last.Rule.Folder = core.Disabled
	}
	return last, err
}

// Restore makes a version the rule's text again, and changes neither its tier nor whether it is enabled.
// The text that it replaces becomes a version.
func (r *Rules) Restore(h History, version string) (core.Rule, error) {
	text, err := h.Text(version)
	if err != nil {
		return core.Rule{}, err
	}
	last, err := h.Last()
	if err == nil {
		text, err = core.InTierOf(last.Text, text)
	}
	if err != nil {
		return core.Rule{}, err
	}
	if h.Removed {
		last.Text = ""
	}
	return r.TrySave(last, text)
}

// Has reports whether any version's text passes a test.
func (h History) Has(wanted func(text string) bool) bool {
	return slices.ContainsFunc(h.Versions, func(v core.Version) bool {
		text, _, _ := h.Rule.Scope.Version(h.Rule.Name, v.ID)
		return wanted(text)
	})
}

// A past is whose history it is: the tiers of a name share one.
type past struct {
	scope *core.Scope
	name  string
}

type historyIndex struct {
	*index
	hasVersions, present map[past]bool
}

func (r *Rules) indexWithRemoved(target Target) (historyIndex, error) {
	scope, entries, err := r.entries(target)
	if err != nil {
		return historyIndex{}, err
	}
	x := historyIndex{hasVersions: map[past]bool{}, present: map[past]bool{}}
	scopes := []*core.Scope{scope}
	for _, e := range entries {
		if x.present[past{e.Scope, e.Name}] = true; !slices.Contains(scopes, e.Scope) {
			scopes = append(scopes, e.Scope)
		}
	}
	for _, scope := range scopes {
		for _, name := range scope.HistoryNames() {
			if x.hasVersions[past{scope, name}] = true; !x.present[past{scope, name}] {
				entries = append(entries, entry{core.Rule{Scope: scope, Folder: defaultTier, Name: name}, defaultTier, kindOf(scope)})
			}
		}
	}
	x.index = r.indexOf(scope, entries)
	return x, nil
}

func (x historyIndex) historyOf(e entry) History {
	h := History{Rule: e.Rule, Name: x.nameOf(e), Removed: !x.present[past{e.Scope, e.Name}]}
	for _, id := range slices.Backward(e.Scope.Versions(e.Name)) {
		h.Versions = append(h.Versions, core.VersionOf(id))
	}
	if len(h.Versions) > 0 {
		h.Changed = e.Scope.Replaced(e.Name, h.Versions[0].ID)
	}
	return h
}
