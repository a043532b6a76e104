package core

import (
	"cmp"
	"errors"
	"maps"
)

// A Reading is when an agent reads its global file.
type Reading int

// The times at which a file is read, as seen from one hook.
const (
	ReadEarlier Reading = iota // when the session's main agent last did
	ReadAtStart                // as its process started, a moment ago
	ReadNow                    // with this hook
	ReadNever
)

// An Occasion is one chance to add to the history of an agent that keeps what it is told.
type Occasion struct {
	File    string // the agent's global file, whose rules it need not be told
	Reading Reading
	Limit   int     // bytes that arrive whole; 0 is any number
	Hook    int     // which of the hooks that run side by side this is, from 0
	Begins  bool    // the agent has no history yet
	Steps   bool    // the model is about to read all that it has been sent
	Verdict Verdict // on the tool call at hand. The text of a denial is the caller's to send.
	NoRules bool    // the verdict is all that this hook is to carry
}

// Brief sends an agent that keeps its history what it lacks: at first the prompt, and later what has changed.
// What exceeds the limit waits for the next hook. Nothing counts as told unless send succeeds.
func Brief(rules *Rules, caller Caller, o Occasion, send func(text string) error) error {
	now := current{arrived: func() {}}
	if !o.NoRules {
		var step Step
		if o.Steps {
			step.Number = 1
		}
		now = currentFor(rules, caller, step)
	}
	session, err := rules.Session(caller.Session)
	if err != nil {
		return errors.Join(send(unrecorded(rules, nil, caller, now, o)), err)
	}
	next, last, tried := "", false, false
	err = reviseAndTell(session, caller.Agent, func(l *ledger) {
		if caller.Agent != "" && l.File == nil && o.Begins {
			l.inherit(parseLedger(session.Briefed("")))
		}
		seen := now
		if o.Hook > 0 {
			seen.session = nil // one hook's look at the other rules is enough
		}
		if l.enqueue(rules, session, seen, o); len(l.Waiting) > 0 {
			next, l.Waiting = l.Waiting[0], l.Waiting[1:]
		}
		last = len(l.Waiting) == 0
	}, func() error {
		tried = true
		err := send(next)
		if err == nil && last {
			now.arrived()
		}
		return err
	})
	if tried {
		return err
	}
	return errors.Join(send(unrecorded(rules, session, caller, now, o)), err)
}

// unrecorded is what a hook sends when no ledger can be written. Each hook takes its own part. A start brings
// the prompt; after that only an old ledger can say what has changed, and it does so again at each hook.
func unrecorded(rules *Rules, session *Scope, caller Caller, now current, o Occasion) string {
	l := parseLedger("")
	if o.Begins {
		now.prompt.entries = append(now.prompt.entries, PromptEntry{Text: noLedger})
	} else if session != nil && !o.NoRules {
		l = parseLedger(session.Briefed(caller.Agent))
	}
	o.NoRules = o.NoRules || !o.Begins && !l.Begun
	if l.enqueue(rules, session, now, o); o.Hook < len(l.Waiting) {
		return l.Waiting[o.Hook]
	}
	return ""
}

func (l *ledger) enqueue(rules *Rules, session *Scope, now current, o Occasion) {
	if !o.NoRules {
		l.look(rules, session, o.File, o.Reading)
		l.Waiting = append(l.Waiting, l.news(now).parts(o.Limit)...)
	}
	if l.note(o.Verdict, true); !o.Verdict.Deny {
		l.Waiting = append(l.Waiting, batchOf(o.Verdict.Text).parts(o.Limit)...)
	}
	if o.Limit == 0 && len(l.Waiting) > 1 {
		l.Waiting = []string{joined(l.Waiting...)}
	}
}

// look learns which rules the agent has from its global file.
func (l *ledger) look(rules *Rules, session *Scope, file string, reading Reading) {
	before := l.File
	switch {
	case reading == ReadNever:
		l.File = holdings{}
	case reading == ReadAtStart:
		l.File = rulesJustRead(rules, session, file)
	case reading == ReadNow:
		l.File = rulesIn(file)
	case l.File == nil && session != nil:
		l.File = parseLedger(session.Briefed("")).File
	}
	if l.File == nil {
		l.File = holdings{}
	}
	// An agent may or may not tell its model that the file's earlier text is void.
	for key := range before {
		if l.Begun && isRule(key) && l.File[key] == "" && l.Told[key] == "" {
			l.Told[key] = unknownVersion
		}
	}
}

// Forget is Compacted for an agent that is briefed: it has lost all but its global file.
func Forget(rules *Rules, caller Caller) error {
	session, err := rules.Session(caller.Session)
	if err != nil {
		return err
	}
	return errors.Join(session.Rearm(caller.Agent), orDiscard(session, caller, revise(session, caller.Agent, (*ledger).forget)))
}

func (l *ledger) forget() { *l = ledger{File: l.File, Spawns: l.Spawns} }

// ExpectCompaction records that one has begun. It may fail, or end only after more steps, so nothing is forgotten yet.
func ExpectCompaction(rules *Rules, caller Caller) error {
	session, err := rules.Session(caller.Session)
	if err != nil {
		return err
	}
	return orDiscard(session, caller, revise(session, caller.Agent, func(l *ledger) { l.Compacting = true }))
}

// ForgetOnce is Forget for the first of the hooks that hear of an expected compaction's end.
func ForgetOnce(rules *Rules, caller Caller) error {
	session, err := rules.Session(caller.Session)
	if err != nil {
		return err
	}
	var rearmErr error
	err = revise(session, caller.Agent, func(l *ledger) {
		if l.Compacting {
			l.forget()
			rearmErr = session.Rearm(caller.Agent)
		}
	})
	return errors.Join(orDiscard(session, caller, err), rearmErr)
}

// orDiscard follows a change to a ledger at a compaction. If that failed, the ledger would claim rules that the agent has lost.
func orDiscard(session *Scope, caller Caller, failure error) error {
	if failure == nil {
		return nil
	}
	return errors.Join(failure, session.Rearm(caller.Agent), session.ReviseBriefed(caller.Agent, func(string) string { return "" }, func() error { return nil }))
}

// The ways in which a session's subagents have been spawned so far.
const (
	allForked = "forked"
	someFresh = "fresh"
)

// Spawning records that the caller is starting a subagent, with a copy of its own history or without.
// A subagent's first hook does not say which call it came from, so it counts as a fork only while
// all have been forks of the main agent.
func Spawning(rules *Rules, caller Caller, forks bool) error {
	session, err := rules.Session(caller.Session)
	if err != nil {
		return err
	}
	return revise(session, "", func(l *ledger) {
		if l.Spawns = cmp.Or(l.Spawns, allForked); !forks || caller.Agent != "" {
			l.Spawns = someFresh
		}
	})
}

func (l *ledger) inherit(main ledger) {
	if main.Spawns == allForked {
		l.Told, l.Begun, l.Called = maps.Clone(main.Told), main.Begun, main.Called
	}
}
