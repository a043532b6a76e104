package workspace

import (
	"path/filepath"
	"testing"

	"rulesfs/core/disk"
)

func TestAHomeThatIsALinkedWorktreeHasTwinsAndIsNoWorkspace(t *testing.T) {
	top := tree(t, "home/.git=gitdir: ../main/.git/worktrees/home", "home/bin/a.sh", "main/.git/worktrees/home/gitdir=../../../../home/.git")
	t.Setenv("HOME", top+"/home")
	if twin := WorktreeOf(top + "/home/bin").Twin(top + "/home/bin/a.sh"); twin != top+"/main/bin/a.sh" {
		t.Errorf("the twin is %q", twin)
	}
	if c := CheckoutOf(top + "/home/bin"); c != (Checkout{}) {
		t.Errorf("the checkout is %v", c)
	}
}

func TestNoDirectoryAboveTheNearestProjectIsLookedInto(t *testing.T) {
	t.Parallel()
	top, projects := tree(t, "app/.dsh/rules/a.md", "app/src/a.go"), &Projects{State: disk.State(t.TempDir())}
	app := filepath.Join(top, "app")
	found := projects.nearest(app+"/src", func(p Project) bool {
		if !disk.Within(app, p.Root) {
			t.Errorf("it looked into %s, which could hang", p.Root)
		}
		return projects.hasRules(p)
	})
	if found.Root != app {
		t.Errorf("the project is %v", found)
	}
}
