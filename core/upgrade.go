package core

import (
	"io/fs"
	"slices"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// upgrade notes the subfolders that the first release left out. It needs the store's lock.
func (rs *Rules) upgrade() error {
	dirs := map[string]string{disk.GlobalScope: rs.dir}
	for _, p := range rs.projects.Trusted() {
		dirs[p.Key()] = p.RulesDir()
	}
	return catalog.Withhold(rs.state, dirs)
}

// Withheld returns the subfolders that were there before folders held rules, and stay left out until a Release.
func (sc *Scope) Withheld() []string { return sc.catalog.Withheld() }

// Release makes rules of the files in a Withheld folder, and moves them to a tier or to Disabled, all in one step.
// With Enabled, each is as its file says.
func (sc *Scope) Release(step *store.Step, folder string, to Tier) error {
	if !slices.Contains(sc.Withheld(), folder) {
		return message.Is(fs.ErrNotExist, message.NoOldFolder.With(disk.Display(folder), disk.Display(sc.Dir())))
	}
	if sc.rules.state.PredatesFolders() {
		if err := sc.rules.writer.Locked(sc.rules.upgrade); err != nil {
			return err
		}
	}
	c := sc.catalog
	batch := save.Batch{Also: func(tx *store.Tx) error { return about(folder, c.Release(tx, folder)) }}
	if to != Enabled {
		tier, err := to.parsed()
		if err != nil {
			return err
		}
		// No prompt has this catalog, so none shows the rules before they are where they belong.
		private := catalog.New(catalog.Config{Key: c.Key, Kind: c.Kind, Dir: c.Dir, Guard: c.Guard, InUse: true})
		for _, r := range private.Under(folder) {
			at := save.Place{In: private, Address: r.Address()}
			m := save.Move{From: at, To: at}
			m.To.Tier = tier
			batch.Moves = append(batch.Moves, m)
		}
	}
	return sc.rules.saves.MoveAll(step, batch)
}
