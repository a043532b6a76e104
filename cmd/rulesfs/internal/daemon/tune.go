//go:build linux || darwin

package daemon

import (
	"os"
	"runtime/debug"
	"time"
)

// quietTime is how long after a change the daemon takes itself to be idle.
const quietTime = time.Second

// tuneRuntime fits Go's defaults to a process that lives long and mostly waits.
func tuneRuntime() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
}

// releaseWhenQuiet returns what to call after each change. An idle process runs no collection,
// so it would keep the garbage of its last work for minutes.
func releaseWhenQuiet() (changed func()) {
	timer := time.AfterFunc(quietTime, debug.FreeOSMemory)
	return func() { timer.Reset(quietTime) }
}
