package core

// Started records which rules an agent has just read from its global file. AtRequest leaves those out.
func Started(rules *Rules, caller Caller, file string) error {
	session, err := Join(rules, caller)
	if err != nil {
		return err
	}
	return revise(session, "", func(l *ledger) {
		l.look(rules, session, file, ReadAtStart)
	})
}

// AtRequest returns all that one request must carry: the prompt, and the rules that tool calls have brought.
// complete is false if the rules cannot be read, so that whatever else the agent has should stay.
func AtRequest(rules *Rules, caller Caller) (text string, complete bool) {
	now, l := currentFor(rules, caller, Step{Number: 1}), parseLedger("")
	if now.session != nil {
		l = parseLedger(now.session.Briefed(caller.Agent))
		l.look(rules, now.session, "", ReadEarlier)
	}
	now.arrived()
	return l.news(now).String(), !now.stale
}

// Carry keeps the rules of a verdict for AtRequest. Those of a denial are in the agent's history.
func Carry(rules *Rules, caller Caller, verdict Verdict) error {
	session, err := rules.Session(caller.Session)
	if err != nil || verdict.Text == "" {
		return err
	}
	return revise(session, caller.Agent, func(l *ledger) {
		l.note(verdict, verdict.Deny)
	})
}

// Speak records that the caller's agent is making a request, for a program whose tool calls do not say whose they are.
func Speak(rules *Rules, caller Caller) error {
	session, err := rules.Session(caller.Session)
	if err != nil {
		return err
	}
	return revise(session, "", func(l *ledger) {
		l.Speaker = caller.Agent
	})
}

// Speaker returns the agent of a session that made the last request.
func Speaker(rules *Rules, sessionID string) string {
	session, err := rules.Session(sessionID)
	if err != nil {
		return ""
	}
	return parseLedger(session.Briefed("")).Speaker
}
