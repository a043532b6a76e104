package workspace

import (
	"path/filepath"
	"testing"

	"rulesfs/core/disk"
)

func TestNoDirectoryAboveTheNearestProjectIsLookedInto(t *testing.T) {
	t.Parallel()
	top, projects := tree(t, "app/.dsh/rules/a.md", "app/src/a.go"), &Projects{Owners: &Owners{State: disk.State(t.TempDir())}}
	app := filepath.Join(top, "app")
	found := projects.nearest(placesAbove(app+"/src"), func(p Project) bool {
		if !disk.Within(app, p.Root) {
			t.Errorf("it looked into %s, which could hang", p.Root)
		}
		return projects.hasRules(p)
	})
	if found.Root != app {
		t.Errorf("the project is %v", found)
	}
}
