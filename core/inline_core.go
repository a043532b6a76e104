package core

import (
	"path"

	"rulesfs/core/mounts"
	"rulesfs/core/settings"
	"rulesfs/core/store"
)

//go:fix inline
func Serving(rules *Rules) (mounts.Mount, bool) { return rules.Serving() }

//go:fix inline
func MountpointOf(rules *Rules) string { return rules.CurrentMountpoint() }

//go:fix inline
func MountDiverges(rules *Rules) bool { return rules.MountDiverges() }

//go:fix inline
func ReadMounted(rules *Rules, file string) (string, error) { return rules.ReadMounted(file) }

//go:fix inline
func CheckNotARule(rules *Rules, file string) error { return rules.CheckNotARule(file) }

//go:fix inline
func ChooseMountpoint(rules *Rules, typed string) (string, error) {
	return rules.ChooseMountpoint(typed)
}

//go:fix inline
func SettleMountpoint(rules *Rules, typed string) (string, bool, error) {
	return rules.SettleMountpoint(typed)
}

//go:fix inline
func ClaimMountpoint(rules *Rules, dir string) (string, error) { return rules.ClaimMountpoint(dir) }

//go:fix inline
func ReclaimMountpoint(rules *Rules, dir string) { rules.ReclaimMountpoint(dir) }

//go:fix inline
func ExposedCopy(rules *Rules) (string, bool) { return rules.ExposedCopy() }

//go:fix inline
func RefreshExposed(rules *Rules) error { return rules.RefreshCopy() }

//go:fix inline
func CopyIsStale(rules *Rules) bool { return rules.CopyIsStale() }

//go:fix inline
func ForwardCopy(rules *Rules, former, dir string) error { return rules.ForwardCopy(former, dir) }

//go:fix inline
func StateHome(rules *Rules) string { return rules.StateHome() }

//go:fix inline
func LogPath(rules *Rules) string { return rules.LogPath() }

//go:fix inline
func StepOf(process uint32) *store.Step { return &store.Step{Process: process} }

//go:fix inline
func ShelfOf(r RuleStatus) Tier { return r.Shown() }

//go:fix inline
func Settings() []settings.Definition { return settings.Definitions }

//go:fix inline
type SettingInfo = settings.Definition

//go:fix inline
type Undone = Effect

//go:fix inline
func (rs *Rules) Pause(paused bool) error { return rs.SetPaused(nil, paused) }

// What follows cannot be inlined: its callers are to change by hand.

func (sc *Scope) Add(_ *store.Step, tier Tier, text string) (Rule, error) {
	return sc.rules.Add(Target{Session: path.Base(sc.catalog.Key)}, tier, text)
}
