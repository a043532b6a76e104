package core

import (
	"fmt"
	"slices"
	"strings"
)

const (
	ranking = "P0 is the highest priority and P3 the lowest: where two rules conflict, the higher one wins."

	continuedOpening = "# Standing rules, continued\n\nThese are more of the user's standing rules, and as binding as the others. " +
		"Each replaces any of its name that you were given before. " + ranking + " Do not recite them.\n"
	changedOpening = "# Standing rules have changed\n\nEach rule here is new, or replaces the one of its name that you were given before. " +
		"They are binding, as are all earlier rules that are not named here. " + ranking + "\n"
	withdrawal = "\nNo longer holds, so disregard it: %s\n"
	noticeLead = "\n[A notice from rulesfs, in place of any earlier one: "
	noNotice   = noticeLead + "The earlier notice no longer holds. Follow the standing rules that you have now.]\n"
	noLedger   = "\n[rulesfs cannot write its state, so you may not be told when these rules change. Tell the user so, and that `rulesfs doctor` finds the cause.]\n"

	// indexMark starts the list of dormant rules. It is not worth repeating: it changes with any rule, and a touch brings them.
	indexMark = "\n[Rules for other files"
)

// current is what an agent should have now.
type current struct {
	prompt  batch
	stale   bool   // the prompt is only the last that could be read
	session *Scope // for the rules that the prompt lacks; if nil, nothing is said of those
	arrived func()
}

func currentFor(rules *Rules, caller Caller, step Step) current {
	briefing, arrived := prepare(rules, caller, step)
	now := current{stale: briefing.Err != nil, arrived: arrived}
	now.session, _ = rules.Session(caller.Session)
	if briefing.Rules != nil {
		now.prompt = batchOf(*briefing.Rules)
	}
	if now.stale {
		briefing.Notice = fmt.Sprintf("The user's standing rules cannot be read now (%v), so yours may be incomplete or out of date. "+
			"Tell the user so, and that `rulesfs doctor` finds the cause.", briefing.Err)
	}
	if briefing.Notice != "" {
		now.prompt.entries = append(now.prompt.entries, PromptEntry{Text: noticeLead + briefing.Notice + "]\n"})
	}
	return now
}

// news returns what turns the rules that an agent has into the current ones, and enters it as told.
func (l *ledger) news(now current) (news batch) {
	inPrompt := holdingsOf(now.prompt.entries)
	withdrawals, restated := l.besidesPrompt(now, inPrompt)
	news.entries = withdrawals
	for _, entry := range slices.Concat(slices.DeleteFunc(slices.Clone(now.prompt.entries), l.passesOver(now)), restated) {
		if key, version := keyOf(entry), digest(entry.Text); l.has(key) != version {
			news.entries, l.Told[key] = append(news.entries, entry), version
		}
	}
	if l.Told[noticeKey] != "" && inPrompt[noticeKey] == "" {
		news.entries = append(news.entries, PromptEntry{Text: noNotice})
	}
	for key := range l.Told {
		if !isRule(key) && inPrompt[key] == "" {
			delete(l.Told, key) // so that a note is given again if it comes back
		}
	}
	switch {
	case !slices.ContainsFunc(news.entries, func(entry PromptEntry) bool { return entry.Name != "" }) && len(withdrawals) == 0:
	case l.Begun:
		news.opening = changedOpening
	case len(l.File) > 0 || now.prompt.opening == "":
		news.opening = continuedOpening
	default:
		news.opening = now.prompt.opening
	}
	l.Begun = l.Begun || len(inPrompt) > 0 && !now.stale
	return news
}

// passesOver picks the entries of the prompt that are not to replace what the agent has.
func (l *ledger) passesOver(now current) func(PromptEntry) bool {
	return func(entry PromptEntry) bool {
		if entry.Name == "" {
			return l.Begun && strings.HasPrefix(entry.Text, indexMark)
		}
		// The prompt may have less of a rule than a call brought, and the last copy lacks a workspace's own.
		return slices.Contains(l.Called, entry.Name) || now.stale && (l.Begun || l.has(entry.Name) != withdrawn)
	}
}

// besidesPrompt deals with the rules that the agent has, and that the prompt does not speak for.
// One that has lost its room there, or is dormant, still holds, so it returns the current text of those.
func (l *ledger) besidesPrompt(now current, inPrompt holdings) (withdrawals, restated []PromptEntry) {
	names := slices.DeleteFunc(keysOf(l.File, l.Told), func(key string) bool {
		return !isRule(key) || inPrompt[key] != "" || l.has(key) == withdrawn || slices.Contains(l.Called, key)
	})
	if names = append(names, l.Called...); len(names) == 0 || now.stale || now.session == nil {
		return nil, nil
	}
	entries, err := now.session.Restate(View{}, names)
	if err != nil {
		return nil, nil
	}
	inForce := holdingsOf(entries)
	for _, name := range names {
		if inForce[name] == "" && l.has(name) != withdrawn {
			withdrawals, l.Told[name] = append(withdrawals, PromptEntry{Text: fmt.Sprintf(withdrawal, name)}), withdrawn
		}
	}
	return withdrawals, entries
}
