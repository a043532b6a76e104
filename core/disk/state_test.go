package disk_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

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

func TestAWriterOutwaitsALongChange(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		d, start := disk.State(t.TempDir()), time.Now()
		unlock, err := d.LockForChange(time.Second)
		fixture.Must(t, err)
		time.AfterFunc(3*time.Second, unlock)
		unlock, err = d.LockForChange(time.Second)
		fixture.Must(t, err)
		unlock()
		fixture.Equal(t, time.Since(start).Round(time.Second), 3*time.Second)
	})
}

func TestAWriterGivesUpOnAHolderThatWasStopped(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		d := disk.State(t.TempDir())
		resume, err := d.Lock("lock", time.Second) // with no heartbeat
		fixture.Must(t, err)
		fixture.Must(t, os.Chtimes(d.Path("lock"), time.Time{}, time.Now()))
		_, err = d.LockForChange(time.Second)
		fixture.Fails(t, err, context.DeadlineExceeded)

		resume()
		unlock, err := d.LockForChange(time.Second) // so giving up has left the queue
		fixture.Must(t, err)
		unlock()
	})
}
