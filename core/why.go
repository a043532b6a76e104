package core

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// An Explanation is what becomes of one rule in a view.
type Explanation struct {
	Listed
	OnTouch  bool   // a tool call that names a matching file brings what the prompt lacks of it
	File     string // on disk
	Warnings []*message.Message
	Remedies []Remedy // each would change its fate by itself

	Session string // the view's, or else the latest in its workspace; "" for none
	Receipt Receipt
}

// Why explains the rule that a name stands for, or each of a few that it could. It also returns the view's status.
// If there is no such rule, the error says what is known of the name.
func (rs *Rules) Why(view Query, name string) ([]Explanation, Status, error) {
	const maxExplained = 5
	status, err := rs.Status(view)
	if err != nil {
		return nil, status, err
	}
	x := rs.indexOf(rs.Global(), entriesOf(status))
	if status.Workspace != "" {
		x.place = disk.Display(status.Workspace)
	}
	found := x.rules(x.clean(name))
	if len(found) == 0 || len(found) > maxExplained {
		if _, err = x.one(name); errors.Is(err, fs.ErrNotExist) {
			err = errors.Join(append([]error{err}, rs.traces(view, status, x.clean(name))...)...)
		}
		return nil, status, err
	}
	session := view.Session
	if session == "" && status.Workspace != "" {
		session = rs.LatestSession(status.Workspace)
	}
	var explanations []Explanation
	for _, e := range found {
		rank := slices.Index(x.entries, e)
		why := Explanation{Listed: Listed{status.Rules[rank], x.nameOf(e)}, File: filepath.Join(e.Scope.Dir(), e.Name)}
		if e.Tier == Disabled {
			why.File += ".disabled"
		}
		why.OnTouch = why.Terms.Globs != "" && rs.heedsGlobs(status)
		for _, w := range status.Warnings {
			if w.Name == e.Name && w.Scope == e.kind && !strings.HasSuffix(w.Cause.Error(), ": "+why.Cause.Error()) {
				why.Warnings = append(why.Warnings, w.Cause)
			}
		}
		if scope := rs.scopeOrNil(Target{Session: session}); session != "" && scope != nil && scope.Exists() {
			why.Session, why.Receipt = session, scope.Receipt(why.RuleStatus)
		}
		why.Remedies = adviser{rs, view, status, rank, why}.remedies()
		explanations = append(explanations, why)
	}
	return explanations, status, nil
}

func (rs *Rules) heedsGlobs(status Status) bool {
	return status.Workspace != "" && rs.relevanceIsOn()
}

// traces says where a rule that is missing may have gone.
func (rs *Rules) traces(view Query, status Status, name string) (found []error) {
	say := func(trace error) { found = append(found, message.Indented.With(trace)) }
	stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
	for _, w := range status.Warnings {
		isPlace := filepath.IsAbs(w.Name) || strings.HasPrefix(w.Name, "~") || strings.HasSuffix(w.Name, "/")
		if isPlace || stem != "" && strings.Contains(w.Name, stem) {
			say(message.About.With(disk.Display(w.Name), w.Cause.Map(disk.Display)))
		}
	}
	file := filepath.Join(rs.Dir(), name)
	if _, err := os.Lstat(file); err == nil && len(found) == 0 && rule.IsName(name) {
		say(message.TakenForNoRule.With(disk.Display(file)))
		return found
	}
	for _, target := range slices.Compact([]Target{{}, view.Target}) {
		if history, err := rs.History(target, name); err == nil && history.Removed && history.Rule.Scope == rs.scopeOrNil(target) {
			say(message.WasRemoved.With(rs.Command(slices.Concat([]string{"history"}, target.flags(), []string{operand(history.Name), "1", "--restore"})...)))
		}
	}
	return found
}

func (rs *Rules) scopeOrNil(target Target) *Scope {
	scope, _ := rs.scopeOf(target)
	return scope
}
