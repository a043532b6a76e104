package core

import (
	"cmp"

	"rulesfs/core/guard"
)

// AtToolCall returns what the rules say to a call: its triggers, and those for the files that it names.
// A Verdict that has text is good even with an error.
func AtToolCall(rules *Rules, caller Caller, call guard.Call) (Verdict, error) {
	session, err := rules.Session(caller.Session)
	if err != nil {
		return Verdict{}, err
	}
	workDir, view := session.WorkDir(), View{}
	switch {
	case workDir != "":
	case session.Exists():
		view.WorkDir = caller.WorkDir
	default: // no agent has opened it, so it has what its workspace has
		view.For = caller.WorkDir
	}
	described := guard.Describe(call, cmp.Or(caller.WorkDir, workDir)) // an agent's shell may have left the session's directory
	described.Agent = caller.Agent
	if pin, pinned := pinOf(session); pinned {
		described.Prompt = pin.Text
	}
	return session.Fire(view, described)
}
