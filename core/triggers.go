package core

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"rulesfs/core/internal/prompt"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/state"
)

const (
	noticeFrame   = "The user has standing rules for a tool call that you have just made. They are binding."
	denialFrame   = "This call was not run, because the user has standing rules for it. Follow them. If the call already does, repeat it and it will run."
	reminderFrame = "A reminder of the user's most important standing rules. They still bind you. Do not reply to this."
)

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
	defer sc.store.lock()()
	var verdict Verdict
	var failure error
	chosen, err := sc.choose(view, func(owner *Scope, r *rule.Rule) *rule.Rule {
		if r.Trigger == nil || r.Disabled || r.Body == "" || !r.Trigger.Matches(call.Text) {
			return nil
		}
		err := sc.markFired(call.Agent, fmt.Sprint(owner.key, r.Name, r.Trigger, r.Body))
		if errors.Is(err, fs.ErrExist) {
			return nil
		}
		failure = errors.Join(failure, err)
		verdict.Deny = verdict.Deny || r.Trigger.Reject && err == nil
		awake := *r
		awake.Trigger, awake.Summary = nil, false
		return &awake
	})
	if err != nil {
		return Verdict{}, err
	}
	frame := noticeFrame
	if verdict.Deny {
		frame = denialFrame
	}
	verdict.Text, err = sc.store.excerpt(view, chosen, "Rules for this tool call", frame)
	return verdict, errors.Join(err, failure)
}

func (sc *Scope) firedDir(agent string) string {
	return filepath.Join(sc.key, "fired", state.Digest(agent))
}

// markFired fails with fs.ErrExist for all but one of the processes that race to fire a rule.
func (sc *Scope) markFired(agent, identity string) error {
	if !sc.store.state.Has(sc.key) {
		sc.store.forgetEmptySessions()
	}
	if err := sc.store.state.MakeDir(sc.firedDir(agent)); err != nil {
		return err
	}
	mark, err := os.OpenFile(sc.store.state.Path(sc.firedDir(agent), state.Digest(identity)), os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return mark.Close()
}

// Rearm lets every trigger fire again for an agent, whose memory of them a compaction has erased.
func (sc *Scope) Rearm(agent string) error {
	return os.RemoveAll(sc.store.state.Path(sc.firedDir(agent)))
}

// Reminder returns the rules that are worth repeating in a long conversation: P0, and the session's own.
func (sc *Scope) Reminder(view View) (string, error) {
	defer sc.store.lock()()
	chosen, err := sc.choose(view, func(owner *Scope, r *rule.Rule) *rule.Rule {
		if r.Tier != rule.Highest && owner.kind != prompt.Session {
			return nil
		}
		return r
	})
	if err != nil {
		return "", err
	}
	return sc.store.excerpt(view, chosen, "Reminder", reminderFrame)
}

// choose returns what pick makes of each rule in force; pick returns nil to pass one over.
func (sc *Scope) choose(view View, pick func(*Scope, *rule.Rule) *rule.Rule) ([]prompt.Source, error) {
	chain, err := sc.currentChain(view)
	if err != nil || sc.store.settings.paused {
		return nil, err
	}
	chosen := sources(chain)
	for i, source := range chosen {
		chosen[i].Rules = nil
		for _, r := range source.Rules {
			if r = pick(chain[i], r); r != nil {
				chosen[i].Rules = append(chosen[i].Rules, r)
			}
		}
	}
	return chosen, nil
}

func (s *Store) excerpt(view View, chosen []prompt.Source, heading, frame string) (string, error) {
	options, err := s.promptOptions(view)
	if err != nil {
		return "", err
	}
	options.Heading, options.Frame = heading, frame
	text, _ := prompt.Render(chosen, options)
	return text, nil
}
