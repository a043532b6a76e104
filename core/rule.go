package core

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/save"
)

// A Tier is where a rule shows, as users spell it: "p0" to "p3", or Disabled.
type Tier string

const (
	// Disabled holds the rules that are kept but not rendered.
	Disabled Tier = "disabled"
	// Enabled holds no rules. In a move, it stands for the tier that each rule's header names.
	Enabled Tier = "enabled"

	defaultTier Tier = "p2"
)

// Tiers lists the tiers, highest first, and then Disabled.
func Tiers() []Tier { return []Tier{"p0", "p1", "p2", "p3", Disabled} }

// ParseTier reads a priority as a header would: 0, p0, high, 最高 and so on.
func ParseTier(word string) (Tier, error) {
	tier, err := rule.ParseTier(word)
	if err != nil {
		return "", message.Invalid(err)
	}
	return Tier(tier.String()), nil
}

func (t Tier) parsed() (rule.Tier, error) {
	i := slices.Index(Tiers(), t)
	if i < 0 {
		return 0, message.Invalid(message.NoSuchFolder.With(t))
	}
	return rule.Tier(i), nil
}

// A Rule is the address of a rule, which may or may not be there. The tiers of one scope share their names.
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

// in returns the rule's address in another tier. With "", it is a key for the rule wherever it shows.
func (r Rule) in(tier Tier) Rule { return Rule{r.Scope, tier, r.Name} }

func (sc *Scope) ruleAt(a rule.Address) Rule { return Rule{sc, Tier(a.Tier.String()), string(a.Name)} }

// place checks the address, and returns it as package save takes it.
func (r Rule) place() (save.Place, error) {
	tier, err := r.Tier.parsed()
	if err != nil {
		return save.Place{}, err
	}
	name, err := rule.ParseName(r.Name)
	return save.Place{In: r.Scope.catalog, Address: rule.Address{Tier: tier, Name: name}}, err
}

// Saves returns what writes the rule for a filesystem, and its place there. The address must be a valid one.
func (r Rule) Saves() (*save.Saves, save.Place) {
	place, _ := r.place()
	return r.Scope.rules.saves, place
}

// at runs f on the rule's place, and names the rule in an error.
func (r Rule) at(f func(*save.Saves, save.Place) error) error {
	place, err := r.place()
	if err != nil {
		return err
	}
	if err = f(r.Scope.rules.saves, place); errors.Is(err, save.ErrTaken) {
		return err
	}
	return about(r.Name, err)
}

// Find returns the address of the rule that has this very name. Of an enabled and a disabled one, it prefers the first.
func (sc *Scope) Find(name string) (Rule, error) {
	parsed, err := rule.ParseName(name)
	if err != nil {
		return Rule{}, err
	}
	if seen, found := sc.rules.saves.Find(sc.catalog, parsed); found {
		return sc.ruleAt(seen.Address), nil
	}
	return Rule{}, message.Is(fs.ErrNotExist, message.NoRuleIn.With(disk.Display(name), disk.Display(sc.Dir())))
}

// Stat describes the rule's file.
func (r Rule) Stat() (info Info, err error) {
	err = r.at(func(saves *save.Saves, at save.Place) error {
		seen, err := saves.Stat(at)
		info = Info{seen.Size, seen.Mode, seen.ModTime}
		return err
	})
	return info, err
}

// Read returns the rule's bytes, header included.
func (r Rule) Read() (text string, err error) {
	err = r.at(func(saves *save.Saves, at save.Place) error {
		text, err = saves.Read(at)
		return err
	})
	return text, err
}
