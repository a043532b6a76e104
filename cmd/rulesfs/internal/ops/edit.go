package ops

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"rulesfs/core"
	"rulesfs/core/message"
)

// A File is a rule with its text, header and all.
type File struct {
	Rule core.Rule
	Text string
	New  bool // there is no such rule yet
}

// Read returns a rule's file.
func (r *Rules) Read(target Target, name string) (File, error) {
	rule, err := r.Find(target, name)
	if err != nil {
		return File{}, err
	}
	text, err := rule.ReadText()
	return File{Rule: rule, Text: text}, err
}

// Open is Read, except that a full name that no rule has, such as git.md or p0/git.md, gives a New file.
func (r *Rules) Open(target Target, name string) (File, error) {
	file, err := r.Read(target, name)
	if !errors.Is(err, fs.ErrNotExist) || file.Rule != (core.Rule{}) {
		return file, err
	}
	rule, valid := r.address(target, name)
	if !valid {
		return file, err
	}
	if _, missing := rule.Scope.Find(rule.Name); missing == nil {
		return file, err // it is in another tier
	}
	if folder := path.Dir(rule.Name); folder != "." {
		if err := (core.Subfolder{Scope: rule.Scope, Name: folder}).Check(); err != nil {
			return file, err // now, and not once the text is written
		}
	}
	return File{Rule: rule, New: true}, nil
}

// address reads a name as the place of a rule that need not be there.
func (r *Rules) address(target Target, name string) (rule core.Rule, valid bool) {
	scope, err := r.scope(target)
	if err != nil {
		return rule, false
	}
	rule = core.Rule{Scope: scope, Folder: defaultTier, Name: strings.TrimPrefix(name, scope.MountPath()+"/")}
	if shelf, rest, _ := strings.Cut(rule.Name, "/"); slices.Contains(core.Folders(), core.Folder(shelf)) {
		rule.Folder, rule.Name = core.Folder(shelf), rest
	}
	return rule, core.IsRuleName(rule.Name)
}

const defaultTier core.Folder = "p2"

// Save replaces a rule's whole text, which the caller read as base; with a base of "" it makes a new rule. If the rule has
// been changed or removed since, it stays so, text goes to its history, and the error matches core.ErrChanged.
func (r *Rules) Save(target Target, name, base, text string) (core.Rule, error) {
	rule, valid := r.address(target, name)
	if base != "" || !valid { // a new rule's name is no abbreviation of another's
		found, err := r.Find(target, name)
		if err == nil {
			rule = found
		} else if !valid || !errors.Is(err, fs.ErrNotExist) {
			return core.Rule{}, err
		}
	}
	return r.SaveFile(File{Rule: rule, Text: base}, text)
}

// SaveFile is Save for what Read or Open returned.
func (r *Rules) SaveFile(file File, text string) (core.Rule, error) {
	saved, err := r.TrySave(file, text)
	if errors.Is(err, core.ErrChanged) {
		err = file.Rule.KeepRefused(text)
	}
	return saved, err
}

// TrySave is SaveFile for a caller that still has the text if it is refused, so that history need not.
func (r *Rules) TrySave(file File, text string) (saved core.Rule, err error) {
	if strings.TrimSpace(text) == "" {
		return saved, message.EmptySave.With(core.DisplayPath(file.Rule.Name))
	}
	err = r.change(func(step *core.Step) (err error) {
		saved, err = file.Rule.Save(step, file.Text, text)
		return err
	})
	return saved, err
}
