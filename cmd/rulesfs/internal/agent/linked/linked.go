// Package linked connects an agent that has hooks and one global file.
//
// While its hooks run, that file is a link to the P0 file, and they bring the rest of the prompt.
// While they cannot, it is a link to rendered.md, as the first release made it.
package linked

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/engine"
	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/core"
)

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
func (h Home) HandOver(store *core.Store) error {
	if err := engine.WriteP0File(store); err != nil {
		return err
	}
	l := link{h.Path(), store}
	if target, _ := l.target(); target != filepath.Join(mountpoint.Of(store), mountpoint.Rendered) {
		return nil
	}
	_, err := l.pointAt(engine.P0File(store))
	return err
}

// An Agent describes one such program. All that follows Endpoint may be left out.
type Agent struct {
	ID       string
	Home     Home
	Hooks    Hooks
	Endpoint agent.Endpoint

	Obstacle     func(Site) string      // why the agent would not run hooks that are installed, and what the user can do
	Garbles      func(text string) bool // whether it would alter a rule that it met in its global file
	Imports      bool                   // it follows an absolute @path there, and not in the text of a hook
	Fallback     func() string          // a file that it reads while it has no global file
	Override     string                 // a file beside the global one that wins
	HookSettings string                 // a file beside it that can name `rulesfs hook`
	FormerHome   *Home                  // where the first release linked, whether or not the agent reads there
}

// Name returns the ID.
func (a Agent) Name() string { return a.ID }

// Dir returns the directory that has the global file.
func (a Agent) Dir() (string, error) { return a.Home.Dir() }

// Endpoints returns the one that the hooks run.
func (a Agent) Endpoints() []agent.Endpoint { return []agent.Endpoint{a.Endpoint} }

// Resides reports whether the agent's directory exists.
func (a Agent) Resides() bool {
	dir, err := a.Home.Dir()
	return err == nil && exists(dir)
}

// binaryRecord names the binary that the hooks were last installed to run.
func (a Agent) binaryRecord(store *core.Store) string {
	return filepath.Join(filepath.Dir(engine.P0File(store)), a.ID+".binary")
}

// Connect imports what the agent was reading, installs the hooks, and puts a link in place of the global file.
func (a Agent) Connect(rules *ops.Rules, mount string) (outcome agent.Outcome, err error) {
	store := rules.Store()
	home, err := a.Home.Dir()
	l := link{filepath.Join(home, a.Home.File), store}
	if err == nil {
		err = mountpoint.CheckNotARule(store, l.path)
	}
	if err != nil {
		return outcome, err
	}
	dir, mounted, err := rules.SettleMountpoint(mount)
	if err != nil {
		return outcome, err
	}
	if err := a.adopt(rules, l, &outcome); err != nil {
		return outcome, fmt.Errorf("%s stays as it is, and %s is not connected: %w", core.DisplayPath(l.path), a.ID, err)
	}
	target := filepath.Join(dir, mountpoint.Rendered)
	outcome.Summary = fmt.Sprintf("Connected %s: %s -> %s", a.ID, core.DisplayPath(l.path), core.DisplayPath(target))
	site, err := a.install(store, home)
	switch {
	case err != nil: // the link alone is still worth having
		outcome.Remarks = append(outcome.Remarks, fmt.Sprintf("No hook is installed: %v.", err))
	case a.obstacle(site) == "":
		target = engine.P0File(store)
		outcome.Summary = fmt.Sprintf("Connected %s: %s has the P0 rules, and a hook brings the rest. It takes effect when %[1]s next starts.", a.ID, core.DisplayPath(l.path))
	}
	backup, err := l.pointAt(target)
	if err != nil {
		return agent.Outcome{Imported: outcome.Imported}, err
	}
	if backup != "" {
		outcome.Remarks = append(outcome.Remarks, fmt.Sprintf("The file that was there is kept as %s.", core.DisplayPath(backup)))
	}
	if !mounted && !engine.IsP0File(target) {
		outcome.Remarks = append(outcome.Remarks, fmt.Sprintf("That is a plain copy until you run `%s`.", rules.Command("mount", dir)))
	}
	return outcome, nil
}

