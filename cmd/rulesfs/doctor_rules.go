package main

import (
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// rules judges by the prompt that an agent in the working directory receives.
func (e checkup) rules() {
	outlook, err := e.Rules.OutlookOf(core.Target{})
	if err != nil {
		e.Add(report.Fault, "", "%v", err)
		return
	}
	here, dir := outlook.Received, disk.Display(e.Rules.Dir())
	if len(here.Rules) == 0 {
		e.Add(report.Note, e.Command("add", "Answer briefly."), "there are no rules in %s yet", dir)
	} else {
		e.Add(report.OK, "", "%s in %s; the prompt%s takes %d of %d bytes", message.Count(len(outlook.Own.Rules), "rule"), dir, report.Within(here), here.Used, here.Budget)
	}
	if here.Paused {
		e.Add(report.Fault, e.Command("resume"), "the rules are paused, so no agent gets any")
	}
	if !e.serious(core.View{For: e.WorkDir}, "check", "--for", ".") && here.Workspace != "" {
		e.serious(core.View{}, "check") // a rule that is switched off here still counts elsewhere
	}
	if names := report.OverBudget(here); len(names) > 0 {
		e.Add(report.Note, e.Command("status", "--for", "."), "cut or omitted for budget%s: %s", report.Within(here), message.NameList(names))
	}
	if unfit := len(report.OverBudget(outlook.Own)); unfit > 0 && outlook.LeftOutElsewhere() {
		e.Add(report.Note, e.Command("status"), "the global prompt, which an agent gets in your home directory or with no hook, lacks room for %s", message.Count(unfit, "rule"))
	}
	if n := len(here.Warnings); n > 0 {
		e.Add(report.Note, e.Command("status", "--for", "."), "status has %s", message.Count(n, "warning"))
	} else if n := len(outlook.Own.Warnings); n > 0 {
		e.Add(report.Note, e.Command("status"), "status has %s", message.Count(n, "warning"))
	}
}

// serious adds a fault, and reports true, if check fails for a view.
func (e checkup) serious(view core.View, mend ...string) bool {
	findings, _ := e.Rules.Global().Check(view)
	var files []string
	for _, f := range findings {
		if f.Serious {
			files = append(files, f.File)
		}
	}
	if len(files) > 0 {
		e.Add(report.Fault, e.Command(mend...), "unreadable, or P0 and not whole in the prompt: %s", message.NameList(files))
	}
	return len(files) > 0
}
