package linked

import (
	"os"
	"path/filepath"
	"strings"

	"rulesfs/cmd/rulesfs/internal/exam"
	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/cmd/rulesfs/internal/words"
	"rulesfs/core"
)

// Examine looks at the link, and at the files beside it.
func (a Agent) Examine(e *exam.Exam) {
	l, err := a.locate(e.Store)
	if err != nil {
		return
	}
	connect := e.Command("connect", a.ID)
	if _, connected := l.target(); !connected {
		if len(l.backups()) > 0 {
			e.Add(exam.Fault, connect, "%s was connected, but %s is no longer a link to the rules", a.ID, core.DisplayPath(l.path))
		}
		return
	}
	ExamineLink(e, a.ID, l.path, connect)
	if override, text := l.neighbour(a.Override); strings.TrimSpace(text) != "" {
		mend := e.Command("import", "--priority", "p2", override) + " && " + paths.Shell("mv", override, override+".off")
		e.Add(exam.Fault, mend, "%s reads %s in place of the rules", a.ID, core.DisplayPath(override))
	}
	if _, settings := l.neighbour(a.HookSettings); !runsHook(settings) {
		NoteMissedTriggers(e, a.ID, "")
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
		e.Add(exam.Note, mend, "%s never gets these triggers, which need the DSH plugin or `rulesfs hook`: %s", name, words.Names(triggers))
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
