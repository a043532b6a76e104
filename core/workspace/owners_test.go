package workspace

import (
	"os"
	"path/filepath"
	"testing"

	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
)

// A look takes several calls, so a move in the middle of it gives a Place that never was.
func TestALookThatAMoveCutsInTwoChangesNoOwner(t *testing.T) {
	t.Parallel()
	for _, folder := range []string{"", "sub"} {
		top := fixture.Dir(t, fixture.Files{"app/.git/HEAD": "", "app/sub/a": ""})
		at := func(name string) Place { return placeOf(filepath.Join(top, name, folder)) }
		before := at("app")
		fixture.Must(t, os.Rename(filepath.Join(top, "app"), filepath.Join(top, "moved")))
		fixture.Write(t, top, fixture.Files{"app/.git/HEAD": "", "app/sub/a": ""})
		after := at("app")

		for _, repository := range []string{before.Repository, "", after.Repository} {
			for _, self := range []string{before.Self, "", after.Self} {
				owners, torn := &Owners{State: disk.State(t.TempDir())}, before
				torn.Repository, torn.Self = repository, self
				stored := []record{{key: "projects/app", Place: before}, {key: "projects/old", Place: Place{Top: "/old"}}}
				fixture.Must(t, owners.put(stored...))

				owners.find(projectsFolder, torn)
				fixture.Equal(t, linesOf(owners.all()), linesOf(stored))
				fixture.Equal(t, owners.find(projectsFolder, at("moved")), "projects/app")
				fixture.Equal(t, owners.find(projectsFolder, after), "")
			}
		}
	}
}
