//go:build linux || darwin

package daemon

import (
	"os"
	"runtime/debug"
)

// tuneRuntime fits Go's defaults to a server that lives long and mostly waits. Call it once the mount serves.
func tuneRuntime() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
}
