package core

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/session"
)

// An Explanation is what becomes of one rule in a prompt.
type Explanation struct {
	Listed
	OnTouch  bool   // a tool call that names a matching file brings what the prompt lacks of it
	File     string // on disk
	Warnings []*message.Message
	Remedies []Remedy // each would change its state by itself

	Session string // the Query's, or else the latest in its workspace; "" for none
	Receipt session.Receipt
}

// A Remedy is a command, and what it is for.
type Remedy struct {
	Purpose message.Kind
	Command string
}

// Why explains the rule that a name stands for, or each of a few that it could. It also returns the Query's status.
// If there is no such rule, the error says what is known of the name.
func (rs *Rules) Why(query Query, name string) (explanations []Explanation, status Status, err error) {
	const maxExplained = 5
	if status, err = rs.Status(query); err != nil {
		return nil, status, err
	}
	x, session := rs.global.index(status.namedRules()), query.Session
	if status.Workspace != "" {
		x.place = disk.Display(status.Workspace)
		if session == "" {
			session = rs.LatestSession(status.Workspace)
		}
	}
	found := x.matching(x.clean(name))
	if len(found) == 0 || len(found) > maxExplained {
		if _, err = x.one(name); errors.Is(err, fs.ErrNotExist) {
			err = errors.Join(append([]error{err}, rs.traces(query, status, x.clean(name))...)...)
		}
		return nil, status, err
	}
	heedsGlobs := status.Workspace != "" && rs.relevanceIsOn()
	for _, r := range found {
		rank := slices.Index(x.all, r)
		why := Explanation{Listed: Listed{status.Rules[rank], x.nameOf(r)}, File: filepath.Join(r.Scope.Dir(), r.Name)}
		if r.Tier == Disabled {
			why.File += rule.DisabledSuffix
		}
		why.OnTouch = why.Terms.Globs != "" && heedsGlobs
		for _, w := range status.Warnings {
			if w.Name == r.Name && w.Scope == why.Scope && !strings.HasSuffix(w.Cause.Error(), ": "+why.Cause.Error()) {
				why.Warnings = append(why.Warnings, w.Cause)
			}
		}
		if scope, err := rs.scopeOf(Target{Session: session}); session != "" && err == nil && scope.Exists() {
			why.Session, why.Receipt = session, scope.Receipt(why.RuleStatus)
		}
		termsCount := heedsGlobs && why.MovedFrom == "" && why.Tier != "p0"
		why.Remedies = adviser{rs, query, status, rank, why.Listed, termsCount}.remedies()
		explanations = append(explanations, why)
	}
	return explanations, status, nil
}

// traces says where a rule that is missing may have gone.
func (rs *Rules) traces(query Query, status Status, name string) (found []error) {
	say := func(trace error) { found = append(found, message.Indented.With(trace)) }
	stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
	for _, w := range status.Warnings {
		isPlace := filepath.IsAbs(w.Name) || strings.HasPrefix(w.Name, "~") || strings.HasSuffix(w.Name, "/")
		if isPlace || stem != "" && strings.Contains(w.Name, stem) {
			say(message.About.With(disk.Display(w.Name), w.Cause.Map(disk.Display)))
		}
	}
	file := filepath.Join(rs.dir, name)
	if _, err := os.Lstat(file); err == nil && len(found) == 0 && rule.IsName(name) {
		say(message.TakenForNoRule.With(disk.Display(file)))
		return found
	}
	for _, target := range slices.Compact([]Target{{}, query.Target}) {
		scope, _ := rs.scopeOf(target)
		if history, err := rs.History(target, name); err == nil && history.Removed && history.Rule.Scope == scope {
			say(message.WasRemoved.With(rs.commandOn(target, "history", history.Name, "1", "--restore")))
		}
	}
	return found
}

// What a prompt needs beyond its rules' texts, at most: for its frame and closing notice, and for each rule's label.
const frameBytes, labelBytes = 700, 40

// An adviser finds the commands that would put one rule whole into the prompt.
type adviser struct {
	rules      *Rules
	query      Query
	status     Status
	rank       int
	rule       Listed
	termsCount bool // the rule's globs, or its being on request, count in this prompt
}

