package agent

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/mounts"
	"rulesfs/core/rule"
)

// This file connects an agent that has hooks and one global file.
//
// While its hooks run, that file is a link to the P0 file, and they bring the rest of the prompt.
// While they cannot, it is a link to rendered.md, as the first release made it.

// A Home is where an agent keeps its global file.
type Home struct {
	Dir  func() (string, error)
	File string
}

// Path returns the global file's path, or "" if there is no telling.
func (h Home) Path() string {
	if dir, err := h.Dir(); err == nil {
		return filepath.Join(dir, h.File)
	}
	return ""
}

// HandOver is for a hook that could not run when it was installed: now the global file need hold no more than P0.
func (h Home) HandOver(rules *core.Rules) error {
	if err := core.WriteP0File(rules); err != nil {
		return err
	}
	l := link{h.Path(), rules}
	if target, _ := l.target(); target != filepath.Join(core.MountpointOf(rules), mounts.Rendered) {
		return nil
	}
	_, err := l.pointAt(core.P0File(rules))
	return err
}

// An Linked describes one such program. All that follows Endpoint may be left out.
type Linked struct {
	ID       string
	Home     Home
	Hooks    Hooks
	Endpoint Endpoint

	Obstacle     func(Site) string      // why the agent would not run hooks that are installed, and what the user can do
	Garbles      func(text string) bool // whether it would alter a rule that it met in its global file
	Imports      bool                   // it follows an absolute @path there, and not in the text of a hook
	Fallback     func() string          // a file that it reads while it has no global file
	Override     string                 // a file beside the global one that wins
	HookSettings string                 // a file beside it that can name `rulesfs hook`
	FormerHome   *Home                  // where the first release linked, whether or not the agent reads there
}

// Name returns the ID.
func (a Linked) Name() string { return a.ID }

// Dir returns the directory that has the global file.
func (a Linked) Dir() (string, error) { return a.Home.Dir() }

// Endpoints returns the one that the hooks run.
func (a Linked) Endpoints() []Endpoint { return []Endpoint{a.Endpoint} }

// Resides reports whether the agent's directory exists.
func (a Linked) Resides() bool {
	dir, err := a.Home.Dir()
	return err == nil && exists(dir)
}

// binaryRecord names the binary that the hooks were last installed to run.
func (a Linked) binaryRecord(rules *core.Rules) string {
	return filepath.Join(filepath.Dir(core.P0File(rules)), a.ID+".binary")
}

// Connect imports what the agent was reading, installs the hooks, and puts a link in place of the global file.
func (a Linked) Connect(rules *core.Rules, mount string) (outcome Outcome, err error) {
	home, err := a.Home.Dir()
	l := link{filepath.Join(home, a.Home.File), rules}
	if err == nil {
		err = core.CheckNotARule(rules, l.path)
	}
	if err != nil {
		return outcome, err
	}
	dir, mounted, err := core.SettleMountpoint(rules, mount)
	if err != nil {
		return outcome, err
	}
	if err := a.adopt(rules, l, &outcome); err != nil {
		return outcome, fmt.Errorf("%s stays as it is, and %s is not connected: %w", disk.Display(l.path), a.ID, err)
	}
	target := filepath.Join(dir, mounts.Rendered)
	outcome.Summary = fmt.Sprintf("Connected %s: %s -> %s", a.ID, disk.Display(l.path), disk.Display(target))
	site, err := a.install(rules, home)
	switch {
	case err != nil: // the link alone is still worth having
		outcome.Remarks = append(outcome.Remarks, fmt.Sprintf("No hook is installed: %v.", err))
	case a.obstacle(site) == "":
		target = core.P0File(rules)
		outcome.Summary = fmt.Sprintf("Connected %s: %s has the P0 rules, and a hook brings the rest. It takes effect when %[1]s next starts.", a.ID, disk.Display(l.path))
	}
	backup, err := l.pointAt(target)
	if err != nil {
		return Outcome{Imported: outcome.Imported}, err
	}
	if backup != "" {
		outcome.Remarks = append(outcome.Remarks, fmt.Sprintf("The file that was there is kept as %s.", disk.Display(backup)))
	}
	if !mounted && !core.IsP0File(target) {
		outcome.Remarks = append(outcome.Remarks, fmt.Sprintf("That is a plain copy until you run `%s`.", rules.Command("mount", dir)))
	}
	return outcome, nil
}

