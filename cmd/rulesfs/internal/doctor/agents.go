package doctor

import (
	"maps"
	"path/filepath"
	"slices"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/dsh"
	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
)

func (e *exam) agents() {
	before := len(e.findings)
	e.agent("dsh")
	for _, a := range agent.All {
		e.agent(a.Name)
	}
	if len(e.findings) == before {
		e.add(Note, e.command("connect", "dsh"), "no agent is connected")
	}
}

// agent says nothing of one that was never connected.
func (e *exam) agent(name string) {
	if link, err := agent.Locate(e.store, name); err == nil {
		e.linked(link)
	} else if home, err := dsh.FindHome(); err == nil && name == "dsh" {
		e.dsh(home)
	}
}

func (e *exam) linked(link agent.Link) {
	connect := e.command("connect", link.Name)
	if _, connected := agent.Target(e.store, link.Path); !connected {
		if len(link.Backups()) > 0 {
			e.add(Fault, connect, "%s was connected, but %s is no longer a link to the rules", link.Name, core.DisplayPath(link.Path))
		}
		return
	}
	e.link(link.Name, link.Path, connect)
	if override := link.Override(); override != "" {
		mend := e.command("import", "--priority", "p2", override) + " && " + paths.Shell("mv", override, override+".off")
		e.add(Fault, mend, "%s reads %s in place of the rules", link.Name, core.DisplayPath(override))
	}
	if !link.HasHook() {
		e.unreceived(link.Name, "")
	}
}

func (e *exam) link(name, path, mend string) {
	target := mountpoint.Resolve(path)
	dir := filepath.Dir(target)
	switch health := mountpoint.HealthOf(dir); {
	case dir != e.store.Mountpoint():
		e.add(Fault, mend, "%s reads %s, which is not where these rules are mounted", name, core.DisplayPath(target))
	case health == mountpoint.Dead || health == mountpoint.Silent:
		e.add(Fault, "", "%s gets no rules until the mount is mended", name)
	case health == mountpoint.Absent && !exists(target):
		e.add(Fault, e.command("mount", dir), "%s gets no rules, since %s is missing", name, core.DisplayPath(target))
	default:
		e.add(OK, "", "%s reads the rules through %s", name, core.DisplayPath(path))
	}
}

func (e *exam) unreceived(name, mend string) {
	if triggers := report.InState(e.status, "dormant"); len(triggers) > 0 {
		e.add(Note, mend, "%s never gets these triggers, which need the DSH plugin or `rulesfs hook`: %s", name, report.Names(triggers))
	}
}

func (e *exam) dsh(home dsh.Home) {
	connect := e.command("connect", "dsh")
	global := mountpoint.Resolve(home.GlobalFile())
	linked := agent.IsRendered(e.store, global)
	installed, err := home.Installed()
	switch {
	case err != nil:
		e.add(Fault, "", "DSH's configuration in %s cannot be read: %v", core.DisplayPath(home.Patch()), err)
	case installed != nil:
		e.plugin(home, *installed, connect)
		if linked || mountpoint.HoldsPrompt(global) {
			e.add(Fault, paths.Shell("mv", home.GlobalFile(), home.GlobalFile()+".off"), "DSH gets the rules twice: from the plugin, and from %s", core.DisplayPath(home.GlobalFile()))
		}
	case linked:
		e.link("dsh", home.GlobalFile(), paths.Shell("rm", home.GlobalFile())+" && "+connect)
		e.add(Note, connect, "DSH drops a linked file whole when a project's own files are large; the plugin has no such limit")
		e.unreceived("dsh", connect)
	default:
		return
	}
	rivals := home.Rivals()
	for _, plugin := range slices.Sorted(maps.Keys(rivals)) {
		e.add(Note, "", "DSH may get rules twice: %s names %s; remove that plugin once its rules are here", core.DisplayPath(rivals[plugin]), plugin)
	}
}

func (e *exam) plugin(home dsh.Home, installed dsh.Installation, connect string) {
	switch {
	case installed.Missing:
		e.add(Fault, connect, "DSH cannot boot, since the plugin %s is missing", core.DisplayPath(installed.Plugin))
	case !runnable(installed.Binary):
		e.add(Fault, connect, "DSH's plugin runs %s, which is gone", core.DisplayPath(installed.Binary))
	case installed.Rules != e.store.Dir():
		e.add(Fault, connect, "DSH's plugin reads other rules, %s", core.DisplayPath(installed.Rules))
	case installed.StateHome != paths.StateHome(e.store):
		e.add(Fault, connect, "DSH's plugin looks for sessions and trust under %s, and this shell does not", core.DisplayPath(installed.StateHome))
	case installed.Overridden:
		e.add(Fault, "", "a row of yours in %s disables the plugin or replaces its config; remove it, and use `rulesfs set`", core.DisplayPath(home.Patch()))
	case installed.Outdated:
		e.add(Note, connect, "DSH's plugin is from another version of rulesfs")
	default:
		e.add(OK, "", "dsh gets the rules from the plugin")
	}
}
