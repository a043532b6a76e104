package agent

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/settings"
)

// refreshTimeout keeps an agent's directory on a hung filesystem from blocking every command.
const refreshTimeout = 2 * time.Second

// running describes the file that this process was started from, which an upgrade may have replaced since.
var running = sync.OnceValues(func() (fs.FileInfo, error) {
	if info, err := os.Stat("/proc/self/exe"); err == nil {
		return info, nil
	}
	path, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return os.Stat(path)
})

// IsThisBinary reports whether a path leads to the file that this process runs.
func IsThisBinary(path string) bool {
	self, unknown := running()
	info, err := os.Stat(path)
	return unknown == nil && err == nil && os.SameFile(self, info)
}

// Refresh brings each agent's files up to date, once for each build of rulesfs and each budget.
// It reports no failure: a later run tries again, and doctor names the files that are still old.
func (r Registry) Refresh(rules *core.Rules) {
	self, err := running()
	if err != nil {
		return
	}
	path, _ := os.Executable() // some package managers give every file the same time
	build := fmt.Sprint(path, " ", self.Size(), self.ModTime().UnixNano())
	_, _ = disk.Timed(refreshTimeout, func() (bool, error) {
		rules.UpgradeCopy()
		if budget, err := os.Stat(filepath.Join(rules.Dir(), settings.File("budget"))); err == nil {
			build += fmt.Sprint(" ", budget.ModTime().UnixNano()) // Claude Code needs more hooks for a larger one
		}
		for _, a := range r {
			dir, err := a.Dir()
			// A stamp is for one directory, since a shell and an agent may differ on where that is.
			stamp := fmt.Sprintf("agents/%s.%.8s.refreshed", a.Name(), disk.Digest(dir))
			if err == nil && rules.State().Read(stamp) != build && disk.Exists(dir) && refresh(a, dir, rules) {
				rules.State().Hint(stamp, build)
			}
		}
		return true, nil
	})
}

// refresh reports whether the agent's files are now current. It does not wait for another run that is changing them.
func refresh(a Agent, dir string, rules *core.Rules) bool {
	lock := lockOf(dir)
	defer lock.Close()
	if locked, err := lock.TryLock(); !locked && err == nil {
		return false
	}
	return a.Refresh(rules) == nil
}

// Locked runs a change to an agent's files while no refresh does, which could bring back what it removes.
func Locked(a Agent, change func() (Outcome, error)) (Outcome, error) {
	if dir, err := a.Dir(); err == nil {
		lock := lockOf(dir)
		defer lock.Close()
		_ = lock.Lock() // the directory may be yet to be made, or its filesystem may have no locks
	}
	return change()
}

// lockOf locks the directory itself. That leaves no file there, and holds across rules and state directories.
func lockOf(dir string) *flock.Flock { return flock.New(dir, flock.SetFlag(os.O_RDONLY)) }