// adopt imports all that the agent would no longer read once it is connected.
func (a Linked) adopt(rules *core.Rules, l link, outcome *Outcome) error {
	var sources []string
	switch target, connected := l.target(); {
	case l.holdsText():
		sources = []string{l.path}
	case !connected && a.Fallback != nil:
		if fallback := (link{a.Fallback(), l.rules}); fallback.path != "" && fallback.holdsText() {
			sources = []string{fallback.path}
			outcome.Remarks = append(outcome.Remarks, fmt.Sprintf("%s was reading %s, and will now get its text as a rule.", a.ID, disk.Display(fallback.path)))
		}
	case connected && a.Imports && !core.IsP0File(target):
		for _, path := range importsOf(core.FileText(l.path)) {
			if rule.IsName(filepath.Base(path)) {
				sources = append(sources, path)
			} else {
				outcome.Remarks = append(outcome.Remarks, fmt.Sprintf("A rule imports %s, which is not markdown. %s will get only its name.", disk.Display(path), a.ID))
			}
		}
	}
	if len(sources) == 0 {
		return nil
	}
	imported, err := rules.Import(core.Target{}, sources, core.ImportOptions{Tier: "p2", Adopt: true})
	if imported != nil {
		outcome.Imported = imported.Results
	}
	return err
}

func (a Linked) install(rules *core.Rules, home string) (Site, error) {
	if runtime.GOOS == "windows" {
		return Site{}, errors.New("it needs a POSIX shell")
	}
	binary, err := disk.Binary()
	site := Site{home, ProgramFor(rules, binary), rules}
	if err == nil {
		err = core.WriteP0File(rules)
	}
	if err == nil {
		err = a.Hooks.Install(site)
	}
	if err == nil {
		err = disk.WriteFile(a.binaryRecord(rules), binary)
	}
	return site, err
}

// Refresh leaves the link as it is, and installs no hooks where there are none.
func (a Linked) Refresh(rules *core.Rules) error {
	home, err := a.Home.Dir()
	if err != nil {
		return err
	}
	if _, noLink := os.Readlink(a.Home.Path()); noLink != nil && !exists(a.binaryRecord(rules)) {
		return ErrNotConnected // quickly, since every run asks
	}
	binary := a.installedBinary(rules)
	if !IsThisBinary(binary) {
		return ErrNotConnected
	}
	return a.Hooks.Refresh(Site{home, ProgramFor(rules, binary), rules})
}

func (a Linked) obstacle(site Site) string {
	if a.Obstacle == nil {
		return ""
	}
	return a.Obstacle(site)
}

// stray returns a link to the rules that the first release left where the agent does not read.
func (a Linked) stray(rules *core.Rules) (l link, found bool) {
	if a.FormerHome == nil || a.FormerHome.Path() == a.Home.Path() {
		return l, false
	}
	l = link{a.FormerHome.Path(), rules}
	_, found = l.target()
	return l, found
}

// Disconnect removes the hooks and the link, and puts back what the last Connect found.
func (a Linked) Disconnect(rules *core.Rules) (outcome Outcome, err error) {
	home, err := a.Home.Dir()
	if err != nil {
		return outcome, err
	}
	hadHooks, err := a.Hooks.Remove(home)
	if err != nil {
		return outcome, err
	}
	_ = os.Remove(a.binaryRecord(rules))
	l := link{filepath.Join(home, a.Home.File), rules}
	restored, err := l.remove()
	if stray, found := a.stray(rules); found && errors.Is(err, ErrNotConnected) {
		l = stray
		restored, err = l.remove()
	}
	switch {
	case errors.Is(err, ErrNotConnected) && hadHooks:
		return Outcome{Summary: fmt.Sprintf("Disconnected %s: the hook is gone.", a.ID)}, nil
	case err != nil:
		return outcome, err
	case !restored:
		return Outcome{Summary: fmt.Sprintf("Disconnected %s: the link %s is gone.", a.ID, disk.Display(l.path))}, nil
	}
	outcome.Summary = fmt.Sprintf("Disconnected %s: %s is back as it was.", a.ID, disk.Display(l.path))
	for _, older := range l.backups() {
		outcome.Remarks = append(outcome.Remarks, fmt.Sprintf("A still older file is kept as %s.", disk.Display(older)))
	}
	return outcome, nil
}
