package core

import (
	"io/fs"
	"path"

	"rulesfs/core/internal/catalog"
	"rulesfs/core/internal/draft"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/state"
	"rulesfs/core/internal/store"
	"rulesfs/core/internal/upgrade"
	"rulesfs/core/message"
)

// upgrade notes the subfolders that the first release left out. Until it has succeeded, all are withheld. It needs the store's lock.
func (s *Store) upgrade() error {
	dirs := map[string]string{}
	if s.state.Owner() != "" || !upgrade.Survey(s.dir).All {
		dirs[state.GlobalScope] = s.dir
	}
	for _, p := range s.projects.Trusted() {
		dirs[p.Key()] = p.RulesDir()
	}
	return upgrade.Run(s.state, dirs)
}

// Withheld returns the subfolders that were there before folders held rules, and that stay left out until they are released.
func (sc *Scope) Withheld() []string {
	w := sc.rules.Withheld()
	if w.All {
		w = upgrade.Survey(sc.Dir())
	}
	return append([]string(nil), w.Names...)
}

// Release makes rules of the files in a Withheld folder, and moves them to a tier or to Disabled, all in one step.
// With Enabled, each is as its file says.
func (sc *Scope) Release(step *Step, folder string, to Folder) error {
	if !rule.IsFolder(folder) || path.Dir(folder) != "." || !sc.rules.Withheld().Has(folder) {
		return fault.New(fs.ErrNotExist, message.NoOldFolder.With(DisplayPath(folder), DisplayPath(sc.Dir())))
	}
	if sc.store.state.PredatesFolders() {
		if err := sc.store.writer.Locked(sc.store.upgrade); err != nil {
			return err
		}
	}
	record := upgrade.Record{State: sc.store.state, Key: sc.rules.Key}
	batch := draft.Batch{Also: func(tx *store.Tx) error { return about(folder, record.Release(tx, sc.Dir(), folder)) }}
	if to != Enabled {
		shelf, err := to.shelf()
		if err != nil {
			return err
		}
		// No prompt has this catalog, so none shows the rules before they are where they belong.
		private := catalog.New(catalog.Config{Key: sc.rules.Key, Kind: sc.rules.Kind, Dir: sc.Dir(), Guard: sc.rules.Guard, InUse: true, Stir: func() {}})
		for _, r := range private.Under(folder) {
			from := draft.Place{In: private, Address: r.Address()}
			batch.Moves = append(batch.Moves, draft.Move{From: from, To: draft.Place{In: private, Address: rule.Address{Shelf: shelf, Name: r.Name}}})
		}
	}
	return sc.store.desk.MoveAll(&step.step, batch)
}
