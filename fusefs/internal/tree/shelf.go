//go:build linux || darwin

package tree

import (
	"io/fs"
	"path"
	"strings"
	"syscall"

	"rulesfs/core"
)

// A shelf is a tier, or disabled/. A name in it that is not a rule's is scratch.
type shelf struct {
	in     scopeRoot
	folder core.Folder
}

func (s shelf) stat() (Entry, error) { return s.in.tree.folderEntry(0o755, true), nil }

func (s shelf) list() ([]Listed, error) {
	others, err := s.in.scratch(string(s.folder)).list()
	return append(listed(Editable, s.in.scope.List(s.folder)...), others...), err
}

func (s shelf) child(name string) node {
	if core.IsRuleName(name) {
		return rulePlace{core.Rule{Scope: s.in.scope, Folder: s.folder, Name: name}}
	}
	return s.in.scratchBeside(string(s.folder), name)
}

// scratchBeside refuses visible folders, so that `cp -r` fails loudly and hides no rules.
func (s scopeRoot) scratchBeside(folder, name string) scratch {
	beside := s.scratch(path.Join(folder, name))
	switch {
	case strings.HasPrefix(name, "."):
	case strings.HasSuffix(name, ".disabled"):
		return beside.refusing(refusal(syscall.EINVAL, "to disable a rule, move it to disabled/"))
	default:
		beside.noFolder = refusal(syscall.EPERM, "a tier has no subfolders; copy the files, or use rulesfs import")
	}
	return beside
}

type rulePlace struct{ core.Rule }

func (p rulePlace) stat() (Entry, error) {
	info, err := p.Stat()
	return Entry{Kind: Editable, Info: info}, err
}

func (p rulePlace) edit(step *core.Step, mode fs.FileMode) (writer, error) { return p.Edit(step, mode) }

func (p rulePlace) replace(step *core.Step, text []byte, info core.Info) (writer, error) {
	return p.Replace(step, text, info)
}
