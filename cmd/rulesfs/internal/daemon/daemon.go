// Package daemon runs the two processes behind a mount.
//
//	rulesfs mount ──starts──▶ daemon ──starts──▶ watchdog
//	              ◀─"ready"──        ──a pipe──▶
//
// The daemon serves the filesystem, and refreshes the copy beneath it. The watchdog only reads a pipe
// from the daemon. When that closes, however the daemon went, it refreshes the copy and takes a dead mount
// away, so that readers fall through to the copy. Until then it makes the calls that raise inotify events
// in the mount, which the daemon must not make on itself.
//
// Each holds a POSIX lock in the state directory for as long as it lives. So there is one daemon to a
// rules directory, and the kernel, not a file that a crash could leave, says which process it is.
// If that directory is deleted, both take their locks and the log again. If it cannot be written, they
// do without, and the mount table alone keeps a second daemon away.
package daemon

import "rulesfs/core"

// The hidden commands that these processes run.
const (
	ServeCommand    = "serve"
	WatchdogCommand = "watchdog"
)

// Their files in the state directory.
const (
	daemonLock   = "daemon.lock"
	watchdogLock = "watchdog.lock"
	deletedMark  = "daemon.deleted" // left by a daemon that had to make that directory anew, until the next mount
)

// EverRan reports whether the state directory has a trace of any daemon.
func EverRan(rules *core.Rules) bool { return rules.State().Has(daemonLock) }

// StateWasDeleted reports whether the state directory was deleted under the present mount, or under the last.
func StateWasDeleted(rules *core.Rules) bool { return rules.State().Has(deletedMark) }
