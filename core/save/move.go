package save

import (
	"cmp"
	"errors"
	"path"
	"path/filepath"
	"slices"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// A Move gives a rule a new tier, name or scope. It replaces a rule that is at that very place.
type Move struct{ From, To Place }

// sameFile reports whether the move changes the priority line alone.
func (m Move) sameFile() bool { return m.From.key() == m.To.key() }

// A Batch is moves that are made as one change, or not at all.
type Batch struct {
	Moves []Move
	// If set, the moves take rules from one folder to the same places in another, so a rename of the folder may do.
	FromFolder, ToFolder string
	Also                 func(*store.Tx) error // if set, plans another part of the change
}

// MoveAll makes a Batch. Open drafts go along with their rules.
func (s *Saves) MoveAll(step *store.Step, b Batch) error {
	if err := b.check(); err != nil {
		return err
	}
	for i, m := range b.Moves {
		if i > 0 && m.sameFile() && m.From.In == b.Moves[i-1].From.In {
			continue // it takes no name, and its directory is known to answer
		}
		if err := s.prepareMove(m); err != nil {
			return m.From.blame(err)
		}
	}
	var changing []func()
	defer func() {
		for _, done := range changing {
			done()
		}
	}()
	return s.store.Change(step, func(tx *store.Tx) (err error) {
		whole := b.takesWholeFolder()
		for _, m := range b.Moves {
			if err := s.planMove(tx, m, whole); err != nil {
				return m.From.blame(err)
			}
			if whole {
				changing = append(changing, m.From.In.Changing(m.From.File()), m.To.In.Changing(m.To.File()))
			}
		}
		if b.Also != nil {
			err = b.Also(tx)
		}
		if err == nil && whole {
			err = rename(tx, b.Moves[0].From.In.Target(), b.FromFolder, b.ToFolder)
		}
		return err
	})
}

// check refuses moves that depend on each other, since each is judged by the disk as it is before any.
func (b Batch) check() error {
	used := map[key]bool{}
	for _, m := range b.Moves {
		for _, at := range []Place{m.From, m.To} {
			if used[at.key()] {
				return message.Is(ErrTaken, message.MovesShareName.With(message.Inline(string(at.Name))))
			}
		}
		used[m.From.key()], used[m.To.key()] = true, true
	}
	return nil
}

// takesWholeFolder reports whether renaming the real folder would move just these rules, and break none.
func (b Batch) takesWholeFolder() bool {
	if b.FromFolder == b.ToFolder || len(b.Moves) == 0 || rule.Under(b.FromFolder, b.ToFolder) {
		return false
	}
	in := b.Moves[0].From.In
	if in != b.Moves[0].To.In || disk.Read(filepath.Join(in.Dir, b.ToFolder), in.Guard) != nil {
		return false
	}
	moving := map[string]bool{}
	for _, m := range b.Moves {
		moving[m.From.File()] = true
	}
	rules := in.Under(b.FromFolder)
	someStay := slices.ContainsFunc(rules, func(r *rule.Rule) bool { return !moving[r.File] })
	return len(rules) > 0 && !someStay && in.Renamable(b.FromFolder, b.ToFolder)
}

// prepareMove does what may need the store's lock for a change of its own.
func (s *Saves) prepareMove(m Move) error {
	if m.sameFile() {
		return m.From.In.Open()
	}
	if _, err := s.Stat(m.From); err != nil {
		return err
	}
	if err := cmp.Or(m.From.In.Open(), m.To.In.Open(), m.From.In.MayChange(m.From.File())); err != nil {
		return err
	}
	if err := s.Admit(m.To, m.From); err != nil {
		return err
	}
	s.freeName(m.To)
	s.mu.Lock()
	_, writer, _ := s.locate(m.From.key(), nil)
	s.mu.Unlock()
	if writer != nil && m.To.onDisk().File != nil {
		return writer.Sync() // putting an open file in another's place is its writer's word that it is whole
	}
	return nil
}

// planMove leaves a file where it lies if its folder is about to be renamed.
func (s *Saves) planMove(tx *store.Tx, m Move, withFolder bool) error {
	info, err := s.Stat(m.From) // again, now that no command can change it
	replaced := info.Entry
	if err == nil && !m.sameFile() {
		replaced, err = m.To.onDisk(), s.Admit(m.To, m.From)
	}
	if err != nil || m.From == m.To {
		return err
	}
	tx.Then(func() { s.moveDrafts(m, info.Rule, replaced) })
	if info.Entry.File == nil {
		return nil
	}
	if f := info.Entry.File; m.From.In == m.To.In && m.From.Name.Folder() != m.To.Name.Folder() && f.Link == "" &&
		disk.Private(f.Real, filepath.Join(m.To.In.Dir, m.To.File())) {
		disk.Restrict(f.Real) // the folder that it leaves may be all that kept others out
	}
	onDisk := m
	if withFolder {
		onDisk.To.Name = m.From.Name
	}
	return moveFile(tx, onDisk, info.Entry.File, replaced.File)
}

// moveDrafts takes open drafts along with their rule. Their text is never rewritten under their writers.
func (s *Saves) moveDrafts(m Move, before *rule.Rule, replaced catalog.Entry) {
	from, to := m.From.key(), m.To.key()
	s.mu.Lock()
	s.noteMove(m, before)
	anyOpen := len(s.open[from])+len(s.open[to]) > 0
	s.mu.Unlock()
	if !anyOpen {
		return
	}
	now := m.To.onDisk()
	defer s.lock()()
	drafts := s.open[from]
	delete(s.open, from)
	s.orphanAll(to, replaced)
	for _, d := range drafts {
		d.at = m.To
		if !d.orphaned {
			d.tier, d.tierWins = m.To.Tier, true
			d.known, d.moved, d.amends = now, false, false
		}
		s.open[to] = append(s.open[to], d)
	}
}

// moveFile sets the priority before it renames, so that a crash between the two
// leaves the rule under one name, and never enables it in the wrong tier.
func moveFile(tx *store.Tx, m Move, f, replaced *disk.File) error {
	from, dest := m.From.In.Target(), m.To.In.Target()
	data, err := rule.WithTier(f.Data, m.To.Tier)
	if (err != nil || data != f.Data) && cmp.Or(f.Err, err) != nil {
		return cmp.Or(f.Err, err)
	}
	// A link never enters or leaves a project, whose limits would not follow it. And a plain file
	// that takes the place of a link is a save, which goes to the link's target.
	sameScope := m.From.In == m.To.In
	staysLinked := f.Link != "" && (sameScope || m.To.In.Kind != rule.Project && m.From.In.Kind != rule.Project)
	renames := sameScope && (f.Link != "" || replaced == nil || replaced.Link == "" || replaced.Err != nil)
	if data != f.Data && (renames || staysLinked) {
		if err := tx.Retier(from, m.From.File(), data); err != nil {
			return err
		}
	}
	switch {
	case m.sameFile():
		return nil
	case renames:
		return rename(tx, from, m.From.File(), m.To.File())
	case f.Err != nil:
		return f.Err
	case staysLinked:
		err = tx.Link(dest, m.To.File(), f.Real)
	default:
		attr := disk.Attr{Mode: f.Mode}
		if to := filepath.Join(dest.Path, m.To.File()); disk.Private(f.Real, to) {
			attr.Mode &= 0o700
			disk.Restrict(to) // a file that is replaced keeps its mode
		}
		err = tx.Write(dest, m.To.File(), data, attr)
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
