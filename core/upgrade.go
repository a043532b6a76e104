package core

import (
	"io/fs"
	"path"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// upgrade notes the subfolders that the first release left out. Until it has succeeded, all are withheld. It needs the store's lock.
func (rs *Rules) upgrade() error {
	dirs := map[string]string{}
	if rs.state.Owner() != "" || !catalog.Survey(rs.dir).All {
		dirs[disk.GlobalScope] = rs.dir
	}
	for _, p := range rs.projects.Trusted() {
		dirs[p.Key()] = p.RulesDir()
	}
	return catalog.Withhold(rs.state, dirs)
}

// Withheld returns the subfolders that were there before folders held rules, and that stay left out until they are released.
func (sc *Scope) Withheld() []string {
	w := sc.catalog.Withheld()
	if w.All {
		w = catalog.Survey(sc.Dir())
	}
	return append([]string(nil), w.Names...)
}

// Release makes rules of the files in a Withheld folder, and moves them to a tier or to Disabled, all in one step.
// With Enabled, each is as its file says.
func (sc *Scope) Release(step *store.Step, folder string, to Tier) error {
	if !rule.IsFolder(folder) || path.Dir(folder) != "." || !sc.catalog.Withheld().Has(folder) {
		return message.Is(fs.ErrNotExist, message.NoOldFolder.With(disk.Display(folder), disk.Display(sc.Dir())))
	}
	if sc.rules.state.PredatesFolders() {
		if err := sc.rules.writer.Locked(sc.rules.upgrade); err != nil {
			return err
		}
	}
	record := catalog.WithheldRecord{State: sc.rules.state, Key: sc.catalog.Key}
	batch := save.Batch{Also: func(tx *store.Tx) error { return about(folder, record.Release(tx, sc.Dir(), folder)) }}
	if to != Enabled {
		shelf, err := to.shelf()
		if err != nil {
			return err
		}
		// No prompt has this catalog, so none shows the rules before they are where they belong.
		private := catalog.New(catalog.Config{Key: sc.catalog.Key, Kind: sc.catalog.Kind, Dir: sc.Dir(), Guard: sc.catalog.Guard, InUse: true, Stir: func() {}})
		for _, r := range private.Under(folder) {
			from := save.Place{In: private, Address: r.Address()}
			batch.Moves = append(batch.Moves, save.Move{From: from, To: save.Place{In: private, Address: rule.Address{Tier: shelf, Name: r.Name}}})
		}
	}
	return sc.rules.desk.MoveAll(step, batch)
}
