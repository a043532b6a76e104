package workspace_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
	"rulesfs/core/store"
	"rulesfs/core/workspace"
)

type bench struct {
	*testing.T
	top      string
	registry *workspace.Projects
}

func newBench(t *testing.T, files fixture.Files) bench {
	t.Parallel()
	top := fixture.Dir(t, files)
	return bench{t, top, &workspace.Projects{
		Owners: &workspace.Owners{State: disk.State(t.TempDir())}, GlobalDir: filepath.Join(top, "home/.dsh/rules"),
		Mountpoint: func() string { return filepath.Join(top, "mount") },
	}}
}

func (b bench) path(name string) string { return filepath.Join(b.top, name) }

func (b bench) of(dir string) workspace.Project {
	b.Helper()
	p, _, err := b.registry.Of(b.path(dir))
	fixture.Must(b, err)
	return p.Project
}

func (b bench) trust(dir string) (p workspace.Project) {
	b.Helper()
	c, err := b.registry.Candidate(b.path(dir))
	fixture.Must(b, err)
	fixture.Must(b, os.MkdirAll(c.RulesDir(), 0o755))
	fixture.Must(b, store.New(b.registry.State).Change(&store.Step{}, func(tx *store.Tx) (err error) {
		p, err = b.registry.Trust(tx, c, true, false)
		return err
	}))
	return p
}

func TestADirectorysProjectIsItsNearestAncestorWithRules(t *testing.T) {
	b := newBench(t, fixture.Files{
		"app/.dsh/rules/a.md": "", "app/src/main.go": "", "app/vendor/.dsh/rules/a.md": "", "shortcut": "-> app/src",
		"home/.dsh/rules/a.md": "", "home/notes/a.txt": "",
	})
	b.trust("app")
	app := workspace.Project{Root: b.path("app"), Name: "app", Trusted: true, Terms: workspace.Follow}
	fixture.Equal(t, b.of("app/src"), app)
	fixture.Equal(t, b.of("shortcut"), app)
	fixture.Equal(t, b.of("app/vendor"), workspace.Project{Root: b.path("app/vendor")}) // trust does not reach down
	fixture.Equal(t, b.of("home/notes"), workspace.Project{})
}

func TestAProjectStaysTrustedWhenItsRulesAreGone(t *testing.T) {
	b := newBench(t, fixture.Files{"app/main.go": ""})
	app := b.trust("app")
	fixture.Must(t, os.Remove(app.RulesDir()))
	fixture.Equal(t, b.of("app"), app) // so that the loss can be reported
}

func TestEachRootKeepsANameOfItsOwn(t *testing.T) {
	b := newBench(t, fixture.Files{"one/app/x": "", "two/app/x": ""})
	first := b.trust("one/app")
	err := b.registry.State.Remove(first.Key() + "/" + workspace.TrustFile)
	fixture.Must(t, err)
	second := b.trust("two/app")
	fixture.Equal(t, b.registry.Trusted(), []workspace.Project{second})
	fixture.Equal(t, []string{second.Name, b.trust("one/app").Name}, []string{"app-2", "app"})

	_, found := b.registry.Named("../projects/app")
	fixture.Equal(t, found, false)
}

func TestWhatCannotBeAProject(t *testing.T) {
	b := newBench(t, fixture.Files{"home/.dsh/rules/a.md": "", "mount/p0/a.md": "", "leaky/.dsh/rules": "-> ../../elsewhere", "elsewhere/a.md": ""})
	for dir, why := range map[string]error{"home": fs.ErrInvalid, "mount/p0": fs.ErrInvalid, "leaky": fs.ErrPermission, "missing": fs.ErrNotExist} {
		_, err := b.registry.Candidate(b.path(dir))
		fixture.Fails(t, err, why)
	}
}

// A second look is answered from the kernel's cache, which must never be behind.
func TestAWorkspaceFollowsEachChangeAtOnce(t *testing.T) {
	b := newBench(t, fixture.Files{"app/web/src/a.ts": "", "shortcut": "-> app/web/src"})
	workspaces := &workspace.Registry{Owners: b.registry.Owners, Projects: b.registry, Mountpoint: b.registry.Mountpoint}
	expect := func(root string, projects int) {
		t.Helper()
		for _, dir := range []string{"app/web/src", "app/web/src", "shortcut"} {
			site := workspaces.Of(b.path(dir))
			fixture.Equal(t, workspaces.Nearest(b.path(dir)), site.Workspace)
			fixture.Equal(t, workspaces.Nearest(b.path(root)+"/."), workspaces.Nearest(b.path(root)))
			fixture.Equal(t, []any{site.Root, len(site.Projects)}, []any{b.path(root), projects})
		}
	}
	expect("app/web/src", 0)
	fixture.Write(t, b.top, fixture.Files{"app/.git/HEAD": ""})
	expect("app", 0)
	fixture.Write(t, b.top, fixture.Files{"app/web/.git": "gitdir: ../.git/modules/web"})
	expect("app/web", 0)
	fixture.Must(t, os.Remove(b.path("app/web/.git")))
	fixture.Write(t, b.top, fixture.Files{".dsh/rules/a.md": ""})
	expect("app", 1)
	b.trust(".")
	fixture.Must(t, os.RemoveAll(b.path(".dsh")))
	expect("app", 1)
}