// adopt imports all that the agent would no longer read once it is connected.
func (a Agent) adopt(rules *ops.Rules, l link, outcome *agent.Outcome) error {
	var sources []string
	switch target, connected := l.target(); {
	case l.holdsText():
		sources = []string{l.path}
	case !connected && a.Fallback != nil:
		if fallback := (link{a.Fallback(), l.store}); fallback.path != "" && fallback.holdsText() {
			sources = []string{fallback.path}
			outcome.Remarks = append(outcome.Remarks, fmt.Sprintf("%s was reading %s, and will now get its text as a rule.", a.ID, core.DisplayPath(fallback.path)))
		}
	case connected && a.Imports && !engine.IsP0File(target):
		for _, path := range importsOf(engine.FileText(l.path)) {
			if core.IsRuleName(filepath.Base(path)) {
				sources = append(sources, path)
			} else {
				outcome.Remarks = append(outcome.Remarks, fmt.Sprintf("A rule imports %s, which is not markdown. %s will get only its name.", core.DisplayPath(path), a.ID))
			}
		}
	}
	if len(sources) == 0 {
		return nil
	}
	imported, err := rules.Import(ops.Target{}, sources, core.ImportOptions{Tier: "p2", Adopt: true})
	if imported != nil {
		outcome.Imported = imported.Results
	}
	return err
}

func (a Agent) install(store *core.Store, home string) (Site, error) {
	if runtime.GOOS == "windows" {
		return Site{}, errors.New("it needs a POSIX shell")
	}
	binary, err := paths.Binary()
	site := Site{home, agent.ProgramFor(store, binary), store}
	if err == nil {
		err = engine.WriteP0File(store)
	}
	if err == nil {
		err = a.Hooks.Install(site)
	}
	if err == nil {
		err = paths.Write(a.binaryRecord(store), binary)
	}
	return site, err
}

// Refresh leaves the link as it is, and installs no hooks where there are none.
func (a Agent) Refresh(store *core.Store) error {
	home, err := a.Home.Dir()
	if err != nil {
		return err
	}
	if _, noLink := os.Readlink(a.Home.Path()); noLink != nil && !exists(a.binaryRecord(store)) {
		return agent.ErrNotConnected // quickly, since every run asks
	}
	binary := a.installedBinary(store)
	if !agent.IsThisBinary(binary) {
		return agent.ErrNotConnected
	}
	return a.Hooks.Refresh(Site{home, agent.ProgramFor(store, binary), store})
}

func (a Agent) obstacle(site Site) string {
	if a.Obstacle == nil {
		return ""
	}
	return a.Obstacle(site)
}

// stray returns a link to the rules that the first release left where the agent does not read.
func (a Agent) stray(store *core.Store) (l link, found bool) {
	if a.FormerHome == nil || a.FormerHome.Path() == a.Home.Path() {
		return l, false
	}
	l = link{a.FormerHome.Path(), store}
	_, found = l.target()
	return l, found
}

// Disconnect removes the hooks and the link, and puts back what the last Connect found.
func (a Agent) Disconnect(store *core.Store) (outcome agent.Outcome, err error) {
	home, err := a.Home.Dir()
	if err != nil {
		return outcome, err
	}
	hadHooks, err := a.Hooks.Remove(home)
	if err != nil {
		return outcome, err
	}
	_ = os.Remove(a.binaryRecord(store))
	l := link{filepath.Join(home, a.Home.File), store}
	restored, err := l.remove()
	if stray, found := a.stray(store); found && errors.Is(err, agent.ErrNotConnected) {
		l = stray
		restored, err = l.remove()
	}
	switch {
	case errors.Is(err, agent.ErrNotConnected) && hadHooks:
		return agent.Outcome{Summary: fmt.Sprintf("Disconnected %s: the hook is gone.", a.ID)}, nil
	case err != nil:
		return outcome, err
	case !restored:
		return agent.Outcome{Summary: fmt.Sprintf("Disconnected %s: the link %s is gone.", a.ID, core.DisplayPath(l.path))}, nil
	}
	outcome.Summary = fmt.Sprintf("Disconnected %s: %s is back as it was.", a.ID, core.DisplayPath(l.path))
	for _, older := range l.backups() {
		outcome.Remarks = append(outcome.Remarks, fmt.Sprintf("A still older file is kept as %s.", core.DisplayPath(older)))
	}
	return outcome, nil
}
