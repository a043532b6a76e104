package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"rulesfs/core/disk"
)

// A Project is a directory that has rules of its own.
type Project struct {
	Root    string
	Name    string // "" until the user has decided on it
	Trusted bool
}

// RulesDir returns the directory that holds the project's rules.
func (p Project) RulesDir() string { return filepath.Join(p.Root, ".dsh", "rules") }

// Key returns the project's folder in the state directory.
func (p Project) Key() string { return "projects/" + p.Name }

// An Enclosing is a project that a directory lies in.
type Enclosing struct {
	Project
	Base string // what its patterns are relative to: its Root, unless a worktree borrows it from the main checkout
	Twin string // the Key of the project that a worktree's is a version of, or ""
}

// Projects finds projects, and keeps which ones the user trusts. It is safe for concurrent use.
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

// Of returns the project of a directory: its nearest ancestor that has .dsh/rules or is trusted.
// If the directory does not answer, that is the error, and the project is found by the path alone.
func (r *Projects) Of(dir string) (p Project, found bool, err error) {
	if dir == "" {
		return p, false, nil
	}
	dir, _ = filepath.Abs(dir)
	if r.inMount(dir) {
		dir = filepath.Dir(r.Mountpoint()) // it holds no project, and may be stopped
	}
	p, err = disk.At(&r.gates, dir, func() Project { return r.nearest(disk.Resolve(dir), r.hasRules) })
	if err != nil {
		p = r.nearest(dir, byPathAlone)
	}
	return p, p.Root != "", err
}

// nearest looks no further up than it must, since an outer directory may hang.
func (r *Projects) nearest(dir string, hasRules func(Project) bool) Project {
	known := r.known()
	for root := range upward(dir) {
		if p := r.recorded(known, root); p.Trusted || hasRules(p) {
			return p
		}
	}
	return Project{}
}

func (r *Projects) inMount(path string) bool {
	mountpoint := r.Mountpoint()
	return mountpoint != "" && disk.Within(mountpoint, path)
}

// above returns each project from a resolved directory upward, trusted or not, the outermost first.
func (r *Projects) above(dir string, in Checkout, hasRules func(Project) bool) (all []Enclosing) {
	known := r.known()
	for root := range upward(dir) {
		p, twin, twinKey := r.recorded(known, root), r.recorded(known, in.Twin(root)), ""
		if twin.Name != "" {
			twinKey = twin.Key()
		}
		switch {
		case root == in.Main && slices.ContainsFunc(all, func(e Enclosing) bool { return e.Base == in.Root && e.Trusted }):
			// The worktree lies inside its main checkout, and has its own version of these rules.
		case p.Name == "" && twin.Trusted && hasRules(p):
			all = append(all, Enclosing{r.lend(twin, root), root, twinKey})
		case p.Name == "" && twin.Trusted: // its rules were never committed
			all = append(all, Enclosing{twin, root, ""})
		case p.Trusted || hasRules(p):
			all = append(all, Enclosing{p, root, twinKey})
		}
	}
	slices.Reverse(all)
	return all
}

// byPathAlone stands in for hasRules, and looks into no directory.
func byPathAlone(Project) bool { return false }

func (r *Projects) hasRules(p Project) bool {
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

// isGlobal tells the user's own rules directory, which has the same shape, from a project's.
func (r *Projects) isGlobal(p Project) bool {
	return p.Root == disk.Home() || disk.Resolve(p.RulesDir()) == disk.Resolve(r.GlobalDir)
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
