//go:build linux || darwin

package tree

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall"

	"rulesfs/core"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// A shelf is a tier or disabled/, or a folder in one. A name in it that is neither a rule's nor a folder's is scratch.
type shelf struct {
	in     scopeRoot
	folder core.Tier
	name   string // "." for the tier itself
}

// A stock is the rules that a shelf shows. Names are paths from the top of the tier.
type stock interface {
	list() []Listed // what is directly in it, by name
	HasRules() bool
	Check() error // fails if the shelf may not be made
	at(name string) node
	moveTo(step *store.Step, dest shelf) error
}

func (s shelf) stock() stock {
	if s.in.isWorkspace() {
		return ownAndLinked{ownRules{s.subfolder()}, s.in.tree}
	}
	return ownRules{s.subfolder()}
}

func (s shelf) subfolder() core.Folder {
	return core.Folder{Scope: s.in.scope, Tier: s.folder, Name: s.name}
}

// ownRules is the stock of a scope that shows only the files of its own directory.
type ownRules struct{ core.Folder }

func (o ownRules) list() []Listed { return level(o.Name, o.List(), Editable) }

func (o ownRules) at(name string) node {
	return rulePlace{core.Rule{Scope: o.Scope, Tier: o.Tier, Name: name}}
}

func (o ownRules) moveTo(step *store.Step, dest shelf) error { return o.MoveTo(step, dest.subfolder()) }

// scratch returns the real folder that has the shelf's other files.
func (s shelf) scratch() scratch { return s.in.scratch(path.Join(string(s.folder), s.name)) }

func (s shelf) stat() (Entry, error) {
	entry := s.in.tree.folderEntry(0o755, s.name == ".")
	entry.OfRules = true
	return entry, nil
}

func (s shelf) list() ([]Listed, error) {
	others, err := s.scratch().list()
	all := append(s.stock().list(), others...)
	// A folder may have both rules and scratch.
	slices.SortStableFunc(all, func(a, b Listed) int { return cmp.Compare(a.Name, b.Name) })
	return slices.CompactFunc(all, func(a, b Listed) bool { return a.Name == b.Name }), err
}

// level returns what some sorted paths beneath a folder put directly in it.
func level(folder string, paths []string, fileKind Kind) (all []Listed) {
	for _, path := range paths {
		first, _, deeper := strings.Cut(strings.TrimPrefix(path, folder+"/"), "/")
		if deeper {
			all = append(all, Listed{first, Directory})
		} else {
			all = append(all, Listed{first, fileKind})
		}
	}
	return slices.Compact(all)
}

func (s shelf) child(base string) node {
	inner := shelf{s.in, s.folder, path.Join(s.name, base)}
	switch {
	case rule.IsName(inner.name):
		return s.stock().at(inner.name)
	case rule.IsFolder(inner.name):
		return inner // until walk finds that it is not there
	}
	other := inner.scratch()
	switch {
	case base == madeMark:
		return absent
	case strings.HasPrefix(base, "."):
	case strings.HasSuffix(base, ".disabled"):
		return other.refusing(refusal(syscall.EINVAL, "to disable a rule or a folder, move it to disabled/"))
	default:
		other.noFolder = inner.subfolder().Check() // so that `cp -r` fails loudly, and hides no rules
		other.looksLikeARule = rule.IsName(base)
	}
	return other
}

type rulePlace struct{ core.Rule }

func (p rulePlace) stat() (Entry, error) {
	info, err := p.Stat()
	return Entry{Kind: Editable, Info: info}, err
}

func (p rulePlace) edit(step *store.Step, mode fs.FileMode) (writer, error) {
	return p.Edit(step, mode)
}

func (p rulePlace) replace(step *store.Step, text []byte, info core.Info) (writer, error) {
	return p.Replace(step, text, info)
}
