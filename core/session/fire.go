package session

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"rulesfs/core/prompt"
	"rulesfs/core/rule"
)

// summaryBytes is about what a rule's one line takes.
const summaryBytes = 256

// A Given_ is what an agent has been given.
type Given_ interface {
	Has(thing string) bool
	// Mark fails with fs.ErrExist if another process was first.
	Mark(thing string) error
	// Unseen reports whether a thing was marked too lately for the model to have read it.
	Unseen(thing string) bool
}

// An Answer is what a call brings.
type Answer struct {
	Text  string
	Deny  bool
	Given []Given
}

// A Given is one rule of an Answer.
type Given struct {
	prompt.Fate        // in the Answer's text, but of the Prompt's own rule and sources
	Path        string // that brought it, from its root; "" if its trigger did
}

// A due is a rule that a call asks for, and that the agent does not have.
type due struct {
	awaited
	thing   string
	path    string
	rejects bool
	marked  bool
}

// A parcel is the rules that are due, as they will be rendered: each is a copy that is awake.
type parcel struct {
	sources []prompt.Source
	options prompt.Options
	dues    map[*rule.Rule]*due
}

// Fire returns the rules that a call asks for and that the agent does not have yet. With an error the text
// is still good, but denies nothing, because a denial that cannot be remembered would refuse every retry too.
func Fire(p Prompt, memory Given_, call Call_) (Answer, error) {
	box, unseen := gather(p, memory, call)
	answer, err := box.deliver(memory)
	// A model may make several calls at once, and wrote them all before it read the answer to any.
	if unseen && !answer.Deny && err == nil && memory.Mark(fmt.Sprint("held back ", call.Paths)) == nil {
		if answer.Deny = true; answer.Text != "" {
			answer.Text = "\n\n" + answer.Text
		}
		answer.Text = heldBack + answer.Text
	}
	return answer, err
}

// Foresee is Fire for an agent that has been given nothing but its prompt, and marks nothing.
func Foresee(p Prompt, call Call_) Answer {
	answer, _ := Fire(p, blank{}, call)
	return answer
}

type blank struct{}

func (blank) Has(string) bool    { return false }
func (blank) Mark(string) error  { return nil }
func (blank) Unseen(string) bool { return false }

// gather also reports whether the call writes a file whose rules are given, but not yet seen.
func gather(p Prompt, memory Given_, call Call_) (box parcel, unseen bool) {
	box = parcel{sources: emptied(p.Rendering), options: p.Options, dues: map[*rule.Rule]*due{}}
	// Whatever the setting, a part of a rule with the way to the rest is better here than none of it.
	box.options.Heading, box.options.Overflow = "Rules for this tool call", "truncate"
	box.options.Frame = denialFrame // the longer of the two, so that a text fits under either
	text, paths := rule.NewCall(call.Text), map[string][]string{}
	for _, root := range p.Roots {
		if root != "" {
			paths[root] = call.within(root)
		}
	}
	for a := range p.awaiting() {
		d, awake := &due{awaited: a}, *a.Rule
		if trigger := a.Rule.Trigger; trigger != nil && text.Fires(trigger) {
			d.rejects, awake.Summary = trigger.Reject, false
		} else if d.path = touches(a.Rule.Globs, paths[a.root]); trigger != nil || d.path == "" {
			continue
		}
		if d.thing = a.identity(); memory.Has(d.thing) {
			unseen = unseen || d.path != "" && call.Writes && memory.Unseen(d.thing)
			continue
		}
		if d.path != "" {
			d.rejects = call.Writes && !memory.Has(d.thing+counted)
		}
		awake.Trigger, awake.Mode = nil, rule.Always
		box.dues[&awake] = d
		box.sources[a.Source].Rules = append(box.sources[a.Source].Rules, &awake)
	}
	for _, source := range box.sources {
		slices.SortFunc(source.Rules, rule.Compare)
	}
	return box, unseen
}

// counted marks a glob rule that an answer had no room even to summarize. It stays due, but denies no second call.
const counted = " counted"

// deliver marks a rule only once its text is in the answer.
func (box parcel) deliver(memory Given_) (answer Answer, failure error) {
	for len(box.dues) > 0 {
		denial, fates := box.render()
		given, err := box.mark(fates, memory)
		if failure = errors.Join(failure, err); given != nil {
			delete(box.dues, given.Rule)
			rules := &box.sources[given.Source].Rules
			*rules = slices.DeleteFunc(*rules, func(r *rule.Rule) bool { return r == given.Rule })
			continue
		}
		var progress, rejects bool
		for _, d := range box.dues {
			progress, rejects = progress || d.marked, rejects || d.rejects
		}
		if answer.Text, answer.Deny = denial, progress && rejects && failure == nil; !answer.Deny {
			box.options.Frame = noticeFrame
			answer.Text, fates = prompt.Render(box.sources, box.options)
		}
		for _, fate := range fates {
			d := box.dues[fate.Rule]
			fate.Rule = d.Rule
			answer.Given = append(answer.Given, Given{fate, d.path})
		}
		break
	}
	return answer, failure
}

// render gives the glob rules that do not fit a line each, and holds back up to a quarter of the budget for those lines.
func (box parcel) render() (string, []prompt.Fate) {
	overflowing := func(fates []prompt.Fate) []prompt.Fate {
		return slices.DeleteFunc(slices.Clone(fates), func(f prompt.Fate) bool { return !f.State.LeftOut() || box.dues[f.Rule].path == "" })
	}
	text, fates := prompt.Render(box.sources, box.options)
	count := len(overflowing(fates))
	if count == 0 {
		return text, fates
	}
	tighter := box.options
	tighter.Budget -= min(tighter.Budget/4, count*summaryBytes)
	_, fates = prompt.Render(box.sources, tighter)
	for _, fate := range overflowing(fates) {
		fate.Rule.Summary = true
	}
	return prompt.Render(box.sources, box.options)
}

// mark returns the first rule that turns out to have been given already, if there is one. A trigger
// that is cut is marked as that much of it, so that it is not repeated, and comes again when there is more room.
func (box parcel) mark(fates []prompt.Fate, memory Given_) (given *prompt.Fate, failure error) {
	for i, fate := range fates {
		d := box.dues[fate.Rule]
		thing := d.thing
		switch {
		case d.marked:
			continue
		case fate.State == prompt.Omitted:
			if d.path != "" {
				if err := memory.Mark(thing + counted); !errors.Is(err, fs.ErrExist) {
					failure = errors.Join(failure, err)
				}
			}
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
