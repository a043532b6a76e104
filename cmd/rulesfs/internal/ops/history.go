package ops

import (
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
	Name     string    // stands for this rule alone
	Removed  bool      // then Rule's tier is a guess
	Versions []Version // newest first
}

// A Version is a text that a rule had, or that a refused save would have given it.
type Version struct {
	ID      string    // its file's name in history/NAME/
	Written time.Time // zero if the ID does not tell
}

// Histories returns each History that has a version, by name.
func (r *Rules) Histories(target Target) (all []History, err error) {
	x, err := r.indexWithRemoved(target)
	if err != nil {
		return nil, err
	}
	for _, e := range x.entries {
		if x.hasVersions[past{e.Scope, e.Name}] {
			all = append(all, x.historyOf(e))
		}
	}
	slices.SortFunc(all, func(a, b History) int { return strings.Compare(a.Name, b.Name) })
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
	i := slices.IndexFunc(h.Versions, func(v Version) bool { return v.ID == version || v.ID == version+".md" })
	if n, err := strconv.Atoi(version); err == nil {
		i = n - 1
	}
	if i < 0 || i >= len(h.Versions) {
		return "", nameError{fs.ErrNotExist, message.NoSuchVersion.With(core.DisplayPath(h.Name), core.DisplayPath(version), len(h.Versions))}
	}
	text, _, err := h.Rule.Scope.Version(h.Rule.Name, h.Versions[i].ID)
	return text, err
}

// Restore makes a version the rule's text again. The text that it replaces becomes a version.
func (r *Rules) Restore(h History, version string) (core.Rule, error) {
	text, err := h.Text(version)
	file := File{Rule: h.Rule}
	if err == nil && !h.Removed {
		file.Text, err = h.Rule.ReadText()
	}
	if err != nil {
		return core.Rule{}, err
	}
	return r.SaveFile(file, text)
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
		written, _ := time.Parse("2006-01-02T15-04-05.000000000Z.md", id)
		h.Versions = append(h.Versions, Version{id, written})
	}
	return h
}
