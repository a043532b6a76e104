//go:build linux || darwin

package daemon

import (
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

func daemonOf(store *core.Store) role { return role(filepath.Join(store.StateDir(), "daemon.lock")) }
func watchdogOf(store *core.Store) role {
	return role(filepath.Join(store.StateDir(), "watchdog.lock"))
}

// take holds the role until the process ends. It keeps a bare descriptor, which no finalizer will close.
// The process must not ask for the role's holder afterwards: closing any descriptor drops a POSIX lock.
func (r role) take() error {
	fd, err := unix.Open(string(r), unix.O_RDWR|unix.O_CREAT|unix.O_CLOEXEC, 0o600)
	if err != nil {
		return &os.PathError{Op: "open", Path: string(r), Err: err}
	}
	return unix.FcntlFlock(uintptr(fd), unix.F_SETLK, &unix.Flock_t{Type: unix.F_WRLCK})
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
func (r role) awaitFree(patience time.Duration) {
	for deadline := time.Now().Add(patience); ; time.Sleep(2 * time.Millisecond) {
		if _, held := r.holder(); !held || time.Now().After(deadline) {
			return
		}
	}
}
