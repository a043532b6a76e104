package workspace

import (
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/disk"
)

// A Site is a workspace, and all that lies round it and adds rules.
type Site struct {
	Workspace
	Wider    []Wider     // the widest first
	Projects []Enclosing // the outermost first
	Hung     error       // the directory does not answer, so all this goes by its path alone
}

// A Wider is a workspace whose private rules and moves hold in another too: one round it in the same
// checkout, or a match of either in the main checkout of a linked worktree.
type Wider struct {
	Workspace
	Base string // what its patterns are relative to
}

// Of returns the Site of a directory. Its workspace is the nearest ancestor that is a checkout or a project,
// or else the directory itself. The home directory and / are none, and have the zero Site.
func (r *Registry) Of(dir string) Site {
	if dir == "" {
		return Site{}
	}
	dir, _ = filepath.Abs(dir)
	return r.within(dir, func() Site {
		resolved := disk.Resolve(dir)
		if w, inMount := r.inMount(resolved); inMount {
			return r.survey(w.Root, true)
		}
		return r.survey(resolved, false)
	})
}

// Around returns the Site of a workspace, also if its directory has since become part of another.
func (r *Registry) Around(w Workspace) Site {
	site := r.within(w.Root, func() Site { return r.survey(w.Root, true) })
	site.Workspace = w
	return site
}

func (r *Registry) within(dir string, look func() Site) Site {
	site, err := disk.At(&r.gates, dir, look)
	if err != nil {
		site = r.guess(dir)
		site.Hung = err
	}
	if site.Root != "" {
		r.meet(site.Workspace)
	}
	return site
}

// inMount gives a directory beneath workspaces/NAME that workspace, and any other in the mount none.
func (r *Registry) inMount(dir string) (w Workspace, inMount bool) {
	mountpoint := r.Mountpoint()
	if mountpoint == "" || !disk.Within(mountpoint, dir) {
		return w, false
	}
	if inside, ok := strings.CutPrefix(filepath.ToSlash(dir), filepath.ToSlash(mountpoint)+"/"+Folder+"/"); ok {
		name, _, _ := strings.Cut(inside, "/")
		w, _ = r.Named(name)
	}
	return w, true
}

func (r *Registry) survey(dir string, isRoot bool) Site {
	home := disk.Home()
	if dir == "" || isNone(dir, home) {
		return Site{}
	}
	var in Checkout
	for root, found := dir, false; !found && !isNone(root, home); root = filepath.Dir(root) {
		in, found = CheckoutAt(root)
	}
	site := Site{Projects: r.Projects.Above(dir, in)}
	if !isRoot {
		dir = nearest(dir, in.Root, site.Projects, home)
	}
	site.Workspace = At(dir)
	for _, root := range roots(dir, in.Root, site.Projects, home) {
		for _, wider := range []string{in.Twin(root), root} {
			if wider != "" && wider != dir {
				site.Wider = append(site.Wider, Wider{r.meet(At(wider)), root})
			}
		}
	}
	return site
}

// roots returns those of the workspaces that dir lies in, from its checkout's, if it has one, down to dir itself.
func roots(dir, checkout string, projects []Enclosing, home string) []string {
	all := []string{checkout}
	for _, p := range projects {
		if len(p.Base) > len(checkout) && !isNone(p.Base, home) {
			all = append(all, p.Base)
		}
	}
	return slices.DeleteFunc(slices.Compact(append(all, dir)), func(root string) bool { return root == "" })
}

// guess finds the workspace among those that are stored.
func (r *Registry) guess(dir string) Site {
	if w, inMount := r.inMount(dir); inMount {
		dir = w.Root
	}
	home, stored := disk.Home(), ""
	if dir == "" || isNone(dir, home) {
		return Site{}
	}
	for root := dir; stored == "" && !isNone(root, home); root = filepath.Dir(root) {
		if r.State.Has(At(root).Key()) {
			stored = root
		}
	}
	projects := r.Projects.KnownAbove(dir)
	return Site{Workspace: At(nearest(dir, stored, projects, home)), Projects: projects}
}

// nearest picks the longest of some roots above dir, or else dir.
func nearest(dir, root string, projects []Enclosing, home string) string {
	for _, p := range projects {
		if len(p.Base) > len(root) && !isNone(p.Base, home) {
			root = p.Base
		}
	}
	if root == "" {
		return dir
	}
	return root
}

func isNone(dir, home string) bool { return dir == home || dir == filepath.Dir(dir) }
