package workspace

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/store"
)

// The files in a project's folder that say whether it is trusted.
const (
	// TrustFile holds the time of the last approval, or says that the project follows. Earlier releases left it empty.
	TrustFile = "trusted"
	// UndecidedFile makes the folder count as none, so that a worktree shares its repository's trust.
	UndecidedFile = "undecided"
)

// Follow is the Terms of a project whose files count as they are.
const Follow = "follow"

// A Candidate is what trusting a directory would mean.
type Candidate struct {
	// Project is Trusted if earlier approvals count. It is zero if there are only orphans to adopt.
	Project
	Place   Place
	Orphans []string // the keys of what an earlier repository at this path has left

	adopted []record
}

// Candidate returns what trusting a directory would mean. If it has no project or orphans, it becomes a project.
func (r *Projects) Candidate(dir string) (c Candidate, err error) {
	dir, _ = filepath.Abs(dir)
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return c, message.Is(fs.ErrNotExist, message.NotADirectory.With(disk.Display(dir)))
	}
	if c.Place = r.placeFor(dir); !r.inMount(dir) {
		c.adopted = r.adopted(c.Place, true)
	}
	for _, orphan := range c.adopted {
		c.Orphans = append(c.Orphans, orphan.key)
	}
	then := &Projects{Owners: &Owners{State: r.State, preview: true}}
	then.GlobalDir, then.Mountpoint, then.HadOwn = r.GlobalDir, r.Mountpoint, r.HadOwn
	_ = then.put(c.adopted...)
	p, found, err := then.Of(dir)
	if err != nil || !found && len(c.adopted) > 0 {
		return c, err
	}
	c.Project, c.Place = p.Project, placeOf(cmp.Or(p.Root, disk.Resolve(dir)))
	if _, shared := then.decisions(c.Place); !p.Trusted && shared.Trusted { // the worktree was untrusted
		c.Project = then.lend(shared, c.Place)
	}
	switch c.Root = c.Place.Root(); {
	case r.isGlobal(c.Project):
		return c, message.Invalid(message.GlobalIsNoProject.With(disk.Display(c.RulesDir())))
	case r.inMount(c.Root):
		return c, message.Invalid(message.MountIsNoProject.With(disk.Display(c.Root)))
	case !disk.Within(c.Root, disk.Resolve(c.RulesDir())):
		return c, message.Is(fs.ErrPermission, message.DirLinksOutOfProject.With(disk.Display(c.RulesDir())))
	}
	return c, nil
}

// placeFor returns the Place of a directory's checkout or, outside of one, of its project or itself.
func (r *Projects) placeFor(dir string) Place {
	dir = disk.Resolve(dir)
	p, _, _ := r.Of(dir)
	return placeOf(cmp.Or(CheckoutOf(dir).Root, p.Base, dir))
}

// Trust plans that a Candidate be trusted, and returns its project as it will be. In a linked worktree
// that is for all of the repository. With approves, it is a new decision even if the project is trusted already.
func (r *Projects) Trust(tx *store.Tx, c Candidate, follow, approves bool) (p Project, err error) {
	terms := time.Now().UTC().Format(time.RFC3339Nano)
	for _, key := range c.Orphans { // to follow one repository unread is not to follow another
		if orphan := r.decided(key); path.Dir(key) == projectsFolder && orphan.Follows() && orphan.Name != c.Name {
			err = cmp.Or(err, r.decide(tx, key, terms))
		}
	}
	if err != nil || c.Root == "" {
		return p, cmp.Or(err, r.plan(tx, c.adopted))
	}
	r.reread()
	at, key := c.Place, r.find(projectsFolder, c.Place)
	p.Name = cmp.Or(c.Lender, c.Name)
	if own := r.decided(key); at.Worktree != "" && !own.Trusted {
		if own.Name != "" {
			err = tx.Write(r.folder(key), UndecidedFile, "\n", disk.Attr{Mode: 0o600})
		}
		if at = at.inMain(); !c.Trusted {
			p.Name = ""
		}
	}
	if p.Name == "" && err == nil {
		p.Name, err = r.nameFor(at)
	}
	err = cmp.Or(err, r.plan(tx, c.adopted)) // only now, since a new name adds to the same list
	if follow {
		terms = Follow
	}
	if err == nil && (approves || !c.Trusted || follow != c.Follows() || c.IsOld()) {
		err = r.decide(tx, p.Key(), terms)
	}
	owner, _ := r.of(p.Key())
	p.Root, p.Trusted, p.Terms = owner.Root(), true, terms
	if c.Place.Worktree == "" {
		p.Root = c.Root
	}
	return r.lend(p, c.Place), err
}

// Untrust plans the end of the trust in a directory's project: in a linked worktree, there alone.
// If it has none, the orphans there are declined. It returns the directory that this is about.
func (r *Projects) Untrust(tx *store.Tx, dir string) (root string, declined bool, err error) {
	p, _, hung := r.Of(dir)
	if !p.Trusted && hung == nil {
		at := r.placeFor(dir)
		if orphans := r.adopted(at, false); len(orphans) > 0 {
			return at.Root(), true, r.plan(tx, orphans)
		}
	}
	if !p.Trusted {
		return "", false, message.Is(fs.ErrNotExist, message.NotTrusted.With(disk.Display(dir)))
	}
	if p.Lender != "" || p.Base != p.Root {
		if p.Name, err = r.nameFor(placeOf(p.Base)); err != nil {
			return "", false, err
		}
	}
	return p.Base, false, r.decide(tx, p.Key(), "")
}

func (r *Projects) folder(key string) store.Dir {
	return store.Dir{Scope: key, Path: r.State.Path(key)}
}

// decide plans a project's TrustFile, or with "" that it have none.
func (r *Projects) decide(tx *store.Tx, key, terms string) (err error) {
	dir := r.folder(key)
	if terms != "" {
		err = tx.Write(dir, TrustFile, terms+"\n", disk.Attr{Mode: 0o600})
	} else if tx.Look(dir, TrustFile) != nil {
		err = tx.Remove(dir, TrustFile)
	}
	if err == nil && tx.Look(dir, UndecidedFile) != nil {
		err = tx.Remove(dir, UndecidedFile)
	}
	return err
}

// nameFor keeps the name that a Place had before, so that its history stays with it. For a new one it makes a folder.
func (r *Projects) nameFor(at Place) (string, error) {
	if key := r.find(projectsFolder, at); key != "" && r.State.Has(key) {
		return path.Base(key), nil
	}
	base := cmp.Or(strings.TrimLeft(filepath.Base(at.Root()), `./\`), "project")
	p := Project{Name: base}
	for n := 2; r.State.Has(p.Key()); n++ {
		p.Name = fmt.Sprintf("%s-%d", base, n)
	}
	// The folder is no part of the change, so by itself it must decide nothing.
	if err := r.State.Write(p.Key()+"/"+UndecidedFile, ""); err != nil {
		return "", err
	}
	return p.Name, r.claim(p.Key(), at)
}
