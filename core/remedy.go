package core

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
)

// A Remedy is a command, and what it is for.
type Remedy struct {
	Purpose message.Kind
	Command string
}

// What a prompt needs beyond its rules' texts, at most: for its frame and closing notice, and for each rule's label.
const frameBytes, labelBytes = 700, 40

// An adviser finds the commands that would put one rule whole into the prompt.
type adviser struct {
	*Rules
	view   Query
	status Status
	rank   int
	why    Explanation
}

func (a adviser) remedies() (all []Remedy) {
	add := func(purpose message.Kind, args ...string) {
		if args != nil {
			all = append(all, Remedy{purpose, a.Command(args...)})
		}
	}
	if a.status.Paused {
		add(message.ToResume, "resume")
	}
	why, here := a.why, a.status.Workspace != "" && a.why.Scope != rule.Session
	switch {
	case why.State == prompt.Included:
	case why.State == prompt.Disabled && here && why.Scope != rule.Workspace:
		add(message.ToEnableHere, a.command("move", true, string(Enabled))...)
		if why.MovedFrom == "" {
			add(message.ToEnableEverywhere, a.command("move", false, string(Enabled))...)
		}
	case why.State == prompt.Disabled:
		add(message.ToEnable, a.command("move", false, string(Enabled))...)
	case why.State == prompt.Unreadable:
		add(message.ToDoWithout, a.command("move", false, string(Disabled))...)
	case why.State == prompt.Empty:
		add(message.ToWrite, a.command("edit", false)...)
	case why.Terms.Trigger != nil:
		add(message.ToDropTrigger, a.command("edit", false)...)
	case why.State == prompt.Dormant, why.State == prompt.Summarized && why.Terms.OnRequest && !why.Terms.Summary && a.heedsTerms():
		if tier, found := a.tierWithRoom(); found {
			add(message.ToHaveWholeHere, a.command("move", here, string(tier))...)
		}
		add(message.ToChangeWhen, a.command("edit", false)...)
	case why.Terms.Summary && why.State == prompt.Summarized:
		add(message.ToDropSummary, a.command("edit", false)...)
	case why.Bytes > a.maxRuleBytes() && !why.Terms.Summary:
		add(message.ToAllowLength, "set", "max-rule-bytes", kibibytes(why.Bytes))
		add(message.ToShorten, a.command("edit", false)...)
	default:
		if tier, found := a.tierWithRoom(); found {
			add(message.ToPutFirst, a.command("move", here, string(tier))...)
		}
		if budget := kibibytes(frameBytes + a.need(a.status.Rules[:a.rank+1]...)); CheckSetting("budget", budget) == nil {
			add(message.ToMakeRoom, "set", "budget", budget)
		}
	}
	return all
}

// heedsTerms reports whether the rule's globs, or its being on request, count in this prompt.
func (a adviser) heedsTerms() bool {
	return a.heedsGlobs(a.status) && a.why.MovedFrom == "" && a.why.Tier != "p0"
}

func (a adviser) maxRuleBytes() int {
	value, _ := a.Setting("max-rule-bytes")
	n, _ := strconv.Atoi(value)
	return n
}

// tierWithRoom returns the lowest tier above the rule's own in which it would be whole.
func (a adviser) tierWithRoom() (Tier, bool) {
	tiers := Tiers()[:slices.Index(Tiers(), a.why.Tier)]
	// A move here wakes a wider scope's rule. Any other move does so only by making it P0.
	if isOwn := a.why.Scope == rule.Workspace || a.why.Scope == rule.Session; isOwn && a.heedsTerms() && (a.why.State == prompt.Dormant || a.why.Terms.OnRequest) {
		tiers = tiers[:1]
	}
	for _, tier := range slices.Backward(tiers) {
		if tier == a.why.MovedFrom && a.why.Terms != (Terms{}) {
			continue // to move it back would let its terms count again
		}
		before := slices.DeleteFunc(slices.Clone(a.status.Rules), func(r RuleStatus) bool { return r.Tier > tier })
		if frameBytes+a.need(before...)+whole(a.why.RuleStatus) <= a.status.Budget {
			return tier, true
		}
	}
	return "", false
}

// need returns how many bytes some rules would take if none were short of room.
func (a adviser) need(rules ...RuleStatus) (bytes int) {
	for _, r := range rules {
		switch r.State {
		case prompt.Omitted, prompt.Truncated:
			bytes += whole(r)
		case prompt.Summarized:
			if a.status.Overflow == "summarize" && !r.Terms.Summary {
				bytes += whole(r)
				continue
			}
			fallthrough
		default:
			bytes += r.Used
		}
	}
	return bytes
}

func whole(r RuleStatus) int {
	bytes := r.Bytes + labelBytes + len(r.Name) + len(r.Terms.Globs)
	if r.Scope == rule.Project {
		bytes += len(r.Rule.Scope.Dir()) + len(r.Name) // its label has its path
	}
	return bytes
}

func kibibytes(bytes int) string { return fmt.Sprintf("%dk", bytes/1024+1) }

// command returns the arguments of a verb for the rule: in this workspace, or else in its own scope.
func (a adviser) command(verb string, here bool, rest ...string) []string {
	target, name := Target{}, a.why.Name
	switch scope := a.why.Rule.Scope; {
	case here || a.why.Scope == rule.Workspace:
		target.For, name = a.status.Workspace, a.why.UniqueName
		if a.view.For == "." {
			target.For = "."
		}
	case a.why.Scope == rule.Project:
		target.Project = filepath.Dir(filepath.Dir(scope.Dir()))
	case a.why.Scope == rule.Session:
		target.Session = a.view.Session
	}
	return slices.Concat([]string{verb}, target.flags(), []string{operand(name)}, rest)
}

// flags returns what stands for the Target on a command line.
func (t Target) flags() (args []string) {
	for _, flag := range [][]string{{"--for", t.For}, {"--project", t.Project}, {"--session", t.Session}} {
		if flag[1] != "" {
			args = append(args, flag...)
		}
	}
	return args
}

// operand keeps a name from being taken for a flag.
func operand(name string) string {
	if strings.HasPrefix(name, "-") {
		return "./" + name
	}
	return name
}
