package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"time"

	"github.com/moby/sys/mountinfo"
)

// cleanUp unmounts all beneath root, and reports a process that stays, or a daemon that panicked or raced.
func cleanUp(root string) (problems error) {
	mounts, _ := mountinfo.GetMounts(mountinfo.PrefixFilter(root))
	for _, m := range mounts {
		if m.FSType == "fuse.rulesfs" {
			unmount := exec.Command(filepath.Join(binDir, "rulesfs"), "unmount", m.Mountpoint)
			unmount.Env = environment(root)
			if output, err := unmount.CombinedOutput(); err != nil && isMounted(m.Mountpoint) {
				problems = errors.Join(problems, fmt.Errorf("cannot unmount: %s", output))
			}
		}
	}
	problems = errors.Join(problems, awaitExits(filepath.Join(root, "home")))
	logs, _ := filepath.Glob(filepath.Join(root, "home/.local/state/rulesfs/*/daemon.log"))
	for _, log := range logs {
		if text, _ := os.ReadFile(log); regexp.MustCompile(`panic|DATA RACE|fatal error`).Match(text) {
			problems = errors.Join(problems, fmt.Errorf("the daemon's log has:\n%.6000s", text))
		}
	}
	return problems
}

// awaitExits waits for the last process of a home, which may still write there and so fail its removal.
func awaitExits(home string) error {
	for deadline := time.Now().Add(patience / 4); ; time.Sleep(10 * time.Millisecond) {
		left := commandsIn(home)
		if len(left) == 0 {
			return nil
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("these outlive the test: %q", left)
		}
	}
}

// commandsIn returns the command line of each process that has this home.
func commandsIn(home string) (commands [][]byte) {
	processes, _ := filepath.Glob("/proc/[0-9]*")
	for _, process := range processes {
		if env, _ := os.ReadFile(process + "/environ"); bytes.Contains(env, []byte("HOME="+home+"\x00")) {
			command, _ := os.ReadFile(process + "/cmdline")
			commands = append(commands, bytes.ReplaceAll(command, []byte{0}, []byte{' '}))
		}
	}
	return commands
}
