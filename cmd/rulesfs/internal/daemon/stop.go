//go:build linux || darwin

package daemon

import (
	"fmt"
	"os"
	"syscall"

	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/core"
)

// Stop unmounts dir, and waits for the daemon to finish. That may serve other rules than the store's.
func Stop(store *core.Store, dir string) error {
	m, mounted := mountpoint.At(dir)
	if mounted && m.RulesDir != store.Dir() {
		var err error
		if store, err = core.Open(m.RulesDir, core.Options{}); err != nil {
			return err
		}
	}
	pid, running := daemonOf(store).holder()
	if !running && mountpoint.HealthOf(dir) == mountpoint.Live {
		daemonOf(store).awaitHeld(4 * settleTime) // it is about to take a lock that was deleted
		pid, running = daemonOf(store).holder()
	}
	running = running && mountpoint.Of(store) == dir
	if !mounted && !running {
		return fmt.Errorf("nothing is mounted at %s", core.DisplayPath(dir))
	}
	if daemon, err := os.FindProcess(pid); err == nil && running && pid > 0 {
		_ = daemon.Signal(syscall.SIGTERM)
		_ = daemon.Signal(syscall.SIGCONT)
		daemonOf(store).awaitFree(exitWait)
	}
	if err := mountpoint.Detach(dir); err != nil {
		return err
	}
	if watchdogOf(store).awaitFree(exitWait); running {
		return nil // the watchdog has refreshed the copy
	}
	if _, stillMounted := mountpoint.Serving(store); !stillMounted {
		mountpoint.Reclaim(store, dir)
	}
	return mountpoint.RefreshExposed(store)
}

// Process returns the id of the store's daemon, or 0.
func Process(store *core.Store) int {
	if pid, running := daemonOf(store).holder(); running {
		return pid
	}
	return 0
}
