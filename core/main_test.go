package core_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// TestMain keeps all state out of the real home. Each rules directory has its own there, so tests can run in parallel.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "rulesfs-core-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	for name, value := range map[string]string{"HOME": home, "XDG_STATE_HOME": filepath.Join(home, "state")} {
		if err := os.Setenv(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// A site is an open Store of throwaway rules. One that does not watch can be used in a synctest bubble.
type site struct {
	*testing.T
	rules *core.Rules
}

func newSite(t *testing.T, options core.Options, files fixture.Files) site {
	t.Helper()
	rules, err := core.Open(fixture.Dir(t, files), options)
	fixture.Must(t, err)
	t.Cleanup(func() {
		rules.Close()
		fixture.Must(t, os.RemoveAll(string(rules.State())))
	})
	fixture.Must(t, rules.Prepare())
	return site{t, rules}
}

// at returns the rule at a path in the mount, such as p1/a.md or sessions/s/p2/b.md.
func (s site) at(path string) core.Rule {
	s.Helper()
	scope := s.rules.Global()
	if rest, inSession := strings.CutPrefix(path, "sessions/"); inSession {
		var id string
		id, path, _ = strings.Cut(rest, "/")
		scope = s.session(id)
	}
	folder, name, _ := strings.Cut(path, "/")
	return core.Rule{Scope: scope, Tier: core.Tier(folder), Name: name}
}

func (s site) session(id string) *core.Scope {
	s.Helper()
	scope, err := s.rules.Session(id)
	fixture.Must(s, err)
	return scope
}

func (s site) prompt(scope *core.Scope) string {
	s.Helper()
	prompt, err := scope.Prompt(core.View{})
	fixture.Must(s, err)
	return prompt.Text
}

func (s site) warnings() string {
	s.Helper()
	status, err := s.rules.Global().Status(core.View{})
	fixture.Must(s, err)
	return fmt.Sprint(status.Warnings)
}

func (s site) files() fixture.Files { return fixture.Read(s, s.rules.Dir()) }

func openToWrite(step *store.Step, r core.Rule) (*save.Draft, error) {
	saves, at := r.Saves()
	return saves.Edit(step, at, disk.Attr{Mode: 0o644})
}

func takeAway(step *store.Step, r core.Rule, how save.Removal) error {
	saves, at := r.Saves()
	return saves.TakeAway(step, at, how)
}

// saveText does what `echo text > FILE` does in a mount.
func saveText(step *store.Step, r core.Rule, text string) error {
	d, err := openToWrite(step, r)
	if err != nil {
		return err
	}
	defer d.Close()
	if err := d.Truncate(0); err != nil {
		return err
	}
	if _, err := d.WriteAt([]byte(text), 0); err != nil {
		return err
	}
	return d.CloseDescriptor(save.Last)
}
