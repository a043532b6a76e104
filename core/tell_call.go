package core

import (
	"cmp"
	"path/filepath"

	"rulesfs/core/guard"
	"rulesfs/core/mounts"
)

// AtToolCall returns what the rules say to a call: its triggers, and those for the files that it names.
// A Verdict that has text is good even with an error.
func AtToolCall(rules *Rules, caller Caller, call guard.Call) (Verdict, error) {
	session, err := rules.Session(caller.Session)
	if err != nil {
		return Verdict{}, err
	}
	workDir, view, shown := session.WorkDir(), View{}, session
	switch {
	case workDir != "":
	case session.Exists():
		view.WorkDir, shown = caller.WorkDir, nil
	default: // no agent has opened it, so it has what its workspace has
		if view.For, shown = caller.WorkDir, nil; caller.WorkDir != "" {
			shown = rules.Workspace(caller.WorkDir)
		}
	}
	described := guard.Describe(call, cmp.Or(caller.WorkDir, workDir)) // an agent's shell may have left the session's directory
	described.Agent = caller.Agent
	if pin, pinned := pinOf(session); pinned && len(described.Paths) > 0 {
		described.Prompt, shown = pin.Text, nil // the mount knows only what the current prompt lacks
	}
	// The mount has read the rules already. Its top has no directory for globs to be relative to.
	if shown != nil && (shown != rules.Global() || len(described.Paths) == 0) {
		watchlist, err := ReadMounted(rules, filepath.Join(shown.MountPath(), mounts.Watchlist))
		if err == nil && session.Quiet(watchlist, described) {
			return Verdict{}, nil
		}
	}
	return session.Fire(view, described)
}
