package dsh

import (
	"maps"
	"os/exec"
	"slices"
	"strings"

	"rulesfs/cmd/rulesfs/internal/agent/dsh/plugin"
	"rulesfs/cmd/rulesfs/internal/agent/linked"
	"rulesfs/cmd/rulesfs/internal/exam"
	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/core"
)

// Examine looks at the plugin, at a link that the user made in its place, and for other rules plugins.
func (Agent) Examine(e *exam.Exam) {
	home, err := FindHome()
	if err != nil {
		return
	}
	connect := e.Command("connect", "dsh")
	global := mountpoint.Resolve(home.GlobalFile())
	isLinked := linked.IsRendered(e.Store, global)
	installed, err := home.Installed()
	bundled := home.Bundled()
	switch {
	case err != nil:
		e.Add(exam.Fault, "", "DSH's configuration in %s cannot be read: %v", core.DisplayPath(home.Patch()), err)
	case installed != nil:
		examinePlugin(e, home, *installed, connect)
		for _, profile := range bundled {
			e.Add(exam.Note, removeBundle(profile), "DSH's profile %s has the plugin twice, which does no harm, but its Rules page is not refreshed at an upgrade", core.DisplayPath(profile))
		}
	case len(bundled) > 0:
		examineBundle(e, home, bundled, connect)
	case isLinked:
		linked.ExamineLink(e, "dsh", home.GlobalFile(), paths.Shell("rm", home.GlobalFile())+" && "+connect)
		e.Add(exam.Note, connect, "DSH drops a linked file whole when a project's own files are large; the plugin has no such limit")
		linked.NoteMissedTriggers(e, "dsh", connect)
	default:
		return
	}
	if (installed != nil || len(bundled) > 0) && (isLinked || mountpoint.HoldsPrompt(global)) {
		e.Add(exam.Fault, paths.Shell("mv", home.GlobalFile(), home.GlobalFile()+".off"), "DSH gets the rules twice: from the plugin, and from %s", core.DisplayPath(home.GlobalFile()))
	}
	rivals := home.Rivals()
	for _, rival := range slices.Sorted(maps.Keys(rivals)) {
		e.Add(exam.Note, "", "DSH may get rules twice: %s names %s; remove that plugin once its rules are here", core.DisplayPath(rivals[rival]), rival)
	}
}

func removeBundle(profile string) string {
	return paths.Shell("dsh", "plugin", "--profile", profile, "remove", plugin.Package)
}

// examineBundle takes this shell for the one that starts DSH, since the bundle's row records no paths.
func examineBundle(e *exam.Exam, home Home, profiles []string, connect string) {
	rules, _ := paths.RulesDir("")
	switch _, err := exec.LookPath("rulesfs"); {
	case err != nil:
		e.Add(exam.Fault, connect, "DSH's plugin looks for rulesfs on the PATH, where it is not")
	case core.ResolvePath(rules) != core.ResolvePath(e.Store.Dir()):
		e.Add(exam.Fault, connect, "DSH's plugin reads other rules, %s", core.DisplayPath(rules))
	default:
		added := lastWritten(home.manifest(profiles[0]))
		examineEvidence(e, home, added, " (in these profiles only: "+core.DisplayPath(strings.Join(profiles, ", "))+")")
	}
}

func examinePlugin(e *exam.Exam, home Home, installed Installation, connect string) {
	switch {
	case installed.Missing:
		e.Add(exam.Fault, connect, "DSH cannot boot, since the plugin %s is missing", core.DisplayPath(installed.Plugin))
	case !exam.Runnable(installed.Binary):
		e.Add(exam.Fault, connect, "DSH's plugin runs %s, which is gone", core.DisplayPath(installed.Binary))
	case installed.Rules != e.Store.Dir():
		e.Add(exam.Fault, connect, "DSH's plugin reads other rules, %s", core.DisplayPath(installed.Rules))
	case installed.StateHome != paths.StateHome(e.Store):
		e.Add(exam.Fault, connect, "DSH's plugin looks for sessions and trust under %s, and this shell does not", core.DisplayPath(installed.StateHome))
	case installed.Overridden:
		e.Add(exam.Fault, "", "a row of yours in %s disables the plugin or replaces its config; remove it, and use `rulesfs set`", core.DisplayPath(home.Patch()))
	case installed.PageMissing:
		e.Add(exam.Note, connect, "DSH has no Rules page, since files are missing from %s", core.DisplayPath(home.page()))
	case installed.Outdated:
		e.Add(exam.Note, connect, "DSH's plugin is from another version of rulesfs, and could not be rewritten")
	default:
		examineEvidence(e, home, lastWritten(installed.Plugin), "")
	}
}
