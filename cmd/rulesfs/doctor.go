package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/daemon"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/mounts"
)

func doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Say what is wrong, and the command that mends it",
		Long: `Look at the rules, FUSE, the mount, the service and each agent. It mends nothing, though like any
command it first refreshes the plugins and hooks that an older rulesfs wrote.
Exit with 1 if there is a fault, which means that an agent lacks rules or has the wrong ones,
or that a change would be lost.`,
		Args: cobra.NoArgs,
		RunE: run((*call).doctor),
	}
}

func (c *call) doctor([]string) error {
	e, err := report.NewExam(c.rules)
	if err == nil {
		err = checkRules(e)
	}
	if errors.Is(err, fs.ErrNotExist) {
		e.Add(report.Fault, disk.Shell("mkdir", "-p", c.rules.Dir()), "%v", err)
	} else if err != nil {
		e.Add(report.Fault, "", "%v", err)
	}
	checkStorage(e)
	checkProject(e)
	checkWorkspaces(e)
	checkMount(e)
	checkService(e)
	checkAgents(e)
	checkExposure(e)
	faults := 0
	for _, f := range e.Findings {
		printFinding(os.Stdout, f)
		if f.Level == report.Fault {
			faults++
		}
	}
	if faults > 0 {
		return fmt.Errorf("found %s", message.Count(faults, "fault"))
	}
	return nil
}

func printFinding(out *os.File, f report.Finding) {
	colors := map[report.Level]report.Color{report.OK: report.Green, report.Note: report.Yellow, report.Fault: report.Red}
	fmt.Fprintln(out, report.StyleOf(out).Paint(colors[f.Level], fmt.Sprintf("%-5s", f.Level)), f.Text)
	if f.Mend != "" {
		fmt.Fprintln(out, "        $", f.Mend)
	}
}

// checkRules judges by the prompt that an agent in the working directory receives.
func checkRules(e *report.Exam) error {
	outlook, err := e.Rules.OutlookOf(core.Target{})
	if err != nil {
		return err
	}
	here, dir := outlook.Received, disk.Display(e.Rules.Dir())
	if len(here.Rules) == 0 {
		e.Add(report.Note, e.Command("add", "Answer briefly."), "there are no rules in %s yet", dir)
	} else {
		e.Add(report.OK, "", "%s in %s; the prompt%s takes %d of %d bytes",
			message.Rules(len(outlook.Own.Rules)), dir, report.Within(here), here.Used, here.Budget)
	}
	if here.Paused {
		e.Add(report.Fault, e.Command("resume"), "the rules are paused, so no agent gets any")
	}
	if checkPasses(e, core.View{For: e.WorkDir}, "check", "--for", ".") && here.Workspace != "" {
		checkPasses(e, core.View{}, "check") // a rule that is switched off here still counts elsewhere
	}
	statusHere := e.Command("status", "--for", ".")
	if names := report.OverBudget(here); len(names) > 0 {
		e.Add(report.Note, statusHere, "cut or omitted for budget%s: %s", report.Within(here), message.Names(names))
	}
	if unfit := len(report.OverBudget(outlook.Own)); unfit > 0 && outlook.LeftOutElsewhere() {
		e.Add(report.Note, e.Command("status"),
			"the global prompt, which an agent gets in your home directory or with no hook, lacks room for %s",
			message.Rules(unfit))
	}
	if n := len(here.Warnings); n > 0 {
		e.Add(report.Note, statusHere, "status has %s", message.Count(n, "warning"))
	} else if n := len(outlook.Own.Warnings); n > 0 {
		e.Add(report.Note, e.Command("status"), "status has %s", message.Count(n, "warning"))
	}
	return nil
}

// checkPasses adds a fault unless `rulesfs check` passes for a view.
func checkPasses(e *report.Exam, view core.View, mend ...string) bool {
	findings, _ := e.Rules.Global().Check(view)
	var files []string
	for _, f := range findings {
		if f.Serious {
			files = append(files, f.File)
		}
	}
	if len(files) > 0 {
		e.Add(report.Fault, e.Command(mend...), "unreadable, or P0 and not whole in the prompt: %s", message.Names(files))
	}
	return len(files) == 0
}

// checkStorage finds a rules or state directory that could not take a save, and a state directory that went from
// under a mount, whether or not the daemon has made it anew.
func checkStorage(e *report.Exam) {
	rules, state := e.Rules.Dir(), e.Rules.StateDir()
	for _, err := range e.Rules.CheckStorage() {
		switch {
		case errors.Is(err, fs.ErrNotExist): // named already, as the reason why the rules cannot be read
		case errors.Is(err, fs.ErrPermission):
			e.Add(report.Fault, disk.Shell("chmod", "u+w", rules, state), "%v", err)
		case errors.Is(err, syscall.EROFS):
			e.Add(report.Fault, "", "%v; mount its disk read-write, or name another place with --rules or XDG_STATE_HOME", err)
		default:
			e.Add(report.Fault, disk.Shell("df", "-h", rules, state), "%v; make room on its disk", err)
		}
	}
	dir := core.MountpointOf(e.Rules)
	mend := e.Command("mount", dir)
	_, mounted := core.Serving(e.Rules)
	if mounted {
		mend = e.Command("unmount", dir) + " && " + mend
	}
	if daemon.StateWasDeleted(e.Rules) {
		e.Add(report.Fault, mend, "the state directory %s was deleted under the mount, "+
			"and with it history, session rules and trust; trust your projects again", disk.Display(state))
	} else if mounted && !daemon.EverRan(e.Rules) {
		e.Add(report.Fault, mend, "the state directory %s was deleted or cannot be written, "+
			"or the mount has another XDG_STATE_HOME than this shell", disk.Display(state))
	}
}

