package workspace

import (
	"os"
	"path/filepath"
	"sync"
	"time"

	"rulesfs/core/disk"
)

// This file finds the project of a directory, and keeps which ones the user trusts.
//
// It looks into other people's directories, which may hang. So it does that under a deadline, and under no lock that others need.

// A Project is a directory that has rules of its own.
type Project struct {
	Root    string
	Name    string
	Trusted bool
}

// RulesDir returns the directory that holds the project's rules.
func (p Project) RulesDir() string { return filepath.Join(p.Root, ".dsh", "rules") }

// Key returns the project's folder in the state directory.
func (p Project) Key() string { return "projects/" + p.Name }

// A Projects is safe for concurrent use.
type Projects struct {
	State      disk.State
	GlobalDir  string
	Mountpoint func() string

	gates disk.Gates
	loans sync.Map // by name

	mu     sync.Mutex
	listed time.Time         // the folder's own time, when names was read
	names  map[string]string // by root
}

// Named returns a project that is or was trusted.
func (r *Projects) Named(name string) (Project, bool) {
	p := Project{Name: name}
	if filepath.Base(name) != name || !filepath.IsLocal(name) {
		return p, false
	}
	if p.Root = r.State.Read(p.Key() + "/path"); p.Root == "" {
		return r.borrowed(name)
	}
	p.Trusted = r.State.Has(p.Key() + "/" + TrustFile)
	return p, true
}

// Trusted lists the trusted projects.
func (r *Projects) Trusted() (projects []Project) {
	for _, name := range r.State.List("projects") {
		if p, _ := r.Named(name); p.Trusted {
			projects = append(projects, p)
		}
	}
	return projects
}

// known returns the name of each root. It reads them again only if their folder may have changed.
func (r *Projects) known() map[string]string {
	const clockTick = 50 * time.Millisecond
	info, err := os.Stat(r.State.Path("projects"))
	if err != nil {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if info.ModTime().Equal(r.listed) {
		return r.names
	}
	settled := time.Since(info.ModTime()) > clockTick
	r.names, r.listed = map[string]string{}, time.Time{}
	for _, name := range r.State.List("projects") {
		root := r.State.Read("projects/" + name + "/path")
		r.names[root], settled = name, settled && root != ""
	}
	if settled {
		r.listed = info.ModTime()
	}
	return r.names
}

// Of returns the project of a directory: its nearest ancestor that has .dsh/rules or is trusted.
// If the directory does not answer, that is the error, and the project is found by the path alone.
func (r *Projects) Of(dir string) (p Project, found bool, err error) {
	if dir == "" {
		return Project{}, false, nil
	}
	dir, _ = filepath.Abs(dir)
	if mountpoint := r.Mountpoint(); mountpoint != "" && disk.Within(mountpoint, dir) {
		dir = filepath.Dir(mountpoint) // it holds no project, and may be stopped
	}
	p, err = disk.At(&r.gates, dir, func() Project { return r.nearest(disk.Resolve(dir), r.hasOwnRules) })
	if err != nil {
		p = r.nearest(dir, func(Project) bool { return false })
	}
	return p, p.Root != "", err
}

func (r *Projects) nearest(dir string, hasRules func(Project) bool) Project {
	known := r.known()
	for root := dir; ; root = filepath.Dir(root) {
		if p := r.recorded(known, root); p.Trusted || hasRules(p) {
			return p
		}
		if root == filepath.Dir(root) {
			return Project{}
		}
	}
}

func (r *Projects) hasOwnRules(p Project) bool {
	if p.Root == disk.Home() {
		return false
	}
	if _, err := os.Lstat(filepath.Dir(p.RulesDir())); err != nil {
		return false // one call settles most directories
	}
	dir, err := disk.Follow(p.RulesDir())
	if err != nil {
		return false
	}
	info, err := os.Lstat(dir)
	return err == nil && info.IsDir() && !r.isGlobal(p)
}

func (r *Projects) outsideMount(path string) bool {
	mountpoint := r.Mountpoint()
	return mountpoint == "" || !disk.Within(mountpoint, path)
}

// isGlobal tells the user's own rules directory, which has the same shape, from a project's.
func (r *Projects) isGlobal(p Project) bool {
	return p.Root == disk.Home() || disk.Resolve(p.RulesDir()) == disk.Resolve(r.GlobalDir)
}
