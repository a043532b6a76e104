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
	return r.find(dir, false)
}

// Nearest returns the Workspace of a directory's Site. At the root of a checkout, it need not look at any ancestor.
func (r *Registry) Nearest(dir string) Workspace {
	isClean := filepath.IsAbs(dir) && dir == filepath.Clean(dir)
	if isClean && mayBeRoot(dir) && !r.Projects.inMount(dir) && disk.IsCachedFolder(dir+"/.git") {
		return r.meet(at(dir))
	}
	return r.Of(dir).Workspace
}

// Around returns the Site of a workspace, also if its directory has since become part of another.
func (r *Registry) Around(w Workspace) Site {
	site := r.find(w.Root, true)
	site.Workspace = w
	return site
}

// find takes dir itself for the workspace if isRoot.
func (r *Registry) find(dir string, isRoot bool) Site {
	site, hung := disk.At(&r.gates, dir, func() Site {
		if isRoot {
			return r.site(dir, true, CheckoutOf(dir), r.Projects.hasRules)
		}
		resolved, inMount := r.inMount(disk.Resolve(dir))
		return r.site(resolved, inMount, CheckoutOf(resolved), r.Projects.hasRules)
	})
	if hung != nil {
		site = r.guess(dir)
		site.Hung = hung
	}
	return site
}

// inMount gives a directory beneath workspaces/NAME that workspace's root, and any other in the mount "".
func (r *Registry) inMount(dir string) (standsFor string, inMount bool) {
	if !r.Projects.inMount(dir) {
		return dir, false
	}
	var w Workspace
	if inside, ok := strings.CutPrefix(filepath.ToSlash(dir), filepath.ToSlash(r.Mountpoint())+"/"+Folder+"/"); ok {
		name, _, _ := strings.Cut(inside, "/")
		w, _ = r.Named(name)
	}
	return w.Root, true
}

func (r *Registry) site(dir string, isRoot bool, in Checkout, hasRules func(Project) bool) Site {
	if !mayBeRoot(dir) {
		return Site{}
	}
	site := Site{Projects: r.Projects.above(dir, in, hasRules)}
	var roots []string // of the workspaces that dir lies in, from its checkout's inward
	if in.Root != "" {
		roots = append(roots, in.Root)
	}
	for _, p := range site.Projects {
		if len(p.Base) > len(in.Root) && mayBeRoot(p.Base) {
			roots = append(roots, p.Base)
		}
	}
	if isRoot || len(roots) == 0 {
		roots = slices.Compact(append(roots, dir))
	}
	site.Workspace = r.meet(at(roots[len(roots)-1]))
	for _, root := range roots {
		for _, wider := range []string{in.Twin(root), root} {
			if wider != "" && wider != site.Root {
				site.Wider = append(site.Wider, Wider{r.meet(at(wider)), root})
			}
		}
	}
	return site
}

// guess goes by the state directory alone, and takes the nearest workspace that is stored there for the checkout.
func (r *Registry) guess(dir string) Site {
	dir, _ = r.inMount(dir)
	var in Checkout
	for root := dir; in.Root == "" && mayBeRoot(root); root = filepath.Dir(root) {
		if r.State.Has(at(root).Key()) {
			in.Root = root
		}
	}
	site := r.site(dir, false, in, byPathAlone)
	site.Wider = nil
	return site
}
