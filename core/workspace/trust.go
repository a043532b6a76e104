package workspace

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/store"
)

// The files in a project's folder that say whether it is trusted.
const (
	TrustFile = "trusted"
	// UndecidedFile makes the folder count as none, so that a worktree shares its main checkout's trust.
	UndecidedFile = "undecided"
)

// Trusted lists the trusted projects.
func (r *Projects) Trusted() (projects []Project) {
	for _, name := range r.State.List("projects") {
		if p, _ := r.Named(name); p.Trusted {
			projects = append(projects, p)
		}
	}
	return projects
}

// Named returns a project that is or was trusted.
func (r *Projects) Named(name string) (Project, bool) {
	p := Project{Name: name}
	if !isElement(name) {
		return p, false
	}
	if p.Root = r.State.Read(p.Key() + "/path"); p.Root != "" {
		p.Trusted = r.State.Has(p.Key() + "/" + TrustFile)
	} else if l, lent := r.loans.Load(name); lent {
		p.Root = l.(loan).root
		p.Trusted = r.Origin(p).Trusted && r.recorded(r.known(), p.Root).Name == ""
	}
	return p, p.Root != ""
}

// recorded returns what the user has decided for a root.
func (r *Projects) recorded(known map[string]string, root string) Project {
	p := Project{Root: root, Name: known[root]}
	if root == "" || p.Name == "" {
		return Project{Root: root}
	}
	p.Trusted = r.State.Has(p.Key() + "/" + TrustFile)
	if !p.Trusted && r.State.Has(p.Key()+"/"+UndecidedFile) {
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
	if l, lent := r.loans.Load(p.Name); lent {
		p, _ = r.Named(l.(loan).lender)
	}
	return p
}

// Candidate returns the project that trusting a directory means, and makes its rules directory.
// If there is none, the directory becomes one.
func (r *Projects) Candidate(dir string) (Project, error) {
	dir, _ = filepath.Abs(dir)
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return Project{}, message.Is(fs.ErrNotExist, message.NotADirectory.With(disk.Display(dir)))
	}
	p, found, err := r.Of(dir)
	if !found {
		p.Root = disk.Resolve(dir)
	}
	switch {
	case err != nil:
		return p, err
	case r.isGlobal(p):
		return p, message.Invalid(message.GlobalIsNoProject.With(disk.Display(p.RulesDir())))
	case r.inMount(p.Root):
		return p, message.Invalid(message.MountIsNoProject.With(disk.Display(p.Root)))
	case !disk.Within(p.Root, disk.Resolve(p.RulesDir())):
		return p, message.Is(fs.ErrPermission, message.DirLinksOutOfProject.With(disk.Display(p.RulesDir())))
	}
	return p, disk.MakeDir(p.RulesDir(), 0o755)
}

// Decide plans that a project be as Trusted says, and gives it its Name.
func (r *Projects) Decide(tx *store.Tx, p *Project) (err error) {
	if p.Name = r.nameFor(p.Root); !r.State.Has(p.Key() + "/path") {
		// The folder is no part of the change, so by itself it must decide nothing.
		if err := r.State.Write(p.Key()+"/"+UndecidedFile, ""); err != nil {
			return err
		}
		if err := r.State.Write(p.Key()+"/path", p.Root); err != nil {
			return err
		}
	}
	dir := store.Dir{Scope: p.Key(), Path: r.State.Path(p.Key())}
	if p.Trusted {
		err = tx.Write(dir, TrustFile, "\n", disk.Attr{Mode: 0o600})
	} else if tx.Look(dir, TrustFile) != nil {
		err = tx.Remove(dir, TrustFile)
	}
	if err == nil && tx.Look(dir, UndecidedFile) != nil {
		err = tx.Remove(dir, UndecidedFile)
	}
	return err
}

// nameFor keeps the name that a root had before, so that its history stays with it.
func (r *Projects) nameFor(root string) string {
	if name := r.known()[root]; name != "" {
		return name
	}
	base := cmp.Or(strings.TrimLeft(filepath.Base(root), `./\`), "project")
	name := base
	for n := 2; r.State.Has("projects/" + name); n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	return name
}
