package core

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/draft"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/store"
)

// A Folder is where a rule shows: one of the tiers "p0" to "p3", or Disabled.
type Folder string

// Disabled holds the rules that are kept but not rendered.
const Disabled Folder = "disabled"

// Enabled is no folder of its own. To Rerank and Release, it stands for the one that each rule's header names.
const Enabled Folder = "enabled"

// Folders lists the tiers, highest first, and then Disabled.
func Folders() []Folder { return []Folder{"p0", "p1", "p2", "p3", Disabled} }

// ParseTier reads a priority as a header would: 0, p0, high, 最高 and so on.
func ParseTier(word string) (Folder, error) {
	tier, err := rule.ParseTier(word)
	if err != nil {
		return "", fault.Invalid("%v", err)
	}
	return Folder(tier.String()), nil
}

func (f Folder) shelf() (rule.Shelf, error) {
	i := slices.Index(Folders(), f)
	if i < 0 {
		return 0, fault.Invalid("there is no folder %q", f)
	}
	return rule.Shelf(i), nil
}

// A Rule is the address of a rule, which may or may not be there. The folders of one scope share their names.
type Rule struct {
	Scope  *Scope
	Folder Folder
	Name   string
}

// IsRuleName reports whether a file at this path in one of the Folders, such as "python/django.md", is a rule.
func IsRuleName(name string) bool { return rule.IsName(name) }

// Info describes a file.
type Info struct {
	Size    int64
	Mode    fs.FileMode
	ModTime time.Time
}

// MountPath returns the rule's place in a mount.
func (r Rule) MountPath() string { return filepath.Join(r.Scope.MountPath(), string(r.Folder), r.Name) }

func (sc *Scope) ruleAt(a rule.Address) Rule {
	return Rule{sc, Folder(a.Shelf.String()), string(a.Name)}
}

func (r Rule) place() (draft.Place, error) {
	shelf, err := r.Folder.shelf()
	if err != nil {
		return draft.Place{}, err
	}
	name, err := rule.ParseName(r.Name)
	return draft.Place{In: r.Scope.rules, Address: rule.Address{Shelf: shelf, Name: name}}, err
}

// at runs f on the rule's place, and names the rule in an error.
func (r Rule) at(f func(*draft.Desk, draft.Place) error) error {
	place, err := r.place()
	if err != nil {
		return err
	}
	if err = f(r.Scope.store.desk, place); errors.Is(err, draft.ErrTaken) {
		return err
	}
	return about(r.Name, err)
}

// Find returns the address of the rule that has this name. Of an enabled and a disabled one, it prefers the first.
func (sc *Scope) Find(name string) (Rule, error) {
	parsed, err := rule.ParseName(name)
	if err != nil {
		return Rule{}, err
	}
	if seen, found := sc.store.desk.Find(sc.rules, parsed); found {
		return sc.ruleAt(seen.Address), nil
	}
	return Rule{}, fault.New(fs.ErrNotExist, "there is no rule %s in %s", DisplayPath(name), DisplayPath(sc.Dir()))
}

// List returns the sorted names of the rules in a folder, at every depth.
func (sc *Scope) List(folder Folder) []string { return Subfolder{sc, folder, "."}.List() }

// Settle waits briefly for a save of this name that was closed and is about to end.
// Call it before Stat, so that a tool that checks its own save sees the file as it will stay.
func (r Rule) Settle() {
	if place, err := r.place(); err == nil {
		r.Scope.store.desk.Settle(place)
	}
}

// Stat describes the rule.
func (r Rule) Stat() (info Info, err error) {
	err = r.at(func(desk *draft.Desk, at draft.Place) error {
		seen, err := desk.Stat(at)
		info = Info{seen.Size, seen.Mode, seen.ModTime}
		return err
	})
	return info, err
}

// Read returns the rule's bytes, header included.
func (r Rule) Read() (text string, err error) {
	err = r.at(func(desk *draft.Desk, at draft.Place) error {
		text, err = desk.Read(at)
		return err
	})
	return text, err
}

// Chmod sets the rule's permissions.
func (r Rule) Chmod(mode fs.FileMode) error {
	return r.at(func(desk *draft.Desk, at draft.Place) error {
		return desk.SetAttr(at, func(attr *disk.Attr) { attr.Mode = mode }, func(path string) error { return os.Chmod(path, mode) })
	})
}

// SetModTime sets the rule's modification time.
func (r Rule) SetModTime(t time.Time) error {
	return r.at(func(desk *draft.Desk, at draft.Place) error {
		return desk.SetAttr(at, func(attr *disk.Attr) { attr.ModTime = t }, func(path string) error { return os.Chtimes(path, time.Time{}, t) })
	})
}

// Enabled returns the address that the rule would have in the tier that its header names.
func (r Rule) Enabled() (enabled Rule, err error) {
	err = r.at(func(desk *draft.Desk, at draft.Place) error {
		seen, err := desk.Stat(at)
		if err == nil && seen.Rule == nil {
			err = fault.New(fs.ErrNotExist, "it is not saved yet")
		}
		if err == nil {
			enabled = Rule{r.Scope, Folder(seen.Rule.Tier.String()), r.Name}
		}
		return err
	})
	return enabled, err
}

// MoveTo gives the rule a new tier, name or scope. It replaces a rule that is at that very address.
func (r Rule) MoveTo(step *Step, to Rule) error { return r.Scope.store.Move(step, Move{r, to}) }

// Remove removes the rule's file at once. In case a tool is about to write it again,
// readers of the prompt wait briefly before they go without it.
func (r Rule) Remove(step *Step) error {
	return r.at(func(desk *draft.Desk, at draft.Place) error { return desk.Remove(&step.step, at) })
}

// SetAside is Remove for a rule that is renamed to a name that is not a rule's, which is how many editors
// begin a save. The file stays until the wait is over, so that a crash in mid-save keeps the rule.
func (r Rule) SetAside(step *Step) error { return r.SetAsideWhile(step, nil) }

// SetAsideWhile is SetAside with a longer wait, of 1.5 seconds at most, for as long as the editor is atWork.
func (r Rule) SetAsideWhile(step *Step, atWork func() bool) error {
	return r.at(func(desk *draft.Desk, at draft.Place) error { return desk.SetAside(&step.step, at, atWork) })
}

// Clear removes all of the scope's rules and its pin, and returns how many.
func (sc *Scope) Clear(step *Step) (removed int, err error) {
	err = sc.store.writer.Change(&step.step, func(tx *store.Tx) error {
		snapshot := sc.sync()
		for _, r := range snapshot.Rules {
			if err := tx.Remove(sc.rules.Target(), r.File); err != nil {
				return about(r.Name, err)
			}
		}
		tx.Then(func() { removed = len(snapshot.Rules) })
		return snapshot.Err
	})
	return removed, errors.Join(err, sc.Pin(""))
}
