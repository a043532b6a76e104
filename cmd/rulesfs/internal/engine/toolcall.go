package engine

import (
	"cmp"
	"path/filepath"

	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/toolcall"
	"rulesfs/core"
)

// AtToolCall returns what the rules say to a call: its triggers, and those for the files that it names.
// A Verdict that has text is good even with an error.
func AtToolCall(store *core.Store, caller Caller, call toolcall.Call) (core.Verdict, error) {
	session, err := store.Session(caller.Session)
	if err != nil {
		return core.Verdict{}, err
	}
	workDir, view, shown := session.WorkDir(), core.View{}, session
	switch {
	case workDir != "":
	case session.Exists():
		view.WorkDir, shown = caller.WorkDir, nil
	default: // no agent has opened it, so it has what its workspace has
		if view.For, shown = caller.WorkDir, nil; caller.WorkDir != "" {
			shown = store.Workspace(caller.WorkDir)
		}
	}
	described := toolcall.Describe(call, cmp.Or(caller.WorkDir, workDir)) // an agent's shell may have left the session's directory
	described.Agent = caller.Agent
	if pin, pinned := pinOf(session); pinned && len(described.Paths) > 0 {
		described.Prompt, shown = pin.Text, nil // the mount knows only what the current prompt lacks
	}
	// The mount has read the rules already. Its top has no directory for globs to be relative to.
	if shown != nil && (shown != store.Global() || len(described.Paths) == 0) {
		watchlist, err := mountpoint.Read(store, filepath.Join(shown.MountPath(), mountpoint.Watchlist))
		if err == nil && session.Quiet(watchlist, described) {
			return core.Verdict{}, nil
		}
	}
	return session.Fire(view, described)
}
