package core

import "rulesfs/core/internal/delivery"

// A ToolCall is what an agent is about to do.
type ToolCall struct {
	Agent string // tells apart the agents of one session
	Text  string // the tool's name and string arguments, joined by spaces
}

// A Verdict is what the triggers say to a ToolCall. The zero Verdict lets it run without a word.
type Verdict struct {
	Text string
	Deny bool
}

// Fire returns the dormant rules that match a call and have not yet fired for its agent.
// With an error the Verdict is still good: it has the text, but denies nothing,
// because a denial that cannot be remembered would refuse every retry too.
func (sc *Scope) Fire(view View, call ToolCall) (Verdict, error) {
	now, err := sc.scene(view)
	if err != nil {
		return Verdict{}, err
	}
	text, deny, err := delivery.Fire(now.Scene, sc.session().MemoryOf(call.Agent), call.Text)
	return Verdict{text, deny}, err
}

// Rearm lets every trigger fire again for an agent, whose memory of them a compaction has erased.
func (sc *Scope) Rearm(agent string) error { return sc.session().MemoryOf(agent).Erase() }

// Reminder returns the rules that are worth repeating in a long conversation: P0, and the session's own.
func (sc *Scope) Reminder(view View) (string, error) {
	now, err := sc.scene(view)
	if err != nil {
		return "", err
	}
	return delivery.Reminder(now.Scene), nil
}
