package agent

import "rulesfs/core"

//go:fix inline
const override = codexOverride

//go:fix inline
func read(path string) (string, bool, error) { return ReadFile(path) }

// Site is only for handOver in codex_wire.go, which codexHandOver replaces.
type Site struct{ Dir string }

//go:fix inline
func codexObstacle(s Site) string { return codexBlocker(s.Dir) }

// HandOver is only for handOver in codex_wire.go, which codexHandOver replaces.
//
//go:fix inline
func (home) HandOver(rules *core.Rules) error { return codexHandOver(rules) }
