package agent

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/mounts"
	"rulesfs/core/prompt"
)

// Examine looks at the link, the hooks, and the files beside them.
func (a Linked) Examine(e *report.Exam) {
	home, err := a.Home.Dir()
	if err != nil {
		return
	}
	l, connect := link{filepath.Join(home, a.Home.File), e.Rules}, e.Command("connect", a.ID)
	site := Site{home, ProgramFor(e.Rules, a.installedBinary(e.Rules)), e.Rules}
	condition := a.Hooks.Inspect(site)
	level, trouble, mend := a.hookTrouble(site, condition, connect)
	override, overriding := l.neighbour(a.Override)
	switch target, connected := l.target(); {
	case !connected && (condition != Absent || len(l.backups()) > 0):
		e.Add(report.Fault, connect, "%s was connected, but %s is no longer a link to the rules", a.ID, disk.Display(l.path))
	case !connected:
		a.examineUnconnected(e, l, connect)
	case strings.TrimSpace(overriding) != "":
		mend = e.Command("import", "--priority", "p2", override) + " && " + disk.Shell("mv", override, override+".off")
		e.Add(report.Fault, mend, "%s reads %s in place of the rules", a.ID, disk.Display(override))
	case !core.IsP0File(target):
		a.examineLinkAlone(e, l, trouble, mend)
	case target != core.P0File(e.Rules):
		e.Add(report.Fault, connect, "%s reads the P0 rules of another rules or state directory, %s", a.ID, disk.Display(target))
	case level == report.Fault:
		e.Add(report.Fault, connect, "%s gets only the global P0 rules, since %s", a.ID, trouble)
	case !exists(target):
		e.Add(report.Fault, connect, "%s would get no P0 rules if its hook failed, since %s is missing", a.ID, disk.Display(target))
	case level == report.Note:
		e.Add(report.Note, connect, "%s may not get all of its rules at once, since %s", a.ID, trouble)
	default:
		e.Add(report.OK, "", "%s gets the P0 rules from %s, and the rest from its hook", a.ID, disk.Display(l.path))
	}
}

// examineUnconnected finds an agent that the user takes to be served, or that another's connection has deprived.
func (a Linked) examineUnconnected(e *report.Exam, l link, connect string) {
	if stray, found := a.stray(e.Rules); found {
		e.Add(report.Fault, connect, "%s gets no rules, since it reads %s and the link is at %s", a.ID, disk.Display(l.path), disk.Display(stray.path))
		return
	}
	if !exists(l.path) && a.Fallback != nil && a.Resides() {
		l.path = a.Fallback()
	}
	if l.path != "" && core.IsP0File(mounts.Resolve(l.path)) {
		e.Add(report.Fault, connect, "%s reads %s, which has only the global P0 rules, and has no hook to bring the rest", a.ID, disk.Display(l.path))
	}
}

func (a Linked) installedBinary(rules *core.Rules) string {
	if recorded, _ := os.ReadFile(a.binaryRecord(rules)); len(recorded) > 0 {
		return string(recorded)
	}
	binary, _ := disk.Binary()
	return cmp.Or(binary, "rulesfs")
}

// hookTrouble says why the hooks would not do all of their work. mend is "" if only the user can.
func (a Linked) hookTrouble(site Site, condition Condition, connect string) (level report.Level, trouble, mend string) {
	switch {
	case condition == Absent:
		return report.Fault, "its hook is not installed", connect
	case condition == Broken:
		return report.Fault, "its hook is damaged, or runs another rulesfs or other rules", connect
	case !report.Runnable(site.Program.Binary):
		return report.Fault, "its hook runs " + disk.Display(site.Program.Binary) + ", which is gone", connect
	case a.obstacle(site) != "":
		return report.Fault, a.obstacle(site), ""
	case condition == Outdated:
		return report.Note, "its hook was edited, is for another budget, or is old and could not be rewritten", connect
	}
	return report.OK, "", ""
}

// examineLinkAlone is for a global file that holds the whole global prompt.
func (a Linked) examineLinkAlone(e *report.Exam, l link, trouble, mend string) {
	connect := e.Command("connect", a.ID)
	ExamineLink(e, a.ID, l.path, connect)
	if trouble == "" {
		e.Add(report.Note, connect, "%s's hook can run now, so that file need no longer hold every global rule", a.ID)
		return
	}
	e.Add(report.Note, mend, "%s gets only the global rules, since %s", a.ID, trouble)
	if _, settings := l.neighbour(a.HookSettings); !runsHook(settings) {
		NoteMissedTriggers(e, a.ID, mend)
	}
	prompt, _ := e.Rules.Global().Prompt(core.View{})
	_, entries := core.SplitPrompt(prompt.Text)
	var garbled []string
	for _, entry := range entries {
		if a.Garbles != nil && entry.Name != "" && a.Garbles(entry.Text) {
			garbled = append(garbled, entry.Name)
		}
	}
	if len(garbled) > 0 {
		e.Add(report.Fault, mend, "%s drops an @word or an HTML comment from these rules, until its hook brings them: %s", a.ID, message.NameList(garbled))
	}
}

// ExamineLink says what the named agent gets through a link to a rendered file.
func ExamineLink(e *report.Exam, name, path, mend string) {
	target := mounts.Resolve(path)
	dir := filepath.Dir(target)
	switch health := mounts.HealthOf(dir); {
	case dir != core.MountpointOf(e.Rules):
		e.Add(report.Fault, mend, "%s reads %s, which is not where these rules are mounted", name, disk.Display(target))
	case health == mounts.Dead || health == mounts.Silent:
		e.Add(report.Fault, "", "%s gets no rules until the mount is mended", name)
	case health == mounts.Absent && !exists(target):
		e.Add(report.Fault, e.Command("mount", dir), "%s gets no rules, since %s is missing", name, disk.Display(target))
	default:
		e.Add(report.OK, "", "%s reads the rules through %s", name, disk.Display(path))
	}
}

// NoteMissedTriggers names the rules that a link cannot carry.
func NoteMissedTriggers(e *report.Exam, name, mend string) {
	if triggers := report.InState(e.Status, prompt.Dormant); len(triggers) > 0 {
		e.Add(report.Note, mend, "%s never gets these triggers, which need a plugin or a hook: %s", name, message.NameList(triggers))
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