func checkProject(e *report.Exam) {
	if p, found := e.Rules.ProjectOf(e.WorkDir); found && p.Trusted {
		e.Add(report.OK, "", "this project, %s, is trusted", disk.Display(p.Root))
	} else if found {
		e.Add(report.Note, e.Command("trust", p.Root),
			"this project has rules in %s that are not used; read them before you trust them", disk.Display(p.RulesDir()))
	}
}

// checkWorkspaces finds private rules that a moved repository has left behind.
func checkWorkspaces(e *report.Exam) {
	for _, name := range e.Rules.Workspaces() {
		scope, err := e.Rules.ScopeAt(path.Join("workspaces", name))
		if err != nil {
			continue
		}
		rules := 0
		for _, tier := range core.Tiers() {
			rules += len(scope.List(tier))
		}
		if rules == 0 {
			continue
		}
		if _, err := disk.TimedStat(time.Second, scope.Root()); errors.Is(err, fs.ErrNotExist) {
			e.Add(report.Note, e.Command("import", "--for", ".", "--tree", scope.Dir()), "the workspace %s is gone, "+
				"and had %s of its own (%s in the mount); if it has moved, take them along from its new place",
				disk.Display(scope.Root()), message.Rules(rules), disk.Display(filepath.FromSlash(scope.MountPath())))
		}
	}
}

func checkMount(e *report.Exam) {
	dir, _ := core.ChooseMountpoint(e.Rules, "")
	shown, mount := disk.Display(dir), e.Command("mount", dir)
	remount := e.Command("unmount", dir) + " && " + mount
	m, _ := mounts.At(dir)
	switch health := mounts.HealthOf(dir); {
	case health == mounts.Dead:
		log := disk.Display(core.LogPath(e.Rules))
		e.Add(report.Fault, mount, "the mount at %s is dead, so links to it fail; the log is %s", shown, log)
	case health == mounts.Silent:
		who := "its daemon"
		if pid := daemon.Process(e.Rules); pid > 0 {
			who += fmt.Sprintf(" (process %d)", pid)
		}
		e.Add(report.Fault, remount, "the mount at %s does not answer; %s may be stopped", shown, who)
	case health != mounts.Live:
		checkUnmounted(e, dir, mount)
	case !m.Serves(e.Rules.Dir()):
		e.Add(report.Fault, remount, "the mount at %s serves other rules, %s", shown, disk.Display(m.RulesDir))
	case core.MountDiverges(e.Rules):
		e.Add(report.Fault, remount, "the mount at %s serves another prompt than this shell renders; "+
			"it has other RULESFS_* variables, or its status.md names a rule that is still open", shown)
	default:
		e.Add(report.OK, "", "mounted at %s", shown)
	}
}

func checkUnmounted(e *report.Exam, dir, mend string) {
	path, hasCopy := core.ExposedCopy(e.Rules)
	if err := mounts.CheckFUSE(); err != nil {
		e.Add(report.Note, "", "mounting is not possible: %v", err)
		mend = ""
		if hasCopy {
			mend = e.Command("render", "--watch", "-o", path)
		}
	}
	if core.CopyIsStale(e.Rules) {
		e.Add(report.Fault, mend, "nothing is mounted, and the copy at %s is out of date", disk.Display(path))
	} else {
		e.Add(report.Note, mend,
			"nothing is mounted at %s, so links to it miss edits made straight in the rules directory", disk.Display(dir))
	}
}

func checkService(e *report.Exam) {
	unit, _ := daemon.LocateUnit()
	switch binary, mend := unit.Binary(), e.Command("service", "install"); {
	case binary == "":
	case !report.Runnable(binary):
		e.Add(report.Fault, mend, "the login service runs %s, which is gone", disk.Display(binary))
	case !unit.Mounts(e.Rules):
		e.Add(report.Fault, mend, "the login service is disabled, or mounts other rules or at another place")
	default:
		e.Add(report.OK, "", "the login service is installed")
	}
}

func checkAgents(e *report.Exam) {
	before := len(e.Findings)
	for _, a := range allAgents {
		a.Examine(e)
	}
	if len(e.Findings) == before {
		e.Add(report.Note, e.Command("connect", allAgents[0].Name()), "no agent is connected")
	}
}

// checkExposure finds rules inside the places where an agent's sandbox lets it write.
func checkExposure(e *report.Exam) {
	for _, dir := range []string{disk.Resolve(e.Rules.Dir()), core.MountpointOf(e.Rules)} {
		switch shown := disk.Display(dir); {
		case dir == "":
		case disk.InTemp(dir):
			e.Add(report.Note, "",
				"an agent could rewrite its rules, since %s is under the temporary directory; keep them elsewhere", shown)
		case disk.Within(disk.Resolve(e.WorkDir), dir):
			e.Add(report.Note, "",
				"an agent started in this directory could rewrite its rules in %s; start agents inside a project", shown)
		}
	}
}
