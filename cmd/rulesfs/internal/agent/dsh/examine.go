package dsh

import (
	"maps"
	"os/exec"
	"slices"
	"strings"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/mounts"
)

// Examine looks at the plugin, at a link that the user made in its place, and for other rules plugins.
func (Agent) Examine(e *report.Exam) {
	home, err := FindHome()
	if err != nil {
		return
	}
	connect := e.Command("connect", "dsh")
	global := mounts.Resolve(home.GlobalFile())
	isLinked := agent.IsRendered(e.Rules, global)
	installed, err := home.Installed()
	bundled := home.Bundled()
	switch {
	case err != nil:
		e.Add(report.Fault, "", "DSH's configuration in %s cannot be read: %v", disk.Display(home.Patch()), err)
	case installed != nil:
		examinePlugin(e, home, *installed, connect)
		for _, profile := range bundled {
			e.Add(report.Note, removeBundle(profile), "DSH's profile %s has the plugin twice, which does no harm, but its Rules page is not refreshed at an upgrade", disk.Display(profile))
		}
	case len(bundled) > 0:
		examineBundle(e, home, bundled, connect)
	case isLinked:
		agent.ExamineLink(e, "dsh", home.GlobalFile(), disk.Shell("rm", home.GlobalFile())+" && "+connect)
		e.Add(report.Note, connect, "DSH drops a linked file whole when a project's own files are large; the plugin has no such limit")
		agent.NoteMissedTriggers(e, "dsh", connect)
	default:
		return
	}
	if (installed != nil || len(bundled) > 0) && (isLinked || core.HoldsPrompt(global)) {
		e.Add(report.Fault, disk.Shell("mv", home.GlobalFile(), home.GlobalFile()+".off"), "DSH gets the rules twice: from the plugin, and from %s", disk.Display(home.GlobalFile()))
	}
	rivals := home.Rivals()
	for _, rival := range slices.Sorted(maps.Keys(rivals)) {
		e.Add(report.Note, "", "DSH may get rules twice: %s names %s; remove that plugin once its rules are here", disk.Display(rivals[rival]), rival)
	}
}

func removeBundle(profile string) string {
	return disk.Shell("dsh", "plugin", "--profile", profile, "remove", packageName)
}

// examineBundle takes this shell for the one that starts DSH, since the bundle's row records no paths.
func examineBundle(e *report.Exam, home Home, profiles []string, connect string) {
	rules, _ := disk.RulesDir("")
	switch _, err := exec.LookPath("rulesfs"); {
	case err != nil:
		e.Add(report.Fault, connect, "DSH's plugin looks for rulesfs on the PATH, where it is not")
	case disk.Resolve(rules) != disk.Resolve(e.Rules.Dir()):
		e.Add(report.Fault, connect, "DSH's plugin reads other rules, %s", disk.Display(rules))
	default:
		added := lastWritten(home.manifest(profiles[0]))
		examineEvidence(e, home, added, " (in these profiles only: "+disk.Display(strings.Join(profiles, ", "))+")")
	}
}

func examinePlugin(e *report.Exam, home Home, installed Installation, connect string) {
	switch {
	case installed.Missing:
		e.Add(report.Fault, connect, "DSH cannot boot, since the plugin %s is missing", disk.Display(installed.Plugin))
	case !report.Runnable(installed.Binary):
		e.Add(report.Fault, connect, "DSH's plugin runs %s, which is gone", disk.Display(installed.Binary))
	case installed.Rules != e.Rules.Dir():
		e.Add(report.Fault, connect, "DSH's plugin reads other rules, %s", disk.Display(installed.Rules))
	case installed.StateHome != core.StateHome(e.Rules):
		e.Add(report.Fault, connect, "DSH's plugin looks for sessions and trust under %s, and this shell does not", disk.Display(installed.StateHome))
	case installed.Overridden:
		e.Add(report.Fault, "", "a row of yours in %s disables the plugin or replaces its config; remove it, and use `rulesfs set`", disk.Display(home.Patch()))
	case installed.PageMissing:
		e.Add(report.Note, connect, "DSH has no Rules page, since files are missing from %s", disk.Display(home.page()))
	case installed.Outdated:
		e.Add(report.Note, connect, "DSH's plugin is from another version of rulesfs, and could not be rewritten")
	default:
		examineEvidence(e, home, lastWritten(installed.Plugin), "")
	}
}
