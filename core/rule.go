package core

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/save"
)

// A Rule is the address of a rule, which may or may not be there. The folders of one scope share their names.
type Rule struct {
	Scope *Scope
	Tier  Tier
	Name  string
}

// Info describes a file.
type Info struct {
	Size    int64
	Mode    fs.FileMode
	ModTime time.Time
}

// MountPath returns the rule's place in a mount.
func (r Rule) MountPath() string { return filepath.Join(r.Scope.MountPath(), string(r.Tier), r.Name) }

func (sc *Scope) ruleAt(a rule.Address) Rule {
	return Rule{sc, Tier(a.Tier.String()), string(a.Name)}
}

func (r Rule) place() (save.Place, error) {
	shelf, err := r.Tier.shelf()
	if err != nil {
		return save.Place{}, err
	}
	name, err := rule.ParseName(r.Name)
	return save.Place{In: r.Scope.catalog, Address: rule.Address{Tier: shelf, Name: name}}, err
}

// at runs f on the rule's place, and names the rule in an error.
func (r Rule) at(f func(*save.Saves, save.Place) error) error {
	place, err := r.place()
	if err != nil {
		return err
	}
	if err = f(r.Scope.rules.desk, place); errors.Is(err, save.ErrTaken) {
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
	if seen, found := sc.rules.desk.Find(sc.catalog, parsed); found {
		return sc.ruleAt(seen.Address), nil
	}
	return Rule{}, message.Is(fs.ErrNotExist, message.NoRuleIn.With(disk.Display(name), disk.Display(sc.Dir())))
}

// Settle waits briefly for a save of this name that was closed and is about to end.
// Call it before Stat, so that a tool that checks its own save sees the file as it will stay.
func (r Rule) Settle() {
	if place, err := r.place(); err == nil {
		r.Scope.rules.desk.Settle(place)
	}
}

// Stat describes the rule.
func (r Rule) Stat() (info Info, err error) {
	err = r.at(func(desk *save.Saves, at save.Place) error {
		seen, err := desk.Stat(at)
		info = Info{seen.Size, seen.Mode, seen.ModTime}
		return err
	})
	return info, err
}

// Read returns the rule's bytes, header included.
func (r Rule) Read() (text string, err error) {
	err = r.at(func(desk *save.Saves, at save.Place) error {
		text, err = desk.Read(at)
		return err
	})
	return text, err
}

// Chmod sets the rule's permissions.
func (r Rule) Chmod(mode fs.FileMode) error {
	return r.at(func(desk *save.Saves, at save.Place) error {
		return desk.SetAttr(at, func(attr *disk.Attr) { attr.Mode = mode }, func(path string) error { return os.Chmod(path, mode) })
	})
}

// SetModTime sets the rule's modification time.
func (r Rule) SetModTime(t time.Time) error {
	return r.at(func(desk *save.Saves, at save.Place) error {
		return desk.SetAttr(at, func(attr *disk.Attr) { attr.ModTime = t }, func(path string) error { return os.Chtimes(path, time.Time{}, t) })
	})
}

// Enabled returns the address that the rule would have in the tier that its header names.
func (r Rule) Enabled() (enabled Rule, err error) {
	err = r.at(func(desk *save.Saves, at save.Place) error {
		seen, err := desk.Stat(at)
		if err == nil && seen.Rule == nil {
			err = message.Is(fs.ErrNotExist, message.NotSavedYet)
		}
		if err == nil {
			enabled = Rule{r.Scope, Tier(seen.Rule.Tier.String()), r.Name}
		}
		return err
	})
	return enabled, err
}

// Terms are the conditions that a rule's header sets for bringing it.
type Terms struct {
	Globs     string           // it applies only where a file matches these
	Trigger   *message.Message // what a tool call must hold, or nil
	OnRequest bool
	Summary   bool
}

func termsOf(r *rule.Rule) Terms {
	terms := Terms{Trigger: r.Trigger.Wants(), OnRequest: r.Mode == rule.OnRequest, Summary: r.Summary}
	if r.Mode == rule.ByFile {
		terms.Globs = r.Globs.String()
	}
	return terms
}
