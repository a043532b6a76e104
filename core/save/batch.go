package save

import (
	"errors"
	"io/fs"
	"path/filepath"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// A Batch is moves that are made as one change, or not at all.
type Batch struct {
	Moves []Move
	// If set, the moves take rules from one folder to the same places in another, so a rename of the folder may do.
	FromFolder, ToFolder string
	Also                 func(*store.Tx) error // if set, plans another part of the change
}

// MoveAll makes a Batch. Open drafts go along with their rules.
func (k *Saves) MoveAll(step *store.Step, b Batch) error {
	if err := b.check(); err != nil {
		return err
	}
	for _, m := range b.Moves {
		if err := k.prepare(m); err != nil {
			return naming(m.From, err)
		}
	}
	var changing []func()
	defer func() {
		for _, done := range changing {
			done()
		}
	}()
	return k.store.Change(step, func(tx *store.Tx) error {
		whole := b.takesWholeFolder()
		for _, m := range b.Moves {
			if err := k.plan(tx, m, whole); err != nil {
				return naming(m.From, err)
			}
			if whole {
				changing = append(changing, m.From.In.Changing(m.From.File()), m.To.In.Changing(m.To.File()))
			}
		}
		if k.Moving != nil {
			if err := k.Moving(tx, b.Moves); err != nil {
				return err
			}
		}
		if b.Also != nil {
			if err := b.Also(tx); err != nil {
				return err
			}
		}
		if whole {
			return rename(tx, b.Moves[0].From.In.Target(), b.FromFolder, b.ToFolder)
		}
		return nil
	})
}

// naming says which rule of several an error is about.
func naming(at Place, err error) error {
	if errors.Is(err, ErrTaken) {
		return err
	}
	return &ruleError{at.Name, err}
}

// A ruleError is an error about one rule.
type ruleError struct {
	Name rule.Name
	Err  error
}

func (f *ruleError) Error() string { return f.In(message.English) }

func (f *ruleError) In(l message.Language) string {
	return message.About.With(message.Inline(string(f.Name)), message.Cause(f.Err)).In(l)
}

func (f *ruleError) Unwrap() error { return f.Err }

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
	for _, r := range rules {
		if !moving[r.File] {
			return false
		}
	}
	return len(rules) > 0 && in.Renamable(b.FromFolder, b.ToFolder)
}

// RemoveAll removes rules as one change, of which also plans another part. Nobody waits for their names to return.
func (k *Saves) RemoveAll(step *store.Step, places []Place, also func(*store.Tx) error) error {
	return k.store.Change(step, func(tx *store.Tx) error {
		removed := map[Place]bool{}
		for _, at := range places {
			if removed[at] {
				continue
			}
			removed[at] = true
			s, err := k.Stat(at)
			if err == nil && s.Entry.File != nil {
				err = tx.Remove(at.In.Target(), at.File())
			}
			if errors.Is(err, fs.ErrNotExist) {
				err = message.Is(err, message.NoRuleInTier.With(at.Tier))
			}
			if err != nil {
				return naming(at, err)
			}
			tx.Then(func() {
				defer k.lock()()
				k.orphanAll(at.key(), s.Entry, nil)
			})
		}
		return also(tx)
	})
}
