package save

import (
	"cmp"
	"errors"
	"path"
	"path/filepath"

	"rulesfs/core/disk"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// A Move gives a rule a new tier, name or scope. It replaces a rule that is at that very place.
type Move struct{ From, To Place }

// Move is MoveAll for moves alone.
func (k *Saves) Move(step *store.Step, moves ...Move) error {
	return k.MoveAll(step, Batch{Moves: moves})
}

func (k *Saves) prepare(m Move) error {
	if _, err := k.Stat(m.From); err != nil {
		return err
	}
	if err := cmp.Or(m.From.In.Open(), m.To.In.Open()); err != nil || m.From.key() == m.To.key() {
		return err
	}
	if err := k.Admit(m.To, m.From); err != nil {
		return err
	}
	k.clear(m.To)
	k.mu.Lock()
	_, writer, _ := k.locate(m.From.key(), nil)
	k.mu.Unlock()
	if writer != nil && m.To.In.Check(m.To.File()).File != nil {
		return writer.Sync() // putting an open file in another's place is its writer's word that it is whole
	}
	return nil
}

// plan leaves a file where it lies if its folder is about to be renamed.
func (k *Saves) plan(tx *store.Tx, m Move, withFolder bool) error {
	s, err := k.Stat(m.From) // again, now that no command can change it
	if err == nil && m.From.key() != m.To.key() {
		err = k.Admit(m.To, m.From)
	}
	if err != nil || m.From == m.To {
		return err
	}
	replaced := m.To.In.Check(m.To.File())
	tx.Then(func() {
		now := m.To.In.Check(m.To.File())
		defer k.lock()()
		k.trails.moved(m.From.key(), m.To.key(), s.Rule, now.Rule)
		drafts := k.open[m.From.key()]
		delete(k.open, m.From.key())
		k.orphanAll(m.To.key(), replaced, nil)
		for _, d := range drafts {
			if d.at = m.To; !d.save.orphaned {
				d.hold.Release()
				d.save.follow(m.To.Tier, now)
			}
			k.open[m.To.key()] = append(k.open[m.To.key()], d)
		}
	})
	if s.Entry.File == nil {
		return nil
	}
	onDisk := m
	if withFolder {
		onDisk.To.Name = m.From.Name
	}
	return moveFile(tx, onDisk, s.Entry.File, replaced.File)
}

// moveFile sets the priority before it renames, so that a crash between the two
// leaves the rule under one name, and never enables it in the wrong tier.
func moveFile(tx *store.Tx, m Move, f, replaced *disk.File) error {
	from, dest := m.From.In.Target(), m.To.In.Target()
	data, err := rule.InTier(f.Data, m.To.Tier)
	if retiers := err != nil || data != f.Data; retiers && cmp.Or(f.Err, err) != nil {
		return cmp.Or(f.Err, err)
	}
	// A link never enters or leaves a project, whose limits would not follow it. And a plain file
	// that takes the place of a link is a save, which goes to the link's target.
	sameScope := m.From.In == m.To.In
	staysLinked := f.Link != "" && (sameScope || m.To.In.Kind != rule.Project && m.From.In.Kind != rule.Project)
	renames := sameScope && (replaced == nil || replaced.Link == "" || replaced.Err != nil)
	if f.Link != "" {
		renames = sameScope
	}
	if data != f.Data && (renames || staysLinked) {
		if err := tx.Retier(from, m.From.File(), data); err != nil {
			return err
		}
	}
	switch {
	case m.From.key() == m.To.key():
		return nil
	case renames:
		return rename(tx, from, m.From.File(), m.To.File())
	case f.Err != nil:
		return f.Err
	case staysLinked:
		err = tx.Link(dest, m.To.File(), f.Real)
	default:
		err = tx.Write(dest, m.To.File(), data, disk.Attr{Mode: f.Mode})
	}
	if err != nil {
		return err
	}
	return tx.Remove(from, m.From.File()) // last: between two directories a crash may leave two copies, but never none
}

// rename keeps a relative link to a file or folder leading where it did, and relative, since it may be in a
// repository. It is absolute on the way, so that it works and has just one name at every moment.
func rename(tx *store.Tx, dir store.Dir, from, to string) error {
	f := tx.Look(dir, from)
	if f == nil || f.Link == "" || filepath.IsAbs(f.Link) || path.Dir(from) == path.Dir(to) {
		return tx.Rename(dir, from, to)
	}
	if f.Err != nil && !errors.Is(f.Err, disk.ErrFolder) {
		return f.Err
	}
	target, err := filepath.Rel(disk.Resolve(filepath.Join(dir.Path, path.Dir(to))), f.Real)
	if err != nil {
		return err
	}
	return cmp.Or(tx.Link(dir, from, f.Real), tx.Rename(dir, from, to), tx.Link(dir, to, target))
}
