// Package doctor looks at what is really there, and gives the command that mends each fault.
package doctor

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"slices"

	"rulesfs/cmd/rulesfs/internal/daemon"
	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/cmd/rulesfs/internal/service"
	"rulesfs/core"
)

// A Level is how much a Finding matters.
type Level string

// The levels. A Fault means that an agent lacks rules, or has the wrong ones.
const (
	OK    Level = "ok"
	Note  Level = "note"
	Fault Level = "fault"
)

// A Finding is one thing that was looked at.
type Finding struct {
	Level Level
	Text  string
	Mend  string // a command, or ""
}

// Print writes the findings, and returns how many are faults.
func Print(w io.Writer, findings []Finding, style report.Style) (faults int) {
	colors := map[Level]report.Color{OK: report.Green, Note: report.Yellow, Fault: report.Red}
	for _, f := range findings {
		fmt.Fprintf(w, "%s %s\n", style.Paint(colors[f.Level], fmt.Sprintf("%-5s", f.Level)), f.Text)
		if f.Mend != "" {
			fmt.Fprintf(w, "        $ %s\n", f.Mend)
		}
		if f.Level == Fault {
			faults++
		}
	}
	return faults
}

// An exam collects findings.
type exam struct {
	store    *core.Store
	status   core.Status
	workDir  string
	findings []Finding
}

func newExam(store *core.Store) (*exam, error) {
	e := &exam{store: store}
	e.workDir, _ = os.Getwd()
	var err error
	e.status, err = store.Global().Status(core.View{WorkDir: e.workDir})
	return e, err
}

func (e *exam) add(level Level, mend, format string, args ...any) {
	e.findings = append(e.findings, Finding{level, fmt.Sprintf(format, args...), mend})
}

func (e *exam) command(args ...string) string { return paths.Command(e.store.Dir(), args...) }

// Examine looks at everything.
func Examine(store *core.Store) []Finding {
	e, err := newExam(store)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		e.add(Fault, paths.Shell("mkdir", "-p", store.Dir()), "%v", err)
	case err != nil:
		e.add(Fault, "", "%v", err)
	default:
		e.rules()
	}
	e.project()
	e.mount()
	e.service()
	e.agents()
	e.exposure()
	return e.findings
}

// Caveats returns what there is to know about one agent that has just been connected.
func Caveats(store *core.Store, name string) []Finding {
	e, _ := newExam(store)
	e.agent(name)
	return slices.DeleteFunc(e.findings, func(f Finding) bool { return f.Level == OK })
}

func (e *exam) rules() {
	dir := core.DisplayPath(e.store.Dir())
	if len(e.status.Rules) == 0 {
		e.add(Note, e.command("add", "Answer briefly."), "there are no rules in %s yet", dir)
	} else {
		e.add(OK, "", "%s in %s; the prompt takes %d of %d bytes", report.Count(len(e.status.Rules), "rule"), dir, e.status.Used, e.status.Budget)
	}
	if e.status.Paused {
		e.add(Fault, e.command("resume"), "the rules are paused, so no agent gets any")
	}
	findings, _ := e.store.Global().Check(core.View{WorkDir: e.workDir})
	var serious []string
	for _, f := range findings {
		if f.Serious {
			serious = append(serious, f.File)
		}
	}
	if len(serious) > 0 {
		e.add(Fault, e.command("check", "--project", "."), "unreadable, or P0 and not whole in the prompt: %s", report.Names(serious))
	}
	if names := report.OverBudget(e.status); len(names) > 0 {
		e.add(Note, e.command("status"), "cut or omitted for budget: %s", report.Names(names))
	}
	if n := len(e.status.Warnings); n > 0 {
		e.add(Note, e.command("status", "--project", "."), "status has %s", report.Count(n, "warning"))
	}
}

func (e *exam) project() {
	if p, found := e.store.ProjectOf(e.workDir); found && p.Trusted {
		e.add(OK, "", "this project, %s, is trusted", core.DisplayPath(p.Root))
	} else if found {
		e.add(Note, e.command("trust", p.Root), "this project has rules in %s that are not used; read them before you trust them", core.DisplayPath(p.RulesDir()))
	}
}

func (e *exam) mount() {
	dir, _ := mountpoint.Choose(e.store, "")
	shown, mount := core.DisplayPath(dir), e.command("mount", dir)
	m, _ := mountpoint.At(dir)
	switch health := mountpoint.HealthOf(dir); {
	case health == mountpoint.Dead:
		e.add(Fault, mount, "the mount at %s is dead, so links to it fail; the log is %s", shown, core.DisplayPath(daemon.LogPath(e.store)))
	case health == mountpoint.Silent:
		e.add(Fault, e.command("unmount", dir)+" && "+mount, "the mount at %s does not answer; its daemon (process %d) may be stopped", shown, daemon.Process(e.store))
	case health == mountpoint.Live && !m.Serves(e.store):
		e.add(Fault, e.command("unmount", dir)+" && "+mount, "the mount at %s serves other rules, %s", shown, core.DisplayPath(m.RulesDir))
	case health == mountpoint.Live && mountpoint.Diverges(e.store):
		e.add(Fault, e.command("unmount", dir)+" && "+mount, "the mount at %s serves another prompt than this shell renders; it has other RULESFS_* variables, or its status.md names a rule that is still open", shown)
	case health == mountpoint.Live:
		e.add(OK, "", "mounted at %s", shown)
	default:
		e.unmounted(dir, mount)
	}
}

func (e *exam) unmounted(dir, mend string) {
	path, hasCopy := mountpoint.Exposed(e.store)
	if err := mountpoint.CheckFUSE(); err != nil {
		e.add(Note, "", "mounting is not possible: %v", err)
		if mend = ""; hasCopy {
			mend = e.command("render", "--watch", "-o", path)
		}
	}
	if mountpoint.Stale(e.store) {
		e.add(Fault, mend, "nothing is mounted, and the copy at %s is out of date", core.DisplayPath(path))
	} else {
		e.add(Note, mend, "nothing is mounted at %s, so links to it miss edits made straight in the rules directory", core.DisplayPath(dir))
	}
}

func (e *exam) service() {
	unit, _ := service.Locate()
	switch binary, mend := unit.Binary(), e.command("service", "install"); {
	case binary == "":
	case !runnable(binary):
		e.add(Fault, mend, "the login service runs %s, which is gone", core.DisplayPath(binary))
	case !unit.Mounts(e.store):
		e.add(Fault, mend, "the login service is disabled, or mounts other rules or at another place")
	default:
		e.add(OK, "", "the login service is installed")
	}
}

// exposure finds rules inside the places where an agent's sandbox lets it write.
func (e *exam) exposure() {
	for _, dir := range []string{core.ResolvePath(e.store.Dir()), e.store.Mountpoint()} {
		switch shown := core.DisplayPath(dir); {
		case dir == "":
		case paths.InTemp(dir):
			e.add(Note, "", "an agent could rewrite its rules, since %s is under the temporary directory; keep them elsewhere", shown)
		case core.Within(core.ResolvePath(e.workDir), dir):
			e.add(Note, "", "an agent started in this directory could rewrite its rules in %s; start agents inside a project", shown)
		}
	}
}

func runnable(path string) bool {
	_, err := exec.LookPath(path)
	return err == nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
