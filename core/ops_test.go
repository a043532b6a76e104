package core

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/mounts"
	"rulesfs/core/store"
)

var global Target

// A desk is a throwaway home with one rule, a.md, and a mountpoint on which nothing is mounted.
type desk struct {
	*Rules
	t          *testing.T
	home, copy string
	stale      []error
}

func newDesk(t *testing.T) *desk {
	d := &desk{t: t, home: disk.Resolve(t.TempDir())}
	for _, name := range []string{"HOME", "XDG_STATE_HOME", "DSH_HOME"} {
		t.Setenv(name, filepath.Join(d.home, name))
	}
	d.write("rules/a.md", "Alpha.")
	rules, err := Open(d.path("rules"), Options{})
	d.must(err)
	d.Rules, rules.StaleCopy = rules, func(err error) { d.stale = append(d.stale, err) }
	dir, _, err := SettleMountpoint(d.Rules, d.path("mount"))
	d.must(err)
	d.copy = filepath.Join(dir, mounts.Rendered)
	return d
}

func (d *desk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desk) path(name string) string { return filepath.Join(d.home, name) }

func (d *desk) write(name, text string) {
	d.t.Helper()
	d.must(os.MkdirAll(filepath.Dir(d.path(name)), 0o755))
	d.must(os.WriteFile(d.path(name), []byte(text), 0o644))
}

func (d *desk) prompt(view Query) string {
	d.t.Helper()
	text, err := d.Prompt(view)
	d.must(err)
	return text
}

// current returns the global prompt, which the copy must hold.
func (d *desk) current() string {
	d.t.Helper()
	copied, err := os.ReadFile(d.copy)
	if text := d.prompt(Query{}); err != nil || string(copied) != text {
		d.t.Fatalf("the copy has %q (%v), and the prompt is %q", copied, err, text)
	}
	return string(copied)
}

func errorOf[T any](_ T, err error) error { return err }

