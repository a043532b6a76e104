// Package doctor looks at what is really there, and gives the command that mends each fault.
package doctor

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/daemon"
	"rulesfs/cmd/rulesfs/internal/exam"
	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/cmd/rulesfs/internal/service"
	"rulesfs/core"
)

// A checkup is an Exam with the checks that concern no one agent.
type checkup struct{ *exam.Exam }

// Examine looks at everything.
func Examine(store *core.Store, agents agent.Registry) []exam.Finding {
	begun, err := exam.New(store)
	e := checkup{begun}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		e.Add(exam.Fault, paths.Shell("mkdir", "-p", store.Dir()), "%v", err)
	case err != nil:
		e.Add(exam.Fault, "", "%v", err)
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

// Caveats returns what there is to know about agents that have just been connected, and the faults of the others.
func Caveats(store *core.Store, agents agent.Registry, connected []string) (caveats []exam.Finding) {
	e, _ := exam.New(store)
	for _, a := range agents {
		e.Findings = nil
		a.Examine(e)
		for _, f := range e.Findings {
			if f.Level == exam.Fault || f.Level == exam.Note && slices.Contains(connected, a.Name()) {
				caveats = append(caveats, f)
			}
		}
	}
	return caveats
}

// Standings says of each agent in a few words whether it is connected.
func Standings(store *core.Store, agents agent.Registry) (standings []string) {
	e, _ := exam.New(store)
	for _, a := range agents {
		e.Findings = nil
		switch a.Examine(e); {
		case len(e.Findings) == 0:
			standings = append(standings, "not connected")
		case slices.ContainsFunc(e.Findings, func(f exam.Finding) bool { return f.Level != exam.OK }):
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
		e.Add(exam.Note, e.Command("connect", agents[0].Name()), "no agent is connected")
	}
}

// stateLoss finds a state directory that went from under a mount, whether or not the daemon has made it anew.
func (e checkup) stateLoss() {
	dir, state := mountpoint.Of(e.Store), core.DisplayPath(e.Store.StateDir())
	_, mounted := mountpoint.Serving(e.Store)
	mend := e.Command("mount", dir)
	if mounted {
		mend = e.Command("unmount", dir) + " && " + mend
	}
	switch {
	case daemon.StateWasDeleted(e.Store):
		e.Add(exam.Fault, mend, "the state directory %s was deleted under the mount, and with it history, session rules and trust; trust your projects again", state)
	case mounted && !daemon.EverRan(e.Store):
		e.Add(exam.Fault, mend, "the state directory %s was deleted or cannot be written, or the mount has another XDG_STATE_HOME than this shell", state)
	}
}

func (e checkup) project() {
	if p, found := e.Store.ProjectOf(e.WorkDir); found && p.Trusted {
		e.Add(exam.OK, "", "this project, %s, is trusted", core.DisplayPath(p.Root))
	} else if found {
		e.Add(exam.Note, e.Command("trust", p.Root), "this project has rules in %s that are not used; read them before you trust them", core.DisplayPath(p.RulesDir()))
	}
}

func (e checkup) mount() {
	dir, _ := mountpoint.Choose(e.Store, "")
	shown, mount := core.DisplayPath(dir), e.Command("mount", dir)
	m, _ := mountpoint.At(dir)
	switch health := mountpoint.HealthOf(dir); {
	case health == mountpoint.Dead:
		e.Add(exam.Fault, mount, "the mount at %s is dead, so links to it fail; the log is %s", shown, core.DisplayPath(daemon.LogPath(e.Store)))
	case health == mountpoint.Silent:
		who := "its daemon"
		if pid := daemon.Process(e.Store); pid > 0 {
			who += fmt.Sprintf(" (process %d)", pid)
		}
		e.Add(exam.Fault, e.Command("unmount", dir)+" && "+mount, "the mount at %s does not answer; %s may be stopped", shown, who)
	case health == mountpoint.Live && !m.Serves(e.Store):
		e.Add(exam.Fault, e.Command("unmount", dir)+" && "+mount, "the mount at %s serves other rules, %s", shown, core.DisplayPath(m.RulesDir))
	case health == mountpoint.Live && mountpoint.Outdated(e.Store):
		e.Add(exam.Fault, e.Command("unmount", dir)+" && "+mount, "the mount at %s is still served by the first release, which lacks folders and here/; if the login service runs it, restart that", shown)
	case health == mountpoint.Live && mountpoint.Diverges(e.Store):
		e.Add(exam.Fault, e.Command("unmount", dir)+" && "+mount, "the mount at %s serves another prompt than this shell renders; it has other RULESFS_* variables, or its status.md names a rule that is still open", shown)
	case health == mountpoint.Live:
		e.Add(exam.OK, "", "mounted at %s", shown)
	default:
		e.unmounted(dir, mount)
	}
}

func (e checkup) unmounted(dir, mend string) {
	path, hasCopy := mountpoint.Exposed(e.Store)
	if err := mountpoint.CheckFUSE(); err != nil {
		e.Add(exam.Note, "", "mounting is not possible: %v", err)
		if mend = ""; hasCopy {
			mend = e.Command("render", "--watch", "-o", path)
		}
	}
	if mountpoint.Stale(e.Store) {
		e.Add(exam.Fault, mend, "nothing is mounted, and the copy at %s is out of date", core.DisplayPath(path))
	} else {
		e.Add(exam.Note, mend, "nothing is mounted at %s, so links to it miss edits made straight in the rules directory", core.DisplayPath(dir))
	}
}

func (e checkup) service() {
	unit, _ := service.Locate()
	switch binary, mend := unit.Binary(), e.Command("service", "install"); {
	case binary == "":
	case !exam.Runnable(binary):
		e.Add(exam.Fault, mend, "the login service runs %s, which is gone", core.DisplayPath(binary))
	case !unit.Mounts(e.Store):
		e.Add(exam.Fault, mend, "the login service is disabled, or mounts other rules or at another place")
	default:
		e.Add(exam.OK, "", "the login service is installed")
	}
}

// exposure finds rules inside the places where an agent's sandbox lets it write.
func (e checkup) exposure() {
	for _, dir := range []string{core.ResolvePath(e.Store.Dir()), mountpoint.Of(e.Store)} {
		switch shown := core.DisplayPath(dir); {
		case dir == "":
		case paths.InTemp(dir):
			e.Add(exam.Note, "", "an agent could rewrite its rules, since %s is under the temporary directory; keep them elsewhere", shown)
		case core.Within(core.ResolvePath(e.WorkDir), dir):
			e.Add(exam.Note, "", "an agent started in this directory could rewrite its rules in %s; start agents inside a project", shown)
		}
	}
}
