package dsh

import (
	"errors"
	"os"
	"slices"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/core"
)

// Dir returns $DSH_HOME, or its default.
func (Agent) Dir() (string, error) {
	home, err := FindHome()
	return string(home), err
}

// Refresh rewrites the plugin, its page and its row, where they differ.
func (Agent) Refresh(rules *core.Rules) error {
	home, err := FindHome()
	if err != nil {
		return err
	}
	text, _, err := read(home.Patch())
	if err != nil {
		return err
	}
	r, _, err := findRow(text)
	if err != nil || r == nil {
		return errors.Join(err, agent.ErrNotConnected)
	}
	if r.Config.Rules != rules.Dir() || r.Config.State != core.StateHome(rules) || !agent.IsThisBinary(r.Config.Binary) {
		return agent.ErrNotConnected
	}
	if disabledInPlace(text) {
		return errors.New("a new row would enable the plugin")
	}
	// The row is written last. If it cannot be, the plugin must stay old too, for doctor to see.
	patch, err := os.OpenFile(home.Patch(), os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_ = patch.Close()
	return home.Connect(rules, r.Config.Binary)
}

// disabledInPlace reports whether the user has switched the row off in its own lines, and not by a patch that follows.
func disabledInPlace(text string) bool {
	doc, err := parsePatch(text)
	if err != nil {
		return false
	}
	for _, patch := range doc.Content[0].Content {
		rows := valueOf(patch, "insert").Content
		if i := slices.IndexFunc(rows, isOurs); i >= 0 {
			disabled := valueOf(rows[i], "disabled").Value
			return disabled != "" && disabled != "false"
		}
	}
	return false
}
