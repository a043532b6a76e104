package core

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// A RuleFile is a rule with its text, header and all.
type RuleFile struct {
	Rule Rule
	Text string
	New  bool // there is no such rule yet
}

// ReadRule returns a rule's file.
func (rs *Rules) ReadRule(target Target, name string) (RuleFile, error) {
	rule, err := rs.Find(target, name)
	if err != nil {
		return RuleFile{}, err
	}
	text, err := rule.ReadText()
	return RuleFile{Rule: rule, Text: text}, err
}

// OpenRule is Read, except that a full name that no rule has, such as git.md or p0/git.md, gives a New file.
func (rs *Rules) OpenRule(target Target, name string) (RuleFile, error) {
	file, err := rs.ReadRule(target, name)
	if !errors.Is(err, fs.ErrNotExist) || file.Rule != (Rule{}) {
		return file, err
	}
	rule, valid := rs.address(target, name)
	if !valid {
		return file, err
	}
	if _, missing := rule.Scope.Find(rule.Name); missing == nil {
		return file, err // it is in another tier
	}
	if folder := path.Dir(rule.Name); folder != "." {
		if err := (Folder{Scope: rule.Scope, Name: folder}).Check(); err != nil {
			return file, err // now, and not once the text is written
		}
	}
	return RuleFile{Rule: rule, New: true}, nil
}

// address reads a name as the place of a rule that need not be there.
func (rs *Rules) address(target Target, name string) (at Rule, valid bool) {
	scope, err := rs.scopeOf(target)
	if err != nil {
		return at, false
	}
	at = Rule{Scope: scope, Tier: defaultTier, Name: strings.TrimPrefix(name, scope.MountPath()+"/")}
	if shelf, rest, _ := strings.Cut(at.Name, "/"); slices.Contains(Tiers(), Tier(shelf)) {
		at.Tier, at.Name = Tier(shelf), rest
	}
	return at, rule.IsName(at.Name)
}

const defaultTier Tier = "p2"

// Save replaces a rule's whole text, which the caller read as base; with a base of "" it makes a new rule. If the rule has
// been changed or removed since, it stays so, text goes to its history, and the error matches core.ErrChanged.
func (rs *Rules) Save(target Target, name, base, text string) (Rule, error) {
	rule, valid := rs.address(target, name)
	if base != "" || !valid { // a new rule's name is no abbreviation of another's
		found, err := rs.Find(target, name)
		if err == nil {
			rule = found
		} else if !valid || !errors.Is(err, fs.ErrNotExist) {
			return Rule{}, err
		}
	}
	return rs.SaveFile(RuleFile{Rule: rule, Text: base}, text)
}

// SaveFile is Save for what Read or Open returned.
func (rs *Rules) SaveFile(file RuleFile, text string) (Rule, error) {
	saved, err := rs.TrySave(file, text)
	if errors.Is(err, message.ChangedWhileEdited) {
		err = file.Rule.KeepRefused(text)
	}
	return saved, err
}

// TrySave is SaveFile for a caller that still has the text if it is refused, so that history need not.
func (rs *Rules) TrySave(file RuleFile, text string) (saved Rule, err error) {
	if strings.TrimSpace(text) == "" {
		return saved, message.EmptySave.With(disk.Display(file.Rule.Name))
	}
	err = rs.change(func(step *store.Step) (err error) {
		saved, err = file.Rule.Save(step, file.Text, text)
		return err
	})
	return saved, err
}
