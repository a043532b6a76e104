package engine

import "rulesfs/core"

// Started records which rules an agent has just read from its global file. AtRequest leaves those out.
func Started(store *core.Store, caller Caller, file string) error {
	session, err := Join(store, caller)
	if err != nil {
		return err
	}
	return revise(session, "", func(l *ledger) {
		l.look(store, session, file, ReadAtStart)
	})
}

// AtRequest returns all that one request must carry: the prompt, and the rules that tool calls have brought.
// complete is false if the rules cannot be read, so that whatever else the agent has should stay.
func AtRequest(store *core.Store, caller Caller) (text string, complete bool) {
	now, l := currentFor(store, caller, Step{Number: 1}), parseLedger("")
	if now.session != nil {
		l = parseLedger(now.session.Briefed(caller.Agent))
		l.look(store, now.session, "", ReadEarlier)
	}
	now.arrived()
	return l.news(now).String(), !now.stale
}

// Carry keeps the rules of a verdict for AtRequest. Those of a denial are in the agent's history.
func Carry(store *core.Store, caller Caller, verdict core.Verdict) error {
	session, err := store.Session(caller.Session)
	if err != nil || verdict.Text == "" {
		return err
	}
	return revise(session, caller.Agent, func(l *ledger) {
		l.note(verdict, verdict.Deny)
	})
}

// Speak records that the caller's agent is making a request, for a program whose tool calls do not say whose they are.
func Speak(store *core.Store, caller Caller) error {
	session, err := store.Session(caller.Session)
	if err != nil {
		return err
	}
	return revise(session, "", func(l *ledger) {
		l.Speaker = caller.Agent
	})
}

// Speaker returns the agent of a session that made the last request.
func Speaker(store *core.Store, sessionID string) string {
	session, err := store.Session(sessionID)
	if err != nil {
		return ""
	}
	return parseLedger(session.Briefed("")).Speaker
}
