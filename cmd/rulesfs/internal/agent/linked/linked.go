// Package linked connects an agent that reads one global file, by making that file a link to rendered.md.
package linked

import (
	"fmt"
	"path/filepath"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/core"
)

// An Agent is a program that reads its user's rules from one file.
type Agent struct {
	ID                   string
	Variable, Home, File string // File is under the directory that Variable names, or else under Home
	Override             string // a file beside it that wins, if there can be one
	HookSettings         string // a file beside it that can name `rulesfs hook`, if there can be one
}

// Name returns the ID.
func (a Agent) Name() string { return a.ID }

// Endpoints returns none, since a link runs nothing.
func (Agent) Endpoints() []agent.Endpoint { return nil }

func (a Agent) locate(store *core.Store) (link, error) {
	dir, err := paths.FromEnv(a.Variable, a.Home)
	return link{filepath.Join(dir, a.File), store}, err
}

// Connect imports what the global file holds, sets it aside, and links to the rules in its place.
func (a Agent) Connect(rules *ops.Rules, mount string) (outcome agent.Outcome, err error) {
	l, err := a.locate(rules.Store())
	if err == nil {
		err = mountpoint.CheckNotARule(rules.Store(), l.path)
	}
	if err != nil {
		return outcome, err
	}
	dir, mounted, err := rules.SettleMountpoint(mount)
	if err != nil {
		return outcome, err
	}
	if l.holdsText() {
		imported, err := rules.Import(ops.Target{}, []string{l.path}, core.ImportOptions{Tier: "p2", Adopt: true})
		if imported != nil {
			outcome.Imported = imported.Results
		}
		if err != nil {
			return outcome, fmt.Errorf("%s stays as it is, and %s is not connected: %w", core.DisplayPath(l.path), a.ID, err)
		}
	}
	rendered := filepath.Join(dir, mountpoint.Rendered)
	backup, err := l.pointAt(rendered)
	if err != nil {
		return outcome, err
	}
	outcome.Summary = fmt.Sprintf("Connected %s: %s -> %s", a.ID, core.DisplayPath(l.path), core.DisplayPath(rendered))
	if backup != "" {
		outcome.Remarks = append(outcome.Remarks, fmt.Sprintf("The file that was there is kept as %s.", core.DisplayPath(backup)))
	}
	if !mounted {
		outcome.Remarks = append(outcome.Remarks, fmt.Sprintf("That is a plain copy until you run `%s`.", rules.Command("mount", dir)))
	}
	return outcome, nil
}

// Disconnect removes the link, and puts back what the last Connect found.
func (a Agent) Disconnect(store *core.Store) (outcome agent.Outcome, err error) {
	l, err := a.locate(store)
	if err != nil {
		return outcome, err
	}
	restored, err := l.remove()
	if err != nil {
		return outcome, err
	}
	if !restored {
		return agent.Outcome{Summary: fmt.Sprintf("Disconnected %s: the link %s is gone.", a.ID, core.DisplayPath(l.path))}, nil
	}
	outcome.Summary = fmt.Sprintf("Disconnected %s: %s is back as it was.", a.ID, core.DisplayPath(l.path))
	for _, older := range l.backups() {
		outcome.Remarks = append(outcome.Remarks, fmt.Sprintf("A still older file is kept as %s.", core.DisplayPath(older)))
	}
	return outcome, nil
}
