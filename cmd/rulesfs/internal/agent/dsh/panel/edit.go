package panel

import (
	"errors"
	"fmt"
	"path"
	"strings"
	"unicode/utf8"

	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/core"
)

// file returns the rule that is being edited, which may have been removed since.
func (c call) file() (ops.File, error) {
	found, err := c.find(c.Rule)
	if errors.Is(err, errGone) {
		past, err := c.past()
		return ops.File{Rule: past.Rule, New: true}, err
	}
	if err != nil {
		return ops.File{}, err
	}
	text, err := found[0].Rule.ReadText()
	if err == nil && !utf8.ValidString(text) {
		err = fmt.Errorf("%s is not UTF-8, and the page would garble it; save it as UTF-8 in an editor", core.DisplayPath(c.Rule.Name))
	}
	return ops.File{Rule: found[0].Rule, Text: text}, err
}

func (c call) read() (any, error) {
	file, err := c.file()
	if errors.Is(err, errGone) {
		file.New, err = true, nil
	}
	return object{"text": file.Text, "removed": file.New}, err
}

func (c call) save() (any, error) {
	file, err := c.file()
	if errors.Is(err, errGone) { // it was renamed, or never had a history
		file.Rule, err = c.vacancy(c.Rule)
	}
	if err != nil {
		return nil, err
	}
	text := c.Text
	if strings.Contains(c.Base, "\r\n") && !strings.Contains(text, "\r") {
		text = strings.ReplaceAll(text, "\n", "\r\n") // a browser hands back LF
	}
	saved, err := c.rules.SaveFile(ops.File{Rule: file.Rule, Text: c.Base}, text)
	if errors.Is(err, core.ErrChanged) {
		return object{"conflict": true}, nil
	}
	if err == nil {
		text, err = saved.ReadText()
	}
	return object{"text": text}, err
}

// vacancy returns the address that a rule would have, in the global scope or the workspace's own.
func (c call) vacancy(r ref) (core.Rule, error) {
	for _, scope := range []*core.Scope{c.scope(), c.rules.Store().Global()} {
		if rule := (core.Rule{Scope: scope, Folder: r.Shelf, Name: r.Name}); r.is(rule) && core.IsRuleName(r.Name) {
			return rule, nil
		}
	}
	return core.Rule{}, r.missing()
}

// newName checks what the user typed, and adds the ending if it has none.
func (c call) newName() (string, error) {
	name := strings.TrimSpace(c.Name)
	if !core.IsRuleName(name) && path.Ext(name) != ".md" {
		name += ".md"
	}
	if !core.IsRuleName(name) {
		return "", fmt.Errorf("%.200q cannot be a rule's name; give one such as git.md or python/style.md", c.Name)
	}
	return name, nil
}

func (c call) create() (any, error) {
	if c.To == core.Disabled {
		return nil, fmt.Errorf("%.20q is not a tier", c.To)
	}
	text := strings.TrimRight(c.Text, "\n") + "\n"
	if strings.TrimSpace(c.Name) == "" {
		return named(c.rules.AddFile(c.target, c.To, text))
	}
	name, err := c.newName()
	if err != nil {
		return nil, err
	}
	return named(c.rules.Create(c.target, c.To, name, text))
}

func named(rule core.Rule, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return object{"rule": refOf(rule)}, nil
}

// ownNames is names for a change that would reach beyond a workspace if the rule were not its own.
func (c call) ownNames(refs ...ref) ([]string, error) {
	own := c.scope()
	for _, r := range refs {
		if !r.is(core.Rule{Scope: own, Name: r.Name}) {
			return nil, fmt.Errorf("%.200s belongs elsewhere, so it can only be moved or disabled here", core.DisplayPath(r.Name))
		}
	}
	return c.names(refs...)
}

func (c call) rename() (any, error) {
	names, err := c.ownNames(c.Rule)
	if err != nil {
		return nil, err
	}
	name, err := c.newName()
	if err != nil {
		return nil, err
	}
	moved, err := c.rules.Rename(c.target, names[0], name)
	return named(moved.To, err)
}

func (c call) remove() (any, error) {
	names, err := c.ownNames(c.Rules...)
	if err == nil {
		_, err = c.rules.Remove(c.target, names)
	}
	return object{}, err
}

func (c call) move() (any, error) {
	names, err := c.names(c.Rules...)
	if err == nil {
		_, err = c.rules.Move(c.target, names, c.To)
	}
	return object{}, err
}