func TestEachChangeRefreshesTheCopyAndIsOneStepToUndo(t *testing.T) {
	for name, change := range map[string]func(*desk) error{
		"add":      func(d *desk) error { return errorOf(d.Add(global, "p0", "Beta.")) },
		"add file": func(d *desk) error { return errorOf(d.AddFile(global, "", "---\npriority: 1\n---\nBeta.")) },
		"move":     func(d *desk) error { return errorOf(d.Move(global, []string{"a.md"}, Disabled)) },
		"remove":   func(d *desk) error { return errorOf(d.Remove(global, []string{"a"})) },
		"rename":   func(d *desk) error { return errorOf(d.Rename(global, "a", "b")) },
		"save":     func(d *desk) error { return errorOf(d.Save(global, "a", "Alpha.", "Beta.")) },
		"create":   func(d *desk) error { return errorOf(d.Save(global, "p0/b.md", "", "Beta.")) },
		"set":      func(d *desk) error { return errorOf(d.ChangeSetting("heading", "Mine")) },
		"pause":    func(d *desk) error { return d.Pause(true) },
		"clear":    func(d *desk) error { return errorOf(d.Clear(global)) },
		"import": func(d *desk) error {
			d.write("notes.md", "# One\n\nFirst.\n\n# Two\n\nSecond.\n")
			return errorOf(d.Import(global, []string{d.path("notes.md")}, ImportOptions{Split: true}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			before := d.current()
			if d.must(change(d)); d.current() == before {
				t.Fatal("nothing changed")
			}
			if d.must(errorOf(d.Undo(store.UndoOptions{}))); d.current() != before {
				t.Fatalf("undo left %q", d.current())
			}
			if _, err := d.Undo(store.UndoOptions{}); !errors.Is(err, message.NothingToUndo) {
				t.Errorf("a second undo gave %v", err)
			}
		})
	}
}

func TestAChangeStandsWhenTheCopyCannotFollow(t *testing.T) {
	d := newDesk(t)
	d.must(os.Remove(d.copy))
	d.write("mount/rendered.md/in-the-way", "")
	d.must(errorOf(d.Add(global, "", "Beta.")))
	if len(d.stale) != 1 || !strings.Contains(d.prompt(Query{}), "Beta.") {
		t.Errorf("reported %v, with %q", d.stale, d.prompt(Query{}))
	}
}

func TestAMisspeltNameMovesNothing(t *testing.T) {
	d := newDesk(t)
	moves, err := d.Move(global, []string{"a.md", "oops.md"}, "p0")
	if !errors.Is(err, fs.ErrNotExist) || len(moves) != 0 || !strings.Contains(d.current(), "[P2] a.md") {
		t.Errorf("got %v, %v, with %q", moves, err, d.current())
	}
}

func TestEnablingGivesARuleItsOwnTierBack(t *testing.T) {
	d := newDesk(t)
	d.must(errorOf(d.Move(global, []string{"a.md"}, "p1")))
	d.must(errorOf(d.Move(global, []string{"a.md"}, Disabled)))
	moves, err := d.Move(global, []string{"a.md", "a.md"}, Enabled)
	if err != nil || len(moves) != 1 || moves[0].From.Tier != Disabled || moves[0].To.Tier != "p1" {
		t.Errorf("got %v, %v", moves, err)
	}
}

func TestAnImportThatPartlyFailsKeepsTheRest(t *testing.T) {
	d := newDesk(t)
	d.write("good.md", "Good.")
	d.write("bad.md", "\x00")
	done, err := d.Import(global, []string{d.path("bad.md"), d.path("good.md")}, ImportOptions{})
	if err == nil || err.Error() != "1 source could not be imported" || done.Added != 1 || !strings.Contains(d.current(), "Good.") {
		t.Errorf("got %+v, %v", done, err)
	}
}

func TestSenselessRequestsAreMisuse(t *testing.T) {
	d := newDesk(t)
	for name, err := range map[string]error{
		"two scopes":     errorOf(d.Add(Target{Project: d.home, Session: "s"}, "", "text")),
		"a bad value":    errorOf(d.ChangeSetting("budget", "lots")),
		"link and split": errorOf(d.Import(global, []string{"x"}, ImportOptions{Link: true, Split: true})),
	} {
		if _, misused := errors.AsType[MisuseError](err); !misused {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func TestAProjectCountsOnlyWhileItIsTrusted(t *testing.T) {
	d := newDesk(t)
	d.write("app/.dsh/rules/p.md", "From the project.")
	app := Target{Project: d.path("app")}
	inForce := func() bool { return strings.Contains(d.prompt(Query{Target: app}), "From the project.") }
	if _, err := d.Add(app, "", "text"); !errors.Is(err, fs.ErrPermission) || inForce() {
		t.Fatalf("before trust: %v, in force: %v", err, inForce())
	}
	if trusted, err := d.Trust(app.Project); err != nil || trusted.Rules != 1 || trusted.MountPath != "projects/app" || !inForce() {
		t.Fatalf("got %+v, %v, in force: %v", trusted, err, inForce())
	}
	if d.must(errorOf(d.Untrust(app.Project))); inForce() {
		t.Error("it is still in force")
	}
}

func TestClearingASessionLeavesTheGlobalRules(t *testing.T) {
	d := newDesk(t)
	session := Query{Target: Target{Session: "s"}}
	if !d.SessionIsNew(session) || d.SessionIsNew(Query{}) {
		t.Error("only the session should be new")
	}
	d.must(errorOf(d.Add(session.Target, "", "Brief.")))
	removed, err := d.Clear(session.Target)
	if names, _ := d.Names(global, false); err != nil || removed != 1 || !slices.Equal(names, []string{"a.md"}) {
		t.Errorf("removed %d (%v), and left %v", removed, err, names)
	}
}

func TestAnEditByHandMakesTheCopyStale(t *testing.T) {
	d := newDesk(t)
	if state := d.MountState(); state.Copy != d.copy || state.Health != mounts.Absent || len(d.MountpointWarnings()) != 0 {
		t.Fatalf("got %+v, %v", state, d.MountpointWarnings())
	}
	d.write("rules/b.md", "Beta.")
	if warnings := d.MountpointWarnings(); len(warnings) != 1 || !strings.Contains(warnings[0].Cause.Error(), "out of date") {
		t.Errorf("got %v", warnings)
	}
}
