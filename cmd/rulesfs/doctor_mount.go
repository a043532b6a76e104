package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/daemon"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/mounts"
)

// This file looks at what is really there, and gives the command that mends each fault.

// A checkup is an Exam with the checks that concern no one agent.
type checkup struct{ *report.Exam }

// examine looks at everything.
func examine(rules *core.Rules, agents agent.Registry) []report.Finding {
	begun, err := report.NewExam(rules)
	e := checkup{begun}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		e.Add(report.Fault, disk.Shell("mkdir", "-p", rules.Dir()), "%v", err)
	case err != nil:
		e.Add(report.Fault, "", "%v", err)
	default:
		e.rules()
	}
	e.storage()
	e.stateLoss()
	e.project()
	e.workspaces()
	e.mount()
	e.service()
	e.agents(agents)
	e.exposure()
	return e.Findings
}

// caveats returns what there is to know about agents that have just been connected, and the faults of the others.
func caveats(rules *core.Rules, agents agent.Registry, connected []string) (caveats []report.Finding) {
	e, _ := report.NewExam(rules)
	for _, a := range agents {
		e.Findings = nil
		a.Examine(e)
		for _, f := range e.Findings {
			if f.Level == report.Fault || f.Level == report.Note && slices.Contains(connected, a.Name()) {
				caveats = append(caveats, f)
			}
		}
	}
	return caveats
}

// standings says of each agent in a few words whether it is connected.
func standings(rules *core.Rules, agents agent.Registry) (standings []string) {
	e, _ := report.NewExam(rules)
	for _, a := range agents {
		e.Findings = nil
		switch a.Examine(e); {
		case len(e.Findings) == 0:
			standings = append(standings, "not connected")
		case slices.ContainsFunc(e.Findings, func(f report.Finding) bool { return f.Level != report.OK }):
			standings = append(standings, "see `"+e.Command("doctor")+"`")
		default:
			standings = append(standings, "connected")
		}
	}
	return standings
}

func (e checkup) agents(agents agent.Registry) {
	before := len(e.Findings)
	for _, a := range agents {
		a.Examine(e.Exam)
	}
	if len(e.Findings) == before {
		e.Add(report.Note, e.Command("connect", agents[0].Name()), "no agent is connected")
	}
}

// stateLoss finds a state directory that went from under a mount, whether or not the daemon has made it anew.
func (e checkup) stateLoss() {
	dir, state := core.MountpointOf(e.Rules), disk.Display(e.Rules.StateDir())
	_, mounted := core.Serving(e.Rules)
	mend := e.Command("mount", dir)
	if mounted {
		mend = e.Command("unmount", dir) + " && " + mend
	}
	switch {
	case daemon.StateWasDeleted(e.Rules):
		e.Add(report.Fault, mend, "the state directory %s was deleted under the mount, and with it history, session rules and trust; trust your projects again", state)
	case mounted && !daemon.EverRan(e.Rules):
		e.Add(report.Fault, mend, "the state directory %s was deleted or cannot be written, or the mount has another XDG_STATE_HOME than this shell", state)
	}
}

func (e checkup) project() {
	if p, found := e.Rules.ProjectOf(e.WorkDir); found && p.Trusted {
		e.Add(report.OK, "", "this project, %s, is trusted", disk.Display(p.Root))
	} else if found {
		e.Add(report.Note, e.Command("trust", p.Root), "this project has rules in %s that are not used; read them before you trust them", disk.Display(p.RulesDir()))
	}
}

func (e checkup) mount() {
	dir, _ := core.ChooseMountpoint(e.Rules, "")
	shown, mount := disk.Display(dir), e.Command("mount", dir)
	m, _ := mounts.At(dir)
	switch health := mounts.HealthOf(dir); {
	case health == mounts.Dead:
		e.Add(report.Fault, mount, "the mount at %s is dead, so links to it fail; the log is %s", shown, disk.Display(core.LogPath(e.Rules)))
	case health == mounts.Silent:
		who := "its daemon"
		if pid := daemon.Process(e.Rules); pid > 0 {
			who += fmt.Sprintf(" (process %d)", pid)
		}
		e.Add(report.Fault, e.Command("unmount", dir)+" && "+mount, "the mount at %s does not answer; %s may be stopped", shown, who)
	case health == mounts.Live && !m.Serves(e.Rules.Dir()):
		e.Add(report.Fault, e.Command("unmount", dir)+" && "+mount, "the mount at %s serves other rules, %s", shown, disk.Display(m.RulesDir))
	case health == mounts.Live && core.MountDiverges(e.Rules):
		e.Add(report.Fault, e.Command("unmount", dir)+" && "+mount, "the mount at %s serves another prompt than this shell renders; it has other RULESFS_* variables, or its status.md names a rule that is still open", shown)
	case health == mounts.Live:
		e.Add(report.OK, "", "mounted at %s", shown)
	default:
		e.unmounted(dir, mount)
	}
}

func (e checkup) unmounted(dir, mend string) {
	path, hasCopy := core.ExposedCopy(e.Rules)
	if err := mounts.CheckFUSE(); err != nil {
		e.Add(report.Note, "", "mounting is not possible: %v", err)
		if mend = ""; hasCopy {
			mend = e.Command("render", "--watch", "-o", path)
		}
	}
	if core.CopyIsStale(e.Rules) {
		e.Add(report.Fault, mend, "nothing is mounted, and the copy at %s is out of date", disk.Display(path))
	} else {
		e.Add(report.Note, mend, "nothing is mounted at %s, so links to it miss edits made straight in the rules directory", disk.Display(dir))
	}
}

func (e checkup) service() {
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

// exposure finds rules inside the places where an agent's sandbox lets it write.
func (e checkup) exposure() {
	for _, dir := range []string{disk.Resolve(e.Rules.Dir()), core.MountpointOf(e.Rules)} {
		switch shown := disk.Display(dir); {
		case dir == "":
		case disk.InTemp(dir):
			e.Add(report.Note, "", "an agent could rewrite its rules, since %s is under the temporary directory; keep them elsewhere", shown)
		case disk.Within(disk.Resolve(e.WorkDir), dir):
			e.Add(report.Note, "", "an agent started in this directory could rewrite its rules in %s; start agents inside a project", shown)
		}
	}
}
