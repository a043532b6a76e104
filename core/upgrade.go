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

// upgradeState approves the present text of the projects that an earlier release trusted, and notes which rules
// its moves are of. A project that is out of reach has its turn when it is next read.
func (rs *Rules) upgradeState() (saved bool) {
	if rs.state.PredatesFolders() {
		_ = rs.writer.Locked(rs.upgrade)
	}
	saved = true
	for _, p := range rs.projects.Trusted() {
		saved = rs.keepText(p) == nil && saved
	}
	rs.traceMoves()
	return saved
}

// isUnkept reports whether a project was trusted before texts were kept, and its own are not yet.
func (rs *Rules) isUnkept(p workspace.Project) bool { return p.IsOld() && !rs.approvedOf(p).Exists() }

// keepText approves the text that a project had at the upgrade, if it isUnkept.
func (rs *Rules) keepText(p workspace.Project) error {
	if !rs.isUnkept(p) {
		return nil
	}
	config := rs.projectConfig(p)
	config.Approved = rs.approvedOf(p)
	snapshot := catalog.New(config).Sync()
	if _, err := disk.TimedStat(time.Second, p.Root); err != nil || snapshot.Err != nil {
		return nil //nolint:nilerr // It is out of reach.
	}
	config.State = rs.state
	withheld, upgraded := catalog.New(config).Withheld(), rs.workspaces.Upgraded()
	var changes []catalog.Change
	for _, c := range snapshot.Waiting {
		if c.OnDisk != nil && !c.OnDisk.Changed().After(upgraded) {
			changes = append(changes, c)
		}
		if top, _, _ := strings.Cut(c.File, "/"); slices.Contains(withheld, top) {
			changes = append(changes, catalog.Change{File: c.File}) // approved, for when it is let in
		}
	}
	return rs.writer.Change(nil, func(tx *store.Tx) error {
		if !rs.isUnkept(p) {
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
