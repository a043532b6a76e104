//go:build linux || darwin

package tree

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall"
	"time"

	"rulesfs/core"
	"rulesfs/core/message"
)

const (
	renderedName = "rendered.md"
	statusName   = "status.md"
	jsonName     = "status.json"
)

// IsStatus reports whether a name is that of a scope's status, in either format.
func IsStatus(name string) bool { return name == statusName || name == jsonName }

// A scopeRoot is the top of the mount, a project, a workspace or a session.
type scopeRoot struct {
	tree  *Tree
	scope *core.Scope
}

func (s scopeRoot) isTop() bool     { return s.scope == s.tree.rules.Global() }
func (s scopeRoot) isSession() bool { return path.Dir(s.scope.MountPath()) == "sessions" }

func (s scopeRoot) isWorkspace() bool { return path.Dir(s.scope.MountPath()) == "workspaces" }

// A workspace's name stands for its path, so it cannot come to mean another.
func (s scopeRoot) stat() (Entry, error) { return s.tree.folderEntry(0o755, s.isWorkspace()), nil }

func (s scopeRoot) folders() []string {
	names := []string{"history", "left-out"}
	for _, folder := range core.Tiers() {
		names = append(names, string(folder))
	}
	if s.isTop() {
		names = append(names, "projects", "sessions", "settings", "workspaces")
	}
	slices.Sort(names)
	return names
}

func (s scopeRoot) list() ([]Listed, error) {
	all := slices.Concat(listed(Generated, renderedName, statusName, jsonName), listed(Directory, s.folders()...))
	switch {
	case s.isTop():
		if all = append(all, Listed{hereName, Symlink}); s.tree.rules.Paused() {
			all = append(all, Listed{"PAUSED", Editable})
		}
	case s.isWorkspace():
		all = append(all, Listed{"directory", Generated})
	case s.isSession():
		all = append(all, Listed{"project", Editable}, Listed{"delivered.md", Generated})
	}
	hidden, err := s.scratch(".").list()
	return append(all, slices.DeleteFunc(hidden, func(l Listed) bool { return !strings.HasPrefix(l.Name, ".") })...), err
}

func (s scopeRoot) child(name string) node {
	if view, ok := viewOf(name); ok {
		prompt, err := s.scope.Prompt(view)
		return generated(prompt.Text, 0o444, prompt.ModTime, err)
	}
	switch {
	case name == statusName:
		return s.status(core.Status.Markdown)
	case name == jsonName:
		return s.status(core.Status.JSON)
	case slices.Contains(core.Tiers(), core.Tier(name)):
		return shelf{s, core.Tier(name), "."}
	case name == "left-out":
		return leftOut{s, "."}
	case name == "history":
		return history{s, "."}
	case name == "delivered.md" && s.isSession():
		return generated(s.scope.Delivered(message.English), 0o444, time.Now(), nil)
	case name == "project" && s.isSession():
		return workDirValue(s.scope)
	case name == "directory" && s.isWorkspace():
		return generated(s.scope.Root()+"\n", 0o444, time.Now(), nil)
	case name == ".git":
		return s.scratch(name).refusing(refusal(syscall.EPERM, "keep git in the rules directory, not in the mount"))
	case strings.HasPrefix(name, "."):
		return s.scratch(name)
	case !s.isTop():
	case name == "PAUSED":
		return pausedValue(s.tree.rules)
	case name == "settings":
		return settingsDir{s}
	case name == hereName:
		return here{s.tree, 0}
	case name == "projects" || name == "workspaces" || name == "sessions":
		return scopes{s.tree, name}
	}
	return absent // a rule that is dropped here must fail, not vanish into scratch
}

func (s scopeRoot) status(format func(core.Status) string) node {
	status, err := s.scope.Status(core.View{})
	if err != nil {
		return fixed{err: err}
	}
	return generated(format(status), 0o444, time.Now(), nil)
}

// viewOf reads rendered.md, and the unlisted rendered.SIZE.md.
func viewOf(name string) (core.View, bool) {
	if name == renderedName {
		return core.View{}, true
	}
	rest, hasPrefix := strings.CutPrefix(name, "rendered.")
	size, hasSuffix := strings.CutSuffix(rest, ".md")
	return core.View{Budget: size}, hasPrefix && hasSuffix && core.CheckSetting("budget", size) == nil
}

// scopes is projects/, workspaces/ or sessions/.
type scopes struct {
	tree *Tree
	kind string
}

func (s scopes) stat() (Entry, error) {
	if s.kind == "sessions" {
		return s.tree.folderEntry(0o755, true), nil
	}
	return s.tree.folderEntry(0o555, true), nil
}

func (s scopes) list() (all []Listed, err error) {
	switch s.kind {
	case "sessions":
		return listed(Directory, s.tree.rules.Sessions()...), nil
	case "workspaces":
		return listed(Directory, s.tree.rules.Workspaces()...), nil
	}
	for _, p := range s.tree.rules.Projects() {
		all = append(all, Listed{p.Name, Directory})
	}
	return all, nil
}

func (s scopes) child(name string) node {
	if scope, err := s.tree.rules.ScopeAt(s.kind + "/" + name); err == nil {
		return scopeRoot{s.tree, scope}
	}
	if s.kind == "sessions" {
		return newSession{absent, s.tree.rules, name}
	}
	return absent
}

// A newSession is a name in sessions/ that mkdir would make one of.
type newSession struct {
	fixed
	rules *core.Rules
	id    string
}

func (n newSession) mkdir(change, fs.FileMode) error {
	_, err := n.rules.JoinSession(n.id, "", "")
	return err
}

func (s scopeRoot) rmdir(change) error {
	if !s.isSession() {
		return ErrFixed
	}
	return s.tree.rules.RemoveSession(path.Base(s.scope.MountPath()))
}
