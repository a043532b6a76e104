//go:build linux || darwin

package daemon

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/unix"

	"rulesfs/core"
)

// exitWait bounds the wait for a process that is on its way out.
const exitWait = 5 * time.Second

// A role is the path of a lock that one process at a time holds.
type role string

func daemonOf(rules *core.Rules) role { return role(lockPath(rules)) }
func watchdogOf(rules *core.Rules) role {
	return role(filepath.Join(rules.StateDir(), "watchdog.lock"))
}

var errHeld = errors.New("another process holds it")

// A lock is this process's hold on a role, which lasts until it ends. Once it has one, the process
// must not ask for the role's holder: closing any descriptor of the file drops a POSIX lock.
type lock struct {
	role role
	file *os.File // nil until it is taken
}

// lost reports whether the lock was taken on a file that has since been deleted.
func (l *lock) lost() bool { return l.file != nil && !isAt(l.file, string(l.role)) }

// take takes the lock unless it is held here already. It fails with errHeld if it is held elsewhere.
func (l *lock) take() error {
	if l.file != nil && !l.lost() {
		return nil
	}
	file, err := os.OpenFile(string(l.role), os.O_RDWR|os.O_CREATE, 0o600)
	if err == nil {
		if err = unix.FcntlFlock(file.Fd(), unix.F_SETLK, &unix.Flock_t{Type: unix.F_WRLCK}); err == nil {
			_ = l.file.Close()
			l.file = file
			return nil
		}
		_ = file.Close()
	}
	if _, held := l.role.holder(); held {
		return errHeld
	}
	return err
}

// isAt reports whether an open file still has a path. In doubt it does.
func isAt(file *os.File, path string) bool {
	open, err := file.Stat()
	named, missing := os.Stat(path)
	if err != nil || missing != nil {
		return !errors.Is(missing, os.ErrNotExist)
	}
	return os.SameFile(open, named)
}

// holder returns the process that has the role. Its id is 0 if it runs where this one cannot see it.
func (r role) holder() (pid int, held bool) {
	file, err := os.Open(string(r))
	if err != nil {
		return 0, false
	}
	defer file.Close()
	lock := unix.Flock_t{Type: unix.F_WRLCK}
	err = unix.FcntlFlock(file.Fd(), unix.F_GETLK, &lock)
	return int(lock.Pid), err == nil && lock.Type != unix.F_UNLCK
}

// awaitFree waits a while for the role's holder to go.
func (r role) awaitFree(patience time.Duration) { r.await(false, patience) }

// awaitHeld waits a while for the role to have a holder.
func (r role) awaitHeld(patience time.Duration) { r.await(true, patience) }

func (r role) await(wanted bool, patience time.Duration) {
	for deadline := time.Now().Add(patience); ; time.Sleep(2 * time.Millisecond) {
		if _, held := r.holder(); held == wanted || time.Now().After(deadline) {
			return
		}
	}
}
