package core

import (
	"io/fs"
	"slices"
	"strings"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/save"
	"rulesfs/core/store"
	"rulesfs/core/workspace"
)

// upgrade notes the subfolders that the first release left out. It needs the store's lock.
func (rs *Rules) upgrade() error {
	dirs := map[string]string{disk.GlobalScope: rs.dir}
	for _, p := range rs.projects.Trusted() {
		dirs[p.Key()] = p.RulesDir()
	}
	return catalog.Withhold(rs.state, dirs)
}

// upgradeOwners ties what a release that went by paths has stored to the repositories that are there now,
// and approves their present text. What is out of reach has its turn when it is next met.
func (rs *Rules) upgradeOwners() {
	for _, p := range rs.projects.Trusted() {
		rs.keepText(p)
	}
	rs.traceMoves()
	rs.workspaces.MeetAll()
}

// isUnkept reports whether a project was trusted before texts were kept, and its own are not yet.
func (rs *Rules) isUnkept(p workspace.Project) bool { return p.IsOld() && !rs.approvedOf(p).Exists() }

// keepText approves the present text of a project that isUnkept.
func (rs *Rules) keepText(p workspace.Project) {
	if _, err := disk.TimedStat(time.Second, p.Root); err != nil || !rs.isUnkept(p) {
		return
	}
	config := rs.projectConfig(p)
	config.Approved = rs.approvedOf(p)
	snapshot := catalog.New(config).Sync()
	changes := snapshot.Waiting
	config.State = rs.state
	withheld := catalog.New(config).Withheld()
	for _, c := range snapshot.Waiting {
		if top, _, _ := strings.Cut(c.File, "/"); slices.Contains(withheld, top) {
			changes = append(changes, catalog.Change{File: c.File}) // approved, for when it is let in
		}
	}
	_ = rs.writer.Change(nil, func(tx *store.Tx) error { // after a failure the project follows, as it did
		if snapshot.Err != nil || !rs.isUnkept(p) {
			return nil
		}
		return config.Approved.Approve(tx, changes)
	})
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
		private := catalog.New(catalog.Config{
			Key: c.Key, Kind: c.Kind, Dir: c.Dir, Guard: c.Guard, InUse: true, Approved: c.Approved,
		})
		for _, r := range private.Under(folder) {
			at := save.Place{In: private, Address: r.Address()}
			m := save.Move{From: at, To: at}
			m.To.Tier = tier
			batch.Moves = append(batch.Moves, m)
		}
	}
	return sc.rules.saves.MoveAll(step, batch)
}