func (a adviser) remedies() (all []Remedy) {
	r := a.rule
	here := a.status.Workspace != "" && r.Scope != rule.Session
	add := func(purpose message.Kind, args ...string) {
		all = append(all, Remedy{purpose, a.rules.Command(args...)})
	}
	edit := func(purpose message.Kind) { all = append(all, Remedy{purpose, a.command(false, "edit")}) }
	move := func(purpose message.Kind, here bool, to Tier) {
		if to != "" {
			all = append(all, Remedy{purpose, a.command(here, "move", string(to))})
		}
	}
	if a.status.Paused {
		add(message.ToResume, "resume")
	}
	switch summarized := r.State == prompt.Summarized; {
	case r.State == prompt.Included:
	case r.State == prompt.Disabled && here && r.Scope != rule.Workspace:
		move(message.ToEnableHere, true, Enabled)
		if r.MovedFrom == "" {
			move(message.ToEnableEverywhere, false, Enabled)
		}
	case r.State == prompt.Disabled:
		move(message.ToEnable, false, Enabled)
	case r.State == prompt.Unreadable:
		move(message.ToDoWithout, false, Disabled)
	case r.State == prompt.Empty:
		edit(message.ToWrite)
	case r.Terms.Trigger != nil:
		edit(message.ToDropTrigger)
	case r.State == prompt.Dormant, summarized && r.Terms.OnRequest && !r.Terms.Summary && a.termsCount:
		move(message.ToHaveWholeHere, here, a.tierWithRoom())
		edit(message.ToChangeWhen)
	case summarized && r.Terms.Summary:
		edit(message.ToDropSummary)
	case r.Bytes > a.rules.settings().Values.Int("max-rule-bytes") && !r.Terms.Summary:
		add(message.ToAllowLength, "set", "max-rule-bytes", kibibytes(r.Bytes))
		edit(message.ToShorten)
	default:
		move(message.ToPutFirst, here, a.tierWithRoom())
		if budget := kibibytes(a.budgetFor(a.status.Rules[:a.rank+1])); CheckSetting("budget", budget) == nil {
			add(message.ToMakeRoom, "set", "budget", budget)
		}
	}
	return all
}

// command returns a command on the rule: in this workspace, or else in the rule's own scope.
func (a adviser) command(here bool, verb string, rest ...string) string {
	target, name := Target{}, a.rule.Name
	switch {
	case here || a.rule.Scope == rule.Workspace:
		target.For, name = a.status.Workspace, a.rule.UniqueName
		if a.query.For == "." {
			target.For = "."
		}
	case a.rule.Scope == rule.Project:
		target.Project = filepath.Dir(filepath.Dir(a.rule.Rule.Scope.Dir()))
	case a.rule.Scope == rule.Session:
		target.Session = a.query.Session
	}
	return a.rules.commandOn(target, verb, name, rest...)
}

// tierWithRoom returns the lowest tier above the rule's own in which it would be whole, or "".
func (a adviser) tierWithRoom() Tier {
	r := a.rule
	tiers := Tiers()[:slices.Index(Tiers(), r.Tier)]
	// A move here wakes a wider scope's rule. Any other move does so only by making it P0.
	isOwn := r.Scope == rule.Workspace || r.Scope == rule.Session
	if isOwn && a.termsCount && (r.State == prompt.Dormant || r.Terms.OnRequest) {
		tiers = tiers[:1]
	}
	for _, tier := range slices.Backward(tiers) {
		if tier == r.MovedFrom && r.Terms != (Terms{}) {
			continue // to move it back would let its terms count again
		}
		before := slices.DeleteFunc(slices.Clone(a.status.Rules), func(r RuleStatus) bool { return r.Tier > tier })
		if a.budgetFor(before)+wholeSize(r.RuleStatus) <= a.status.Budget {
			return tier
		}
	}
	return ""
}

// budgetFor returns how many bytes a prompt of some rules would take if none were short of room.
func (a adviser) budgetFor(rules []RuleStatus) int {
	bytes := frameBytes
	for _, r := range rules {
		summarizedToFit := r.State == prompt.Summarized && a.status.Overflow == "summarize" && !r.Terms.Summary
		if summarizedToFit || r.State == prompt.Omitted || r.State == prompt.Truncated {
			bytes += wholeSize(r)
		} else {
			bytes += r.Used
		}
	}
	return bytes
}

func wholeSize(r RuleStatus) int {
	bytes := r.Bytes + labelBytes + len(r.Name) + len(r.Terms.Globs)
	if r.Scope == rule.Project {
		bytes += len(r.Rule.Scope.Dir()) + len(r.Name) // its label has its path
	}
	return bytes
}

func kibibytes(bytes int) string { return fmt.Sprintf("%dk", bytes/1024+1) }
