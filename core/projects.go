package core

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/prompt"
)

// A Project is a directory that has rules of its own in .dsh/rules.
// They are someone else's text until the user trusts them, and are not even read before that.
type Project struct {
	Root    string
	Name    string // unique among the projects that were ever trusted; "" before that
	Trusted bool
}

// RulesDir returns the directory that holds the project's rules.
func (p Project) RulesDir() string { return filepath.Join(p.Root, ".dsh", "rules") }

func (p Project) key() string { return "projects/" + p.Name }

func (p Project) hasRulesDir() bool {
	dir, err := disk.Follow(p.RulesDir())
	if err != nil {
		return false
	}
	info, err := os.Lstat(dir)
	return err == nil && info.IsDir()
}

func (p Project) warning() string {
	if !p.Trusted {
		return "this project has rules that are not used; read them, then run `rulesfs trust` in " + DisplayPath(p.Root)
	}
	if !p.hasRulesDir() {
		return "this project is trusted, but its rules are gone; restore them, or run `rulesfs untrust` in " + DisplayPath(p.Root)
	}
	return ""
}

// Projects lists the trusted projects.
func (s *Store) Projects() []Project {
	return slices.DeleteFunc(s.known(), func(p Project) bool { return !p.Trusted })
}

func (s *Store) known() []Project {
	var projects []Project
	for _, name := range s.state.List("projects") {
		p := Project{Name: name}
		p.Root, p.Trusted = s.state.Read(p.key()+"/path"), s.state.Has(p.key()+"/trusted")
		projects = append(projects, p)
	}
	return projects
}

// ProjectOf returns the project of a directory: its nearest ancestor that has .dsh/rules or is trusted.
func (s *Store) ProjectOf(dir string) (Project, bool) {
	if dir == "" {
		return Project{}, false
	}
	known := s.known()
	dir, _ = filepath.Abs(dir)
	if mountpoint := s.Mountpoint(); mountpoint != "" && disk.Within(mountpoint, dir) {
		dir = filepath.Dir(mountpoint) // it holds no project, and may be stopped
	}
	for root := disk.Resolve(dir); ; root = filepath.Dir(root) {
		p := Project{Root: root}
		if i := slices.IndexFunc(known, func(k Project) bool { return k.Root == root }); i >= 0 {
			p = known[i]
		}
		if p.Trusted || p.hasRulesDir() && !s.isGlobal(p) {
			return p, true
		}
		if root == filepath.Dir(root) {
			return Project{}, false
		}
	}
}

// isGlobal tells the user's own rules directory, which has the same shape, from a project's.
func (s *Store) isGlobal(p Project) bool {
	home, _ := os.UserHomeDir()
	return disk.Resolve(p.RulesDir()) == disk.Resolve(s.dir) || home != "" && p.Root == disk.Resolve(home)
}

// ProjectScope returns the scope of a directory's project, which must be trusted.
func (s *Store) ProjectScope(dir string) (*Scope, error) {
	p, _ := s.ProjectOf(dir)
	if !p.Trusted {
		return nil, fault.New(fs.ErrPermission, "%s is not in a trusted project; run `rulesfs trust` there first", DisplayPath(dir))
	}
	defer s.lock()()
	return s.projectScope(p), nil
}

func (s *Store) projectScope(p Project) *Scope {
	sc := s.scope(p.key(), prompt.Project, p.RulesDir(), func(target string) error {
		if !disk.Within(p.Root, target) {
			return fault.New(fs.ErrPermission, "it links to a place outside the project")
		}
		return s.outsideMount(target)
	})
	sc.root = p.Root
	return sc
}

// Trust lets the project of a directory add rules. If there is none, the directory becomes one.
func (s *Store) Trust(dir string) (Project, error) {
	dir, _ = filepath.Abs(dir)
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return Project{}, fault.New(fs.ErrNotExist, "%s is not a directory", DisplayPath(dir))
	}
	p, found := s.ProjectOf(dir)
	if !found {
		p.Root = disk.Resolve(dir)
	}
	switch {
	case s.isGlobal(p):
		return p, fault.Invalid("%s is where global rules live, not a project; run this inside a project", DisplayPath(p.RulesDir()))
	case s.outsideMount(p.Root) != nil:
		return p, fault.Invalid("%s is inside the mount, not a project", DisplayPath(p.Root))
	case !disk.Within(p.Root, disk.Resolve(p.RulesDir())):
		return p, fault.New(fs.ErrPermission, "%s links to a place outside the project", DisplayPath(p.RulesDir()))
	}
	if err := disk.MakeDir(p.RulesDir(), 0o755); err != nil {
		return p, err
	}
	defer s.lock()()
	err := s.writer.Locked(func() error {
		p.Name, p.Trusted = s.nameFor(p.Root), true
		if err := s.state.Write(p.key()+"/path", p.Root); err != nil {
			return err
		}
		return s.state.Write(p.key()+"/trusted", "")
	})
	return p, err
}

// nameFor keeps the name that a root had before, so that its history stays with it.
func (s *Store) nameFor(root string) string {
	known := s.known()
	if i := slices.IndexFunc(known, func(p Project) bool { return p.Root == root }); i >= 0 {
		return known[i].Name
	}
	base := strings.TrimLeft(filepath.Base(root), `./\`)
	if base == "" {
		base = "project"
	}
	name := base
	for n := 2; s.state.Has("projects/" + name); n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	return name
}

// Untrust stops using the rules of a directory's project. Its files and history stay.
func (s *Store) Untrust(dir string) (Project, error) {
	p, _ := s.ProjectOf(dir)
	if !p.Trusted {
		return p, fault.New(fs.ErrNotExist, "%s is not in a trusted project", DisplayPath(dir))
	}
	p.Trusted = false
	return p, s.state.Remove(p.key() + "/trusted")
}
