//go:build linux || darwin

package tree

import (
	"errors"
	"io/fs"

	"rulesfs/core"
	"rulesfs/fusefs/internal/proc"
)

// Tools that restore a backup expect two things that no name here does by itself: that one
// which they removed is gone, and that each folder has names of its own.

// A vacancy is a setting that was just removed. Its name is back at once, with the default, but tar and
// install go on to create it exclusively. So that one call finds it missing, and brings the old value back.
type vacancy struct {
	remover proc.Process
	old     string // "" if it had its default
}

func (t *Tree) vacate(c change, path string, v *value) error {
	old, stored, _ := v.get()
	if stored.IsZero() {
		old = ""
	}
	err := v.Remove(c.step)
	if err == nil && !v.isSwitch {
		t.vacancies.put(path, vacancy{c.by.Process, old})
	}
	return err
}

func (t *Tree) vacatedFor(caller proc.Thread, path string) bool {
	v, ok := t.vacancies.get(path)
	return ok && v.remover == caller.Status().Process && caller.MayBeCreating()
}

// refill reports whether a setting is being opened by the process that has just removed it.
func (t *Tree) refill(c change, path string, p place) (bool, error) {
	v, ok := t.vacancies.get(path)
	if !ok || v.remover != c.by.Process {
		return false, nil
	}
	if t.vacancies.forget(path); v.old == "" {
		return true, nil
	}
	return true, p.(*value).set(c.step, v.old) // so that a replacement that fails changes nothing
}

// An arrival is a rule that was refused because its name is in another tier. If the same run of the same
// tool then removes it from there, as rsync --delete does, the two add up to a move, and not to a loss.
type arrival struct {
	at   core.Rule
	by   proc.Status
	text *string // if it got that far
}

func nameOf(r core.Rule) core.Rule { return core.Rule{Scope: r.Scope, Name: r.Name} }

func (t *Tree) noteRefusal(c change, p place, err error, text *string) {
	if r, ok := p.(rulePlace); ok && errors.Is(err, fs.ErrExist) {
		t.refused.put(nameOf(r.Rule), arrival{r.Rule, c.by, text})
	}
}

// removeOrRestore removes a rule, unless that is the second half of such a move.
func (t *Tree) removeOrRestore(c change, p rulePlace) error {
	a, ok := t.refused.get(nameOf(p.Rule))
	if sameRun := a.by.Parent == c.by.Process && a.by.Program == c.by.Program; !ok || !sameRun || a.at == p.Rule {
		return p.Remove(c.step)
	}
	t.refused.forget(nameOf(p.Rule))
	if err := p.MoveTo(c.step, a.at); err != nil || a.text == nil {
		return err
	}
	restored, err := a.at.Replace(c.step, []byte(*a.text), core.Info{})
	if err != nil {
		return err
	}
	return restored.Close()
}
