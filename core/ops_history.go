package core

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// A History is the earlier versions of a rule, which may have been removed since.
type History struct {
	Rule     Rule
	Name     string    // stands for this rule alone
	Removed  bool      // then Rule's folder is not yet known; see Last
	Changed  time.Time // when its newest version was replaced
	Versions []Version // newest first
}

// Histories returns each History that has a version: the removed rules and then the others, each with the latest change first.
func (rs *Rules) Histories(target Target) (all []History, err error) {
	x, err := rs.indexWithRemoved(target)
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
func (rs *Rules) History(target Target, name string) (History, error) {
	x, err := rs.indexWithRemoved(target)
	if err != nil {
		return History{}, err
	}
	e, err := x.one(name)
	if at, valid := rs.address(target, name); valid && errors.Is(err, fs.ErrNotExist) {
		e, err = x.one(at.Name) // the tier that it had once
	}
	if err != nil {
		return History{}, err
	}
	return x.historyOf(e), nil
}

// Text returns a version, given by its ID or by its number, where 1 is the newest.
func (h History) Text(version string) (string, error) {
	i := slices.IndexFunc(h.Versions, func(v Version) bool { return v.ID == version || v.ID == version+".md" })
	if n, err := strconv.Atoi(version); err == nil {
		i = n - 1
	}
	if i < 0 || i >= len(h.Versions) {
		return "", nameError{fs.ErrNotExist, message.NoSuchVersion.With(disk.Display(h.Name), disk.Display(version), len(h.Versions))}
	}
	text, _, err := h.Rule.Scope.Version(h.Rule.Name, h.Versions[i].ID)
	return text, err
}

// Last returns the rule as it is or, if it is removed, as it was last: with its text, and in its folder.
func (h History) Last() (last RuleFile, err error) {
	if last = (RuleFile{Rule: h.Rule, New: h.Removed}); !h.Removed {
		last.Text, err = h.Rule.ReadText()
		return last, err
	}
	if len(h.Versions) == 0 {
		return last, nil
	}
	version := h.Versions[max(0, slices.IndexFunc(h.Versions, func(v Version) bool { return !v.Unsaved }))]
	last.Text, err = h.Text(version.ID)
	if last.Rule.Tier = TierOf(last.Text); version.Disabled {
		last.Rule.Tier = Disabled
	}
	return last, err
}

// Restore makes a version the rule's text again, and changes neither its tier nor whether it is enabled.
// The text that it replaces becomes a version.
func (rs *Rules) Restore(h History, version string) (Rule, error) {
	text, err := h.Text(version)
	if err != nil {
		return Rule{}, err
	}
	last, err := h.Last()
	if err == nil {
		text, err = InTierOf(last.Text, text)
	}
	if err != nil {
		return Rule{}, err
	}
	if h.Removed {
		last.Text = ""
	}
	return rs.TrySave(last, text)
}

// Has reports whether any version's text passes a test.
func (h History) Has(wanted func(text string) bool) bool {
	return slices.ContainsFunc(h.Versions, func(v Version) bool {
		text, _, _ := h.Rule.Scope.Version(h.Rule.Name, v.ID)
		return wanted(text)
	})
}

// A past is whose history it is: the tiers of a name share one.
type past struct {
	scope *Scope
	name  string
}

type historyIndex struct {
	*nameIndex
	hasVersions, present map[past]bool
}

func (rs *Rules) indexWithRemoved(target Target) (historyIndex, error) {
	scope, entries, err := rs.entries(target)
	if err != nil {
		return historyIndex{}, err
	}
	x := historyIndex{hasVersions: map[past]bool{}, present: map[past]bool{}}
	scopes := []*Scope{scope}
	for _, e := range entries {
		if x.present[past{e.Scope, e.Name}] = true; !slices.Contains(scopes, e.Scope) {
			scopes = append(scopes, e.Scope)
		}
	}
	for _, scope := range scopes {
		for _, name := range scope.HistoryNames() {
			if x.hasVersions[past{scope, name}] = true; !x.present[past{scope, name}] {
				entries = append(entries, named{Rule{Scope: scope, Tier: defaultTier, Name: name}, defaultTier, scope.Kind()})
			}
		}
	}
	x.nameIndex = rs.indexOf(scope, entries)
	return x, nil
}

func (x historyIndex) historyOf(e named) History {
	h := History{Rule: e.Rule, Name: x.nameOf(e), Removed: !x.present[past{e.Scope, e.Name}]}
	for _, id := range slices.Backward(e.Scope.Versions(e.Name)) {
		h.Versions = append(h.Versions, VersionOf(id))
	}
	if len(h.Versions) > 0 {
		h.Changed = e.Scope.Replaced(e.Name, h.Versions[0].ID)
	}
	return h
}
