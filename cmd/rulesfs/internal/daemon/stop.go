//go:build linux || darwin

package daemon

import (
	"fmt"
	"os"
	"syscall"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/mounts"
)

// Stop unmounts dir, and waits for the daemon to finish. That may serve other rules than the store's.
func Stop(rules *core.Rules, dir string) error {
	m, mounted := mounts.At(dir)
	if mounted && m.RulesDir != rules.Dir() {
		var err error
		if rules, err = core.Open(m.RulesDir, core.Options{}); err != nil {
			return err
		}
	}
	pid, running := daemonOf(rules).holder()
	if !running && mounts.HealthOf(dir) == mounts.Live {
		daemonOf(rules).awaitHeld(4 * settleTime) // it is about to take a lock that was deleted
		pid, running = daemonOf(rules).holder()
	}
	running = running && core.MountpointOf(rules) == dir
	if !mounted && !running {
		return fmt.Errorf("nothing is mounted at %s", disk.Display(dir))
	}
	if daemon, err := os.FindProcess(pid); err == nil && running && pid > 0 {
		_ = daemon.Signal(syscall.SIGTERM)
		_ = daemon.Signal(syscall.SIGCONT)
		daemonOf(rules).awaitFree(exitWait)
	}
	if err := mounts.Detach(dir); err != nil {
		return err
	}
	if watchdogOf(rules).awaitFree(exitWait); running {
		return nil // the watchdog has refreshed the copy
	}
	if _, stillMounted := core.Serving(rules); !stillMounted {
		core.ReclaimMountpoint(rules, dir)
	}
	return core.RefreshExposed(rules)
}

// Process returns the id of the store's daemon, or 0.
func Process(rules *core.Rules) int {
	if pid, running := daemonOf(rules).holder(); running {
		return pid
	}
	return 0
}
