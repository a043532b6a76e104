package core

import (
	"io/fs"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/prompt"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/store"
)

// MoveTo gives the rule a new tier, name or scope. It replaces a rule that is at that very address.
func (r Rule) MoveTo(step *Step, to Rule) error {
	defer r.Scope.store.lock()()
	f, err := r.lookup()
	if err != nil || r == to {
		return err
	}
	sameFile := r.Scope == to.Scope && r.file() == to.file()
	if err := to.valid(); err != nil {
		return err
	}
	if !sameFile {
		if err := to.admit(r); err != nil {
			return err
		}
		to.Scope.expire(to.Name)
	}
	if d := r.draft(); d != nil && !sameFile && to.Scope.check(to.file()) != nil {
		// Putting an open file in another's place is its writer's word that it is whole.
		if err := d.save.Sync(); err != nil {
			return about(r.Name, err)
		}
		f = r.Scope.check(r.file())
	}
	if f != nil {
		err := r.Scope.store.change(step, []Rule{r, to}, func(tx *store.Tx) error {
			return tx.Atomically(func() error { return r.moveFile(tx, to) })
		})
		if err != nil {
			return about(r.Name, err)
		}
	}
	if replaced := to.draft(); replaced != nil {
		replaced.save.Orphan()
		replaced.movedOn()
	}
	if d := r.draft(); d != nil {
		d.follow(to)
	}
	return nil
}

// moveFile sets the priority before it renames, so that a crash between the two
// leaves the rule under one name, and never enables it in the wrong tier.
func (r Rule) moveFile(tx *store.Tx, to Rule) error {
	from, dest := r.Scope.storeDir(), to.Scope.storeDir()
	f := r.Scope.check(r.file()) // again, now that no command can change it
	if f == nil {
		return fs.ErrNotExist
	}
	moved, err := retier(f, to.Folder)
	if err != nil {
		return err
	}
	// A link never enters or leaves a project, whose limits would not follow it. And a plain file
	// that takes the place of a link is a save, which goes to the link's target.
	staysLinked := f.Link != "" && to.Scope.kind != prompt.Project && r.Scope.kind != prompt.Project
	replaced := to.Scope.check(to.file())
	renames := r.Scope == to.Scope && (f.Link != "" || replaced == nil || replaced.Link == "" || replaced.Err != nil)
	if moved != f && (renames || staysLinked) {
		if err := tx.Retier(from, r.file(), moved.Data); err != nil {
			return err
		}
	}
	switch {
	case renames && r.file() == to.file():
		return nil
	case renames:
		return tx.Rename(from, r.file(), to.file())
	case f.Err != nil:
		return f.Err
	case staysLinked:
		err = tx.Link(dest, to.file(), f.Real)
	default:
		err = tx.Write(dest, to.file(), moved.Data, disk.Attr{Mode: f.Mode})
	}
	if err != nil {
		return err
	}
	return tx.Remove(from, r.file()) // last: between two directories a crash may leave two copies, but never none
}

// retier returns a file as it has to be in a folder: f itself, if that needs no change.
func retier(f *disk.File, folder Folder) (*disk.File, error) {
	if f == nil || folder == Disabled {
		return f, nil
	}
	data, err := rule.WithTier(f.Data, folder.tier())
	switch {
	case err == nil && data == f.Data:
		return f, nil
	case f.Err != nil:
		return f, f.Err
	case err != nil:
		return f, err
	}
	moved := *f
	moved.Data = data
	return &moved, nil
}

// follow takes an open Draft along with its rule. The draft's own text is never rewritten under its writer.
func (d *Draft) follow(to Rule) {
	from := d.at
	delete(from.Scope.drafts, from.file())
	d.at, d.folderWins, d.moved, d.left = to, true, false, nil
	d.held, _ = retier(d.held, to.Folder) // if that fails, the prompt has the old tier until the save ends
	to.Scope.drafts[to.file()] = d
	from.Scope.show(from.file())
	to.Scope.show(to.file())
}

// Enabled returns the address that the rule would have in the tier that its header names.
func (r Rule) Enabled() (Rule, error) {
	defer r.Scope.store.lock()()
	f, err := r.lookup()
	if err != nil {
		return Rule{}, err
	}
	if f == nil {
		return Rule{}, fault.New(fs.ErrNotExist, "%s is not saved yet", DisplayPath(r.Name))
	}
	return r.Scope.addressOf(parse(r.Name, f)), nil
}
