package workspace

import (
	"path/filepath"
	"slices"

	"rulesfs/core/disk"
)

// An Enclosing is a project that a directory lies in.
type Enclosing struct {
	Project
	// Base is what its patterns are relative to: its Root, unless a worktree borrows it from the main checkout.
	Base string
	// Twin is the Key of the project that a worktree's is a version of, or "".
	Twin string
}

// Above returns each project from a resolved directory upward, trusted or not, the outermost first.
// It looks into those directories, so it needs a deadline.
func (r *Projects) Above(dir string, in Checkout) []Enclosing {
	return r.above(dir, in, r.hasOwnRules)
}

// KnownAbove is Above by the path alone, for a directory that does not answer.
func (r *Projects) KnownAbove(dir string) []Enclosing {
	return r.above(dir, Checkout{}, func(Project) bool { return false })
}

func (r *Projects) above(dir string, in Checkout, hasRules func(Project) bool) (all []Enclosing) {
	known := r.known()
	for root := dir; ; root = filepath.Dir(root) {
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
		if root == filepath.Dir(root) {
			slices.Reverse(all)
			return all
		}
	}
}

func (r *Projects) recorded(known map[string]string, root string) Project {
	p := Project{Root: root}
	if root != "" {
		p.Name = known[root]
	}
	p.Trusted = p.Name != "" && r.State.Has(p.Key()+"/"+TrustFile)
	if p.Name != "" && !p.Trusted && r.State.Has(p.Key()+"/"+UndecidedFile) {
		p.Name = ""
	}
	return p
}

// A loan is a worktree's share in the trust of its main checkout. It is never stored, so it ends with that trust.
type loan struct{ root, lender string }

func (r *Projects) lend(lender Project, root string) Project {
	p := Project{Root: root, Name: lender.Name + "@" + disk.Digest(root)[:8], Trusted: true}
	r.loans.Store(p.Name, loan{root, lender.Name})
	return p
}

// Origin returns the project whose trust one has: itself, or that of a worktree's main checkout.
func (r *Projects) Origin(p Project) Project {
	if found, ok := r.loans.Load(p.Name); ok {
		p, _ = r.Named(found.(loan).lender)
	}
	return p
}

func (r *Projects) borrowed(name string) (Project, bool) {
	found, ok := r.loans.Load(name)
	if !ok {
		return Project{Name: name}, false
	}
	l := found.(loan)
	lender, _ := r.Named(l.lender)
	return Project{Root: l.root, Name: name, Trusted: lender.Trusted && r.recorded(r.known(), l.root).Name == ""}, true
}
