package fusefs

import (
	"fmt"
	"os"
	"strings"
)

// processOf is needed because Linux names the calling thread.
func processOf(thread uint32) process {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", thread))
	_, rest, _ := strings.Cut(string(status), "\nTgid:")
	id := thread
	_, _ = fmt.Sscan(rest, &id)
	return process(id)
}
