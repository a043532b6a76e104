package disk_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
)

// claimed returns the state of a rules directory, as after a first look at it.
func claimed(t *testing.T, rulesDir string) disk.State {
	t.Helper()
	d, err := disk.StateFor(rulesDir)
	fixture.Must(t, err)
	fixture.Must(t, d.Claim(rulesDir))
	return d
}

func TestALinkSharesItsTargetsStateAndKeepsItWhenRepointed(t *testing.T) {
	for _, first := range []string{"link", "one"} {
		t.Setenv("XDG_STATE_HOME", t.TempDir())
		dir := fixture.Dir(t, fixture.Files{"one/a.md": "", "two/a.md": "", "three/a.md": "", "link": "-> one"})
		shared, link := claimed(t, filepath.Join(dir, first)), filepath.Join(dir, "link")
		fixture.Equal(t, claimed(t, link), shared)
		fixture.Equal(t, claimed(t, filepath.Join(dir, "one")), shared)
		fixture.Equal(t, claimed(t, filepath.Join(dir, "three")) == shared, false)

		fixture.Must(t, os.Remove(link))
		fixture.Must(t, os.Symlink("two", link))
		fixture.Equal(t, claimed(t, link), shared)
	}
}

func TestANewerFormatIsRefused(t *testing.T) {
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	rules := t.TempDir()
	fixture.Must(t, claimed(t, rules).Write("format", "99"))
	_, err := disk.StateFor(rules)
	fixture.Has(t, fmt.Sprint(err), "install a newer rulesfs")
}

func TestAMountpointHasOneOwner(t *testing.T) {
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	first, second := claimed(t, t.TempDir()), claimed(t, t.TempDir())
	fixture.Must(t, first.SetMountpoint("/mnt/rules"))
	fixture.Must(t, second.SetMountpoint("/mnt/rules"))
	fixture.Equal(t, []string{first.Mountpoint(), second.Mountpoint()}, []string{"", "/mnt/rules"})
}
