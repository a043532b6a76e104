//go:build linux || darwin

package daemon

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/mounts"
	"rulesfs/fusefs"
)

// lastCalls is how long a detached mount still serves the files that are open in it.
const lastCalls = 500 * time.Millisecond

// Start mounts the store on dir in the background. It returns once the mount serves, with what that has to do without.
func Start(rules *core.Rules, dir string) (warnings []string, err error) {
	// The daemon meets the same failures, and reports them.
	_ = rules.MakeStateDir()
	logged := &logFile{path: core.LogPath(rules)}
	_ = logged.open()
	defer logged.file.Close()
	nothing, err := os.Open(os.DevNull)
	if err != nil {
		return nil, err
	}
	defer nothing.Close()
	_, warnings, err = startChild(nothing, logged, ServeCommand, rules.Dir(), dir)
	return warnings, err
}

// ServeAsChild is the body of the process that Start starts.
func ServeAsChild(rules *core.Rules, dir string) error {
	return asChild(func(ready func([]string)) error { return Serve(rules, dir, io.Discard, ready) })
}

// Serve mounts the store's rules on dir, calls ready, and returns when they are unmounted. It copies the log to echo.
// Serving reads needs no disk to write to, so whatever cannot be written is only a warning.
func Serve(unwatched *core.Rules, dir string, echo io.Writer, ready func(warnings []string)) error {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	signal.Ignore(syscall.SIGPIPE)
	held := newPost(unwatched, daemonOf(unwatched))
	warnings, err := takeOver(held, dir)
	if err != nil {
		return err
	}
	logger := log.New(io.MultiWriter(held.log, echo), "", log.LstdFlags)
	rules, err := core.Open(unwatched.Dir(), core.Options{Watch: true, Log: logger})
	if err != nil {
		return err
	}
	former, err := core.ClaimMountpoint(rules, dir)
	if err != nil {
		return err
	}
	beneath, err := core.OpenCopy(rules, dir)
	if err != nil {
		return err
	}
	if err := beneath.Refresh(); err != nil {
		warnings = append(warnings, fmt.Sprintf("%v; links to it are good only while this is mounted", err))
	}
	if err := errors.Join(core.ForwardCopy(rules, former, dir), core.RefreshP0File(rules)); err != nil {
		warnings = append(warnings, err.Error())
	}
	// Before mounting, or it would inherit /dev/fuse and keep a dead mount hanging.
	dog, err := startWatchdog(rules, dir, held.log, logger)
	if err != nil {
		return err
	}
	defer dog.dismiss()
	defer rules.Close()
	server, err := fusefs.Mount(rules, dir, logger)
	if err != nil {
		return fmt.Errorf("the system refused to mount %s (%w); a container needs --cap-add SYS_ADMIN. %s", disk.Display(dir), err, mounts.WithoutFUSE)
	}
	tuneRuntime()
	server.Herald(dog.pid, dog.gone, dog.announce)
	_ = os.Remove(deletionMark(rules))
	keeper := startKeeper(held, dir, dog, logger)
	defer keeper.stop()
	ready(warnings)
	logger.Printf("serving %s at %s", disk.Display(rules.Dir()), disk.Display(dir))
	defer logger.Print("unmounted")
	busy := releaseWhenQuiet()
	return run(ctx, server, dir, func(news []string) {
		defer busy()
		keeper.mend()
		if err := errors.Join(core.RefreshP0File(rules), beneath.Refresh()); err != nil {
			logger.Print(err)
		}
		dog.announce(news)
	})
}

// takeOver makes this process the store's daemon, and clears what a dead one left.
func takeOver(held *post, dir string) (warnings []string, err error) {
	rules := held.rules
	if mounts.HealthOf(dir) == mounts.Live {
		if err := checkVacant(rules, dir); err != nil {
			return nil, err
		}
	}
	daemonOf(rules).awaitFree(time.Second) // one that was just killed may still be on its way out
	if err := held.keep(); errors.Is(err, errHeld) {
		return nil, mountedElsewhere(rules, mounts.Mount{Dir: core.MountpointOf(rules), RulesDir: rules.Dir()})
	} else if err != nil {
		warnings = append(warnings, fmt.Sprintf("the state directory cannot be written (%v), so the mount may lack its log and refuse changes; see `%s`",
			err, disk.Command(rules.Dir(), "doctor")))
	}
	watchdogOf(rules).awaitFree(exitWait)
	if err := errors.Join(mounts.ClearDead(core.MountpointOf(rules)), mounts.ClearDead(dir)); err != nil {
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
	if m, mounted := core.Serving(rules); mounted {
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
	changed(nil) // the copy must be current before it shows
	err := mounts.Detach(dir)
	select {
	case <-unmounted:
	case <-time.After(lastCalls):
	}
	return err
}
