package report

import (
	"fmt"
	"os"
	"os/exec"

	"rulesfs/core"
)

// A Level is how much a Finding matters.
type Level string

// The levels. A Fault means that an agent lacks rules or has the wrong ones, or that a change would be lost.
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

// Diagnosis collects the findings of `rulesfs doctor`, to which each agent adds its own.
type Diagnosis struct {
	Rules    *core.Rules
	WorkDir  string
	Status   core.Status
	Findings []Finding
}

// NewDiagnosis looks from the working directory. It is good even with an error, which says why it has no Status.
func NewDiagnosis(rules *core.Rules) (d *Diagnosis, err error) {
	d = &Diagnosis{Rules: rules}
	d.WorkDir, _ = os.Getwd()
	d.Status, err = rules.Global().Status(core.View{WorkDir: d.WorkDir})
	return d, err
}

// Add records a Finding.
func (d *Diagnosis) Add(level Level, mend, format string, args ...any) {
	d.Findings = append(d.Findings, Finding{level, fmt.Sprintf(format, args...), mend})
}

// Command returns a rulesfs command on the examined rules, for the user to paste.
func (d *Diagnosis) Command(args ...string) string { return d.Rules.Command(args...) }

// Runnable reports whether a recorded program is still there.
func Runnable(path string) bool {
	_, err := exec.LookPath(path)
	return err == nil
}
