package linked

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/engine"
	"rulesfs/cmd/rulesfs/internal/exam"
	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/cmd/rulesfs/internal/words"
	"rulesfs/core"
)

// Examine looks at the link, the hooks, and the files beside them.
func (a Agent) Examine(e *exam.Exam) {
	home, err := a.Home.Dir()
	if err != nil {
		return
	}
	l, connect := link{filepath.Join(home, a.Home.File), e.Store}, e.Command("connect", a.ID)
	site := Site{home, agent.ProgramFor(e.Store, a.installedBinary(e.Store)), e.Store}
	condition := a.Hooks.Inspect(site)
	level, trouble, mend := a.hookTrouble(site, condition, connect)
	override, overriding := l.neighbour(a.Override)
	switch target, connected := l.target(); {
	case !connected && (condition != Absent || len(l.backups()) > 0):
		e.Add(exam.Fault, connect, "%s was connected, but %s is no longer a link to the rules", a.ID, core.DisplayPath(l.path))
	case !connected:
		a.examineUnconnected(e, l, connect)
	case strings.TrimSpace(overriding) != "":
		mend = e.Command("import", "--priority", "p2", override) + " && " + paths.Shell("mv", override, override+".off")
		e.Add(exam.Fault, mend, "%s reads %s in place of the rules", a.ID, core.DisplayPath(override))
	case !engine.IsP0File(target):
		a.examineLinkAlone(e, l, trouble, mend)
	case target != engine.P0File(e.Store):
		e.Add(exam.Fault, connect, "%s reads the P0 rules of another rules or state directory, %s", a.ID, core.DisplayPath(target))
	case level == exam.Fault:
		e.Add(exam.Fault, connect, "%s gets only the global P0 rules, since %s", a.ID, trouble)
	case !exists(target):
		e.Add(exam.Fault, connect, "%s would get no P0 rules if its hook failed, since %s is missing", a.ID, core.DisplayPath(target))
	case level == exam.Note:
		e.Add(exam.Note, connect, "%s may not get all of its rules at once, since %s", a.ID, trouble)
	default:
		e.Add(exam.OK, "", "%s gets the P0 rules from %s, and the rest from its hook", a.ID, core.DisplayPath(l.path))
	}
}

// examineUnconnected finds an agent that the user takes to be served, or that another's connection has deprived.
func (a Agent) examineUnconnected(e *exam.Exam, l link, connect string) {
	if stray, found := a.stray(e.Store); found {
		e.Add(exam.Fault, connect, "%s gets no rules, since it reads %s and the link is at %s", a.ID, core.DisplayPath(l.path), core.DisplayPath(stray.path))
		return
	}
	if !exists(l.path) && a.Fallback != nil && a.Resides() {
		l.path = a.Fallback()
	}
	if l.path != "" && engine.IsP0File(mountpoint.Resolve(l.path)) {
		e.Add(exam.Fault, connect, "%s reads %s, which has only the global P0 rules, and has no hook to bring the rest", a.ID, core.DisplayPath(l.path))
	}
}

func (a Agent) installedBinary(store *core.Store) string {
	if recorded, _ := os.ReadFile(a.binaryRecord(store)); len(recorded) > 0 {
		return string(recorded)
	}
	binary, _ := paths.Binary()
	return cmp.Or(binary, "rulesfs")
}

// hookTrouble says why the hooks would not do all of their work. mend is "" if only the user can.
func (a Agent) hookTrouble(site Site, condition Condition, connect string) (level exam.Level, trouble, mend string) {
	switch {
	case condition == Absent:
		return exam.Fault, "its hook is not installed", connect
	case condition == Broken:
		return exam.Fault, "its hook is damaged, or runs another rulesfs or other rules", connect
	case !exam.Runnable(site.Program.Binary):
		return exam.Fault, "its hook runs " + core.DisplayPath(site.Program.Binary) + ", which is gone", connect
	case a.obstacle(site) != "":
		return exam.Fault, a.obstacle(site), ""
	case condition == Outdated:
		return exam.Note, "its hook was edited, is for another budget, or is old and could not be rewritten", connect
	}
	return exam.OK, "", ""
}

// examineLinkAlone is for a global file that holds the whole global prompt.
func (a Agent) examineLinkAlone(e *exam.Exam, l link, trouble, mend string) {
	connect := e.Command("connect", a.ID)
	ExamineLink(e, a.ID, l.path, connect)
	if trouble == "" {
		e.Add(exam.Note, connect, "%s's hook can run now, so that file need no longer hold every global rule", a.ID)
		return
	}
	e.Add(exam.Note, mend, "%s gets only the global rules, since %s", a.ID, trouble)
	if _, settings := l.neighbour(a.HookSettings); !runsHook(settings) {
		NoteMissedTriggers(e, a.ID, mend)
	}
	prompt, _ := e.Store.Global().Prompt(core.View{})
	_, entries := core.SplitPrompt(prompt.Text)
	var garbled []string
	for _, entry := range entries {
		if a.Garbles != nil && entry.Name != "" && a.Garbles(entry.Text) {
			garbled = append(garbled, entry.Name)
		}
	}
	if len(garbled) > 0 {
		e.Add(exam.Fault, mend, "%s drops an @word or an HTML comment from these rules, until its hook brings them: %s", a.ID, words.Names(garbled))
	}
}

// ExamineLink says what the named agent gets through a link to a rendered file.
func ExamineLink(e *exam.Exam, name, path, mend string) {
	target := mountpoint.Resolve(path)
	dir := filepath.Dir(target)
	switch health := mountpoint.HealthOf(dir); {
	case dir != mountpoint.Of(e.Store):
		e.Add(exam.Fault, mend, "%s reads %s, which is not where these rules are mounted", name, core.DisplayPath(target))
	case health == mountpoint.Dead || health == mountpoint.Silent:
		e.Add(exam.Fault, "", "%s gets no rules until the mount is mended", name)
	case health == mountpoint.Absent && !exists(target):
		e.Add(exam.Fault, e.Command("mount", dir), "%s gets no rules, since %s is missing", name, core.DisplayPath(target))
	default:
		e.Add(exam.OK, "", "%s reads the rules through %s", name, core.DisplayPath(path))
	}
}

// NoteMissedTriggers names the rules that a link cannot carry.
func NoteMissedTriggers(e *exam.Exam, name, mend string) {
	if triggers := report.InState(e.Status, "dormant"); len(triggers) > 0 {
		e.Add(exam.Note, mend, "%s never gets these triggers, which need a plugin or a hook: %s", name, words.Names(triggers))
	}
}

// neighbour reads a file beside the link. One that is missing, or has no name, has no text.
func (l link) neighbour(name string) (path, text string) {
	if name == "" {
		return "", ""
	}
	path = filepath.Join(filepath.Dir(l.path), name)
	data, _ := os.ReadFile(path)
	return path, string(data)
}

func runsHook(settings string) bool {
	for line := range strings.Lines(settings) {
		if _, rest, _ := strings.Cut(line, "rulesfs"); strings.Contains(rest, " hook") {
			return true
		}
	}
	return false
}
