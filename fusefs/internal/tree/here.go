//go:build linux || darwin

package tree

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"rulesfs/core"
	"rulesfs/core/store"
	"rulesfs/fusefs/internal/proc"
)

const hereName = "here"

// here is the link to the workspace of a caller's working directory.
type here struct {
	tree   *Tree
	caller proc.Thread
}

// pathWalkers make a path by entering each of its folders in turn, so they have left the user's directory when they meet the link.
var pathWalkers = []string{"mkdir", "install"}

func (h here) stat() (Entry, error) {
	scope := h.tree.rules.Workspace(h.caller.WorkDir())
	if scope.Root() == "" && slices.Contains(pathWalkers, h.caller.Status().Program) {
		scope = h.tree.rules.Workspace(h.caller.StartDir())
	}
	entry := h.tree.linkEntry(scope.MountPath())
	entry.Lasting, entry.Varies = true, true
	return entry, nil
}

var errLinked = refusal(syscall.EPERM, "this links to a rule that other directories have too, so here it keeps its name and its folders; "+
	"to change its tier or go without it here, move it to the same path in another tier or disabled/, or use `rulesfs move --for`; "+
	"to remove or rename it, do so where the link leads")

// ownAndLinked is the stock of a workspace: its own rules, and links to those of wider scopes.
type ownAndLinked struct {
	ownRules
	tree *Tree
}

func byName(l core.Link, name string) int { return strings.Compare(l.Name, name) }

// links returns those in the folder, at every depth.
func (o ownAndLinked) links() []core.Link {
	all := o.Scope.Links(o.Tier)
	if o.Name == "." {
		return all
	}
	first, _ := slices.BinarySearchFunc(all, o.Name+"/", byName)
	end, _ := slices.BinarySearchFunc(all, o.Name+string('/'+1), byName)
	return all[first:end]
}

func (o ownAndLinked) HasRules() bool { return o.ownRules.HasRules() || len(o.links()) > 0 }

func (o ownAndLinked) list() []Listed {
	var names []string
	for _, l := range o.links() {
		names = append(names, l.Name)
	}
	return append(o.ownRules.list(), level(o.Name, names, Symlink)...)
}

func (o ownAndLinked) at(name string) node {
	own, links := rulePlace{core.Rule{Scope: o.Scope, Tier: o.Tier, Name: name}}, o.Scope.Links(o.Tier)
	if i, found := slices.BinarySearchFunc(links, name, byName); found {
		if _, missing := own.stat(); missing != nil { // else one of its own is in mid-save
			return link{o.tree, own, links[i].To}
		}
	}
	return own
}

func (o ownAndLinked) moveTo(step *store.Step, dest shelf) error {
	links := o.links()
	if len(links) == 0 {
		return o.ownRules.moveTo(step, dest)
	}
	if dest.in.scope != o.Scope || dest.name != o.Name {
		return errLinked
	}
	var rules []core.Rule
	for _, name := range o.List() {
		rules = append(rules, core.Rule{Scope: o.Scope, Tier: o.Tier, Name: name})
	}
	for _, l := range links {
		rules = append(rules, l.To)
	}
	return o.Scope.Rerank(step, dest.folder, rules...)
}

// A link is a wider scope's rule in a workspace's tier.
type link struct {
	tree *Tree
	at   rulePlace // where it shows
	to   core.Rule
}

func (l link) stat() (Entry, error) {
	target, err := filepath.Rel(path.Dir(l.at.MountPath()), l.to.MountPath())
	return l.tree.linkEntry(target), err
}

func (l link) moveTo(c change, to node, noReplace bool) error {
	dest, ok := to.(rulePlace)
	if _, missing := to.stat(); missing == nil && (ok || noReplace) {
		return fs.ErrExist
	}
	if !ok || dest.Scope != l.at.Scope || dest.Name != l.at.Name {
		return errLinked
	}
	return dest.Scope.Rerank(c.step, dest.Tier, l.to)
}

// replacedBy returns what a rename onto the link writes to. A temporary file is a tool's save of the
// real rule, as from sed -i. Another rule takes only the name, so that no rule is lost by a slip.
func (l link) replacedBy(source node) node {
	if _, isSave := source.(scratch); isSave {
		return rulePlace{l.to}
	}
	return l.at
}
