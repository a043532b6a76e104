package core

// This file decides what an agent is told: at a step, at a tool call, and after a compaction.
//
// It knows no agent's wire format. An agent waits for each answer, so whatever fails, the engine gives
// as much as can be had, and touches a mount or a project only under a deadline.
//
// An agent takes its rules in one of three ways. AtStep gives the whole prompt, for one that lets us set it (step.go).
// Brief gives what is new, for one whose history keeps what it is told (brief.go). AtRequest gives all that its global
// file lacks, for one whose history keeps nothing (request.go). The last two go by a ledger of what the agent has.

// A Caller is the agent that asks, and where it works.
type Caller struct {
	Program string // the agent's name, as connect takes it
	Session string // "" outside any session
	Agent   string // tells apart the agents of one session
	Parent  string // the session of which a subagent is a part
	ForkOf  string // the session whose rules a new one starts with
	WorkDir string
}

// Join returns the caller's session, and makes it if it is new.
func Join(rules *Rules, caller Caller) (*Scope, error) {
	if caller.ForkOf != "" {
		if err := rules.ForkSession(caller.Session, caller.ForkOf); err != nil {
			return nil, err
		}
	}
	session, err := rules.JoinSession(caller.Session, caller.Parent, caller.WorkDir)
	if err != nil {
		return nil, err
	}
	return session, session.MarkUsed(caller.Program)
}

// Compacted records that the caller has lost its history, and with it every trigger that it was told.
func Compacted(rules *Rules, caller Caller) error {
	session, err := rules.Session(caller.Session)
	if err != nil {
		return err
	}
	return session.Rearm(caller.Agent)
}
