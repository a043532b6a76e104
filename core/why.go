package core

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
)

// An Explanation is what becomes of one rule in a prompt.
type Explanation struct {
	Listed
	Status Status // of that prompt

	rules *Rules
	query Query
	rank  int
}

// Why explains the rule that a name stands for, or each of a few that it could.
// If there is no such rule, the error says what is known of the name.
func (rs *Rules) Why(query Query, name string) (explanations []Explanation, err error) {
	const maxExplained = 5
	status, err := rs.Status(query)
	if err != nil {
		return nil, err
	}
	x := rs.global.index(status.namedRules())
	x.place = cmp.Or(status.Workspace, x.place)
	found := x.matching(x.clean(name))
	if len(found) == 0 || len(found) > maxExplained {
		if _, err = x.one(name); errors.Is(err, fs.ErrNotExist) {
			err = errors.Join(append([]error{err}, rs.traces(query, status, x.clean(name))...)...)
		}
		return nil, err
	}
	for _, r := range found {
		rank := slices.Index(x.all, r)
		explanations = append(explanations, Explanation{Listed{status.Rules[rank], x.nameOf(r)}, status, rs, query, rank})
	}
	return explanations, nil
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

// Details says, a line for each, what the agent gets of the rule, what is wrong with it, and what would help.
func (e Explanation) Details() []error {
	lines := []error{e.outcome()}
	if e.Guards != nil && e.State != prompt.Disabled && !e.Status.Paused {
		lines = append(lines, message.Enforces.With(message.Inline(e.Terms.Enforces)))
		onCommands := len(e.Guards[string(rule.DenyCommand)])+len(e.Guards[string(rule.AskCommand)]) > 0
		if onCommands && e.State == prompt.Dormant && (e.Terms.Trigger == nil || e.Terms.Unused) {
			lines = append(lines, message.CommandsAsleep)
		}
	}
	if receipt := e.receipt(); receipt != nil {
		lines = append(lines, receipt)
	}
	if e.MovedFrom != "" {
		lines = append(lines, message.MovedInWorkspace.With(e.MovedFrom))
	}
	for _, w := range e.Status.Warnings {
		if w.Name == e.Name && w.Scope == e.Scope && !strings.HasSuffix(w.Cause.Error(), ": "+e.Cause.Error()) {
			lines = append(lines, message.ItsWarning.With(w.Cause.Map(disk.Display)))
		}
	}
	_, at := e.Rule.Saves()
	file := filepath.Join(at.In.Dir, at.File())
	if r := at.In.Peek(at.File()).Rule; r != nil {
		file = cmp.Or(r.Kept, file)
	}
	return slices.Concat(lines, []error{message.ItsFileIs.With(disk.Display(file))}, e.remedies())
}

// heedsGlobs reports whether a rule's globs decide anything in this prompt.
func (e Explanation) heedsGlobs() bool { return e.Status.Workspace != "" && e.rules.relevanceIsOn() }

// outcome says what the agent gets of a rule.
func (e Explanation) outcome() error {
	gets := map[prompt.State]error{
		prompt.Included:   message.GetsAll.With(e.Bytes),
		prompt.Truncated:  message.GetsStart.With(e.Bytes),
		prompt.Summarized: message.GetsOneLine,
		prompt.Omitted:    message.GetsNoRoom.With(e.Bytes, e.Status.Budget),
	}[e.State]
	switch {
	case e.Status.Paused:
		return message.GetsNoRules
	case e.State == prompt.Dormant && e.Terms.Unused && e.Terms.Trigger == nil:
		return message.GetsOnceUsed
	case e.State == prompt.Dormant && e.Terms.Trigger != nil:
		return message.GetsOnTrigger.With(e.Terms.Trigger.Map(disk.Display))
	case e.State == prompt.Dormant:
		return message.GetsOnSuchFile
	case gets == nil:
		return message.GetsNone
	case e.State != prompt.Included && e.Terms.Globs != "" && e.heedsGlobs():
		return message.Lines.With(gets, message.GetsOnGlobs.With(disk.Display(e.Terms.Globs)))
	case e.State.LeftOut() && e.Terms.Uses != "" && e.termsCount():
		return message.Lines.With(gets, message.GetsOnUsingFile.With(disk.Display(e.Terms.Uses)))
	}
	return gets
}

// receipt says what a real session got: the Query's, or else the latest in its workspace. It is nil if there is none.
func (e Explanation) receipt() *message.Message {
	id := e.query.Session
	if id == "" && e.Status.Workspace != "" {
		id = e.rules.LatestSession(e.Status.Workspace)
	}
	scope, _ := e.rules.Session(id)
	if scope == nil || !scope.Exists() {
		return nil
	}
	r, id := scope.Receipt(e.RuleStatus), disk.Display(id)
	session := message.SessionNamed.With(id)
	if r.Agent != "" {
		session = message.SessionOfAgent.With(id, disk.Display(r.Agent), r.LastUsed.Local().Format(time.DateTime))
	}
	var form *message.Message
	if r.State != prompt.Included {
		form = message.GotInState.With(message.Term(r.State))
	}
	occasion := message.GotInPrompt.With()
	if r.Tool != "" {
		occasion = message.GotOnCall.With(disk.Display(r.Tool))
	}
	if r.Path != "" {
		occasion = message.GotForFile.With(occasion, disk.Display(r.Path))
	}
	switch given := r.Given.Local().Format(time.DateTime); {
	case r.Outdated:
		return message.SessionGotOlder.With(session, form, occasion, given)
	case !r.Given.IsZero():
		return message.SessionGotIt.With(session, form, occasion, given)
	case r.Incomplete:
		return message.SessionUnrecorded.With(session)
	}
	return message.SessionLacksIt.With(session)
}
