//go:build linux || darwin

package daemon

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"sync"
	"syscall"
	"time"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/mounts"
	"rulesfs/fusefs"
)

const (
	lastCalls = 500 * time.Millisecond // how long a detached mount still serves the files that are open in it
	idleAfter = time.Second
)

// Start mounts the rules on dir in the background. It returns once the mount serves, with what that has to do without.
func Start(rules *core.Rules, dir string) (warnings []string, err error) {
	logged := newLog(rules, io.Discard)
	_ = errors.Join(rules.State().Create(), logged.open()) // the daemon meets the same failures, and reports them
	defer logged.file.Close()
	_, warnings, err = startChild(nil, logged, ServeCommand, rules.Dir(), dir)
	return warnings, err
}

// ServeAsChild is the body of the process that Start starts.
func ServeAsChild(rules *core.Rules, dir string) error {
	return asChild(func(ready func([]string)) error { return Serve(rules, dir, io.Discard, ready) })
}

// Serve mounts the rules on dir, calls ready, and returns when they are unmounted. It copies the log to echo.
// Serving reads needs no disk to write to, so whatever cannot be written is only a warning.
func Serve(unwatched *core.Rules, dir string, echo io.Writer, ready func(warnings []string)) error {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	signal.Ignore(syscall.SIGPIPE)
	logged := newLog(unwatched, echo)
	warnings, err := takeOver(unwatched, dir, logged)
	if err != nil {
		return err
	}
	defer func() { _ = heldLock.Close() }() // a thread that is stuck on a hung filesystem keeps the process from ending
	rules, err := core.Open(unwatched.Dir(), core.Options{Watch: true, Log: logged.Logger})
	if err != nil {
		return err
	}
	former, err := rules.ClaimMountpoint(dir)
	if err != nil {
		return err
	}
	if err := rules.HoldCopy(dir); err != nil {
		return err
	}
	if err := rules.RefreshCopy(); err != nil {
		warnings = append(warnings, fmt.Sprintf("%v; links to it are good only while this is mounted", err))
	}
	if err := errors.Join(rules.ForwardCopy(former, dir), rules.RefreshP0File()); err != nil {
		warnings = append(warnings, err.Error())
	}
	// Before mounting, or it would inherit /dev/fuse and keep a dead mount hanging.
	dog, err := startWatchdog(rules, dir, logged)
	if err != nil {
		return err
	}
	defer dog.dismiss()
	defer rules.Close()
	server, err := fusefs.Mount(rules, dir, logged.Logger)
	if err != nil {
		return fmt.Errorf("the system refused to mount %s (%w); a container needs --cap-add SYS_ADMIN. %s",
			disk.Display(dir), err, mounts.WithoutFUSE)
	}
	collectSooner()
	server.SetNotifier(dog.pid, dog.gone, dog.send)
	_ = os.Remove(rules.State().Path(deletedMark))
	restoreState, stopRestoring := watchState(rules, dir, logged, dog)
	defer stopRestoring()
	ready(warnings)
	logged.Printf("serving %s at %s", disk.Display(rules.Dir()), disk.Display(dir))
	defer logged.Print("unmounted")
	// An idle process runs no collection, so it would keep the garbage of its last work for minutes.
	idle := time.AfterFunc(idleAfter, debug.FreeOSMemory)
	return run(ctx, server, dir, func(news []string) {
		defer idle.Reset(idleAfter)
		restoreState()
		dog.send(news)
	})
}

// collectSooner fits Go's default to a process that lives long and mostly waits.
func collectSooner() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
}

