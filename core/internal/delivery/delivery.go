// Package delivery chooses the rules that reach an agent apart from its prompt: at a tool call, and as a reminder.
package delivery

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"rulesfs/core/internal/prompt"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/view"
)

const (
	noticeFrame   = "The user has standing rules for a tool call that you have just made. They are binding."
	denialFrame   = "This call was not run, because the user has standing rules for it. Follow them. If the call already does, repeat it and it will run."
	reminderFrame = "A reminder of the user's most important standing rules. They still bind you. Do not reply to this."
)

// A Memory is what an agent has been given.
type Memory interface {
	Has(thing string) bool
	// Mark fails with fs.ErrExist if another process was first.
	Mark(thing string) error
}

// Reminder returns the rules that are worth repeating in a long conversation: P0, and the session's own.
func Reminder(s view.Scene) string {
	s.Options.Heading, s.Options.Frame = "Reminder", reminderFrame
	text, _ := prompt.Render(choose(s, func(l view.Layer, r *rule.Rule) *rule.Rule {
		if r.Tier != rule.Highest && l.Scope != rule.Session {
			return nil
		}
		return r
	}), s.Options)
	return text
}

// choose returns what pick makes of each rule in force; pick returns nil to pass one over.
func choose(s view.Scene, pick func(view.Layer, *rule.Rule) *rule.Rule) []prompt.Source {
	if s.Paused {
		return nil
	}
	chosen := make([]prompt.Source, len(s.Layers))
	for i, l := range s.Layers {
		chosen[i] = prompt.Source{Scope: l.Scope, Dir: l.Dir}
		for _, r := range l.Rules {
			if r = pick(l, r); r != nil {
				chosen[i].Rules = append(chosen[i].Rules, r)
			}
		}
	}
	return chosen
}

// A due is a rule that a call asks for, and that the agent does not have.
type due struct {
	identity string
	rejects  bool
	marked   bool
}

// Fire returns the triggers that match a call and that the agent does not have yet. With an error the text
// is still good, but denies nothing, because a denial that cannot be remembered would refuse every retry too.
func Fire(s view.Scene, memory Memory, text string) (told string, deny bool, err error) {
	call, dues := rule.NewCall(text), map[*rule.Rule]*due{}
	chosen := choose(s, func(l view.Layer, r *rule.Rule) *rule.Rule {
		if r.Trigger == nil || r.Disabled || r.Body == "" || !call.Fires(r.Trigger) {
			return nil
		}
		identity := fmt.Sprint(l.Key, string(r.Name), r.Trigger, r.Body)
		if memory.Has(identity) {
			return nil
		}
		awake := *r
		awake.Trigger, awake.Summary = nil, false
		dues[&awake] = &due{identity: identity, rejects: r.Trigger.Reject}
		return &awake
	})
	// Whatever the setting, a part of a rule with the way to the rest is better here than none of it.
	s.Options.Heading, s.Options.Overflow = "Rules for this tool call", "truncate"
	return deliver(chosen, dues, s.Options, memory)
}

// deliver marks a rule only once its text is in the answer. One that is cut is marked as that much
// of it, so that it is not repeated, and comes again when there is more room.
func deliver(chosen []prompt.Source, dues map[*rule.Rule]*due, options prompt.Options, memory Memory) (told string, deny bool, failure error) {
	for len(dues) > 0 {
		options.Frame = denialFrame // the longer of the two, so that a text fits under either
		denial, fates := prompt.Render(chosen, options)
		given, err := mark(fates, dues, memory)
		if failure = errors.Join(failure, err); given != nil {
			delete(dues, given.Rule)
			chosen[given.Source].Rules = slices.DeleteFunc(chosen[given.Source].Rules, func(r *rule.Rule) bool { return r == given.Rule })
			continue
		}
		var progress, rejects bool
		for _, d := range dues {
			progress, rejects = progress || d.marked, rejects || d.rejects
		}
		if progress && rejects && failure == nil {
			return denial, true, nil
		}
		options.Frame = noticeFrame
		told, _ = prompt.Render(chosen, options)
		break
	}
	return told, false, failure
}

// mark returns the first rule that turns out to have been given already, if there is one.
func mark(fates []prompt.Fate, dues map[*rule.Rule]*due, memory Memory) (given *prompt.Fate, failure error) {
	for i, fate := range fates {
		d := dues[fate.Rule]
		thing := d.identity
		switch {
		case d.marked || fate.State == prompt.Omitted:
			continue
		case fate.State == prompt.Truncated:
			thing = fmt.Sprint(thing, " cut to ", fate.Used)
		}
		err := memory.Mark(thing)
		if errors.Is(err, fs.ErrExist) {
			return &fates[i], failure
		}
		d.marked, failure = err == nil, errors.Join(failure, err)
	}
	return nil, failure
}
