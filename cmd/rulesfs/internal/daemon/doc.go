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

// The hidden commands that these processes run.
const (
	ServeCommand    = "serve"
	WatchdogCommand = "watchdog"
)
