package fusefs

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

var ownProcess = os.Getpid()

// processOf is needed because Linux names the calling thread.
func processOf(thread uint32) process {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", thread))
	_, rest, _ := strings.Cut(string(status), "\nTgid:")
	id := thread
	_, _ = fmt.Sscan(rest, &id)
	return process(id)
}

func isOwnThread(thread uint32) bool { return unix.Tgkill(ownProcess, int(thread), 0) == nil }