// takeOver makes this process the daemon, and clears what a dead one left.
func takeOver(rules *core.Rules, dir string, logged *logFile) (warnings []string, err error) {
	if mounts.HealthOf(dir) == mounts.Live {
		if err := checkVacant(rules, dir); err != nil {
			return nil, err
		}
	}
	awaitExit(rules, daemonLock, time.Second) // one that was just killed may still be on its way out
	if err := hold(rules, daemonLock, logged); errors.Is(err, errHeld) {
		return nil, mountedElsewhere(rules, mounts.Mount{Dir: rules.CurrentMountpoint(), RulesDir: rules.Dir()})
	} else if err != nil {
		warnings = append(warnings, fmt.Sprintf(
			"the state directory cannot be written (%v), so the mount may lack its log and refuse changes; see `%s`",
			err, disk.Command(rules.Dir(), "doctor")))
	}
	awaitExit(rules, watchdogLock, exitWait)
	if err := errors.Join(mounts.ClearDead(rules.CurrentMountpoint()), mounts.ClearDead(dir)); err != nil {
		return nil, err
	}
	return warnings, checkVacant(rules, dir)
}

// checkVacant goes by the mount table, which holds where the lock does not: when the state directory
// is deleted or read-only, or the rules are mounted under another name.
func checkVacant(rules *core.Rules, dir string) error {
	if m, mounted := mounts.At(dir); mounted {
		return fmt.Errorf("%s is already mounted at %s; to mount afresh, first run `%s`",
			disk.Display(m.RulesDir), disk.Display(dir), disk.Shell("rulesfs", "unmount", dir))
	}
	if m, mounted := rules.Serving(); mounted {
		return mountedElsewhere(rules, m)
	}
	return nil
}

func mountedElsewhere(rules *core.Rules, m mounts.Mount) error {
	alias := ""
	if m.RulesDir != rules.Dir() {
		alias = ", as " + disk.Display(m.RulesDir)
	}
	return fmt.Errorf("%s is already mounted at %s%s, and can have one mount at a time; first run `%s`",
		disk.Display(rules.Dir()), disk.Display(m.Dir), alias, disk.Command(rules.Dir(), "unmount"))
}

// run serves until the mount is taken away or ctx ends.
func run(ctx context.Context, server *fusefs.Server, dir string, changed func(news []string)) error {
	following, stopFollowing := context.WithCancel(ctx)
	var follower sync.WaitGroup
	follower.Go(func() { server.Follow(following, changed) })
	unmounted := make(chan struct{})
	go func() {
		server.Wait()
		close(unmounted)
	}()
	select {
	case <-ctx.Done():
	case <-unmounted:
	}
	stopFollowing()
	follower.Wait()
	if ctx.Err() == nil {
		return nil
	}
	changed(nil) // a state directory that was just deleted must get its records back
	err := mounts.Detach(dir)
	select {
	case <-unmounted:
	case <-time.After(lastCalls):
	}
	return err
}

// Stop unmounts dir, and waits for the daemon to finish. That may serve other rules than these.
func Stop(rules *core.Rules, dir string) (err error) {
	m, mounted := mounts.At(dir)
	if mounted && m.RulesDir != rules.Dir() {
		if rules, err = core.Open(m.RulesDir, core.Options{}); err != nil {
			return err
		}
	}
	if holder(rules, daemonLock) == nobody && mounts.HealthOf(dir) == mounts.Live {
		await(4*settleTime, func() bool { return holder(rules, daemonLock) != nobody }) // it retakes a deleted lock
	}
	pid := holder(rules, daemonLock)
	running := pid != nobody && rules.CurrentMountpoint() == dir
	if !mounted && !running {
		return fmt.Errorf("nothing is mounted at %s", disk.Display(dir))
	}
	if running && pid > 0 {
		daemon, _ := os.FindProcess(pid) // which always succeeds here
		_ = daemon.Signal(syscall.SIGTERM)
		_ = daemon.Signal(syscall.SIGCONT)
		awaitExit(rules, daemonLock, exitWait)
	}
	if err := mounts.Detach(dir); err != nil {
		return err
	}
	awaitExit(rules, watchdogLock, exitWait)
	if running {
		return nil // the watchdog has refreshed the copy
	}
	if _, stillMounted := rules.Serving(); !stillMounted {
		rules.ReclaimMountpoint(dir)
	}
	return rules.RefreshCopy()
}
