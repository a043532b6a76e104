package core

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"rulesfs/core/mounts"
)

// A Step is one request that an agent is about to make of its model.
type Step struct {
	Number      int  // counts an agent's steps across turns, from 1
	RemindEvery int  // steps; 0 is never
	Pin         bool // the session keeps the text that it first saw
}

// A Briefing is what the model is told at a Step.
type Briefing struct {
	Rules    *string // for the system prompt; with Err, the last good text, or nil if there is none
	Reminder string  // a message for this step alone
	Notice   string  // a message that is worth sending once; it comes at every step for as long as it holds, and must then be withdrawn
	Err      error   // why the current rules cannot be had
}

// AtStep returns what the caller's model is to be told now.
func AtStep(rules *Rules, caller Caller, step Step) Briefing {
	briefing, arrived := prepare(rules, caller, step)
	arrived()
	return briefing
}

// prepare is AtStep for a text that may take a while to get there. Only arrived records it as delivered.
func prepare(rules *Rules, caller Caller, step Step) (briefing Briefing, arrived func()) {
	arrived = func() {}
	from := source{rules, rules.Global(), View{For: caller.WorkDir}}
	if caller.Session != "" {
		if session, err := Join(rules, caller); err == nil {
			from = source{rules, session, View{}}
		} else {
			briefing.Notice = fmt.Sprintf("This session's own rules cannot be read or kept (%v). Tell the user so.", err)
		}
	}
	if caller.Parent == "" {
		briefing.Notice = cmp.Or(briefing.Notice, projectNotice(rules, caller.WorkDir))
	}
	if rules.Paused() {
		briefing.Rules = new("")
		return briefing, func() { from.record(caller, Step{}, "") }
	}
	remind := step.RemindEvery > 0 && caller.Session != "" && step.Number%step.RemindEvery == 0
	told, err := from.told(step.Pin, remind)
	if err != nil {
		briefing.Rules, briefing.Err = lastCopy(rules), err
		return briefing, arrived
	}
	if briefing.Rules = &told.Text; remind {
		briefing.Reminder = told.Reminder
	}
	return briefing, func() { from.record(caller, step, told.Text) }
}

// A source is where a caller's rules come from.
type source struct {
	rules *Rules
	scope *Scope
	view  View
}

// record notes what a session's agent is being given. The rules matter more than their record, so it cannot fail.
func (s source) record(caller Caller, step Step, text string) {
	if s.scope == s.rules.Global() {
		return
	}
	if step.Number > 0 {
		_ = s.scope.RecordRequest(caller.Agent)
	}
	_ = s.scope.RecordPrompt(s.view, caller.Agent, text)
}

func (s source) told(pin, remind bool) (pinnedRules, error) {
	switch {
	case s.scope == s.rules.Global():
	case pin:
		return s.pinned()
	default:
		_ = s.scope.Pin("") // so that pinning again starts from the text of that time
	}
	return s.current(remind)
}

func (s source) current(remind bool) (now pinnedRules, err error) {
	if now.Text, err = s.text(); err == nil && remind {
		now.Reminder, _ = s.scope.Reminder(s.view) // the mount may still have rules whose directory is gone
	}
	return now, err
}

// text prefers the mount, which never shows a save half done and has read the rules already.
func (s source) text() (string, error) {
	if s.view == (View{}) {
		if text, err := ReadMounted(s.rules, filepath.Join(s.scope.MountPath(), mounts.Rendered)); err == nil {
			return text, nil
		}
	}
	prompt, err := s.scope.Prompt(s.view)
	return prompt.Text, err
}

func lastCopy(rules *Rules) *string {
	if path, ok := ExposedCopy(rules); ok {
		if data, err := os.ReadFile(path); err == nil {
			return new(string(data))
		}
	}
	return nil
}
