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

	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/core"
	"rulesfs/fusefs"
)

// lastCalls is how long a detached mount still serves the files that are open in it.
const lastCalls = 500 * time.Millisecond

// Start mounts the store on dir in the background, and returns once the mount serves.
func Start(store *core.Store, dir string) error {
	if err := store.MakeStateDir(); err != nil {
		return err
	}
	logged, err := openLog(store)
	if err != nil {
		return err
	}
	defer logged.Close()
	nothing, err := os.Open(os.DevNull)
	if err != nil {
		return err
	}
	defer nothing.Close()
	_, err = startChild(nothing, logged.File, ServeCommand, store.Dir(), dir)
	return err
}

// ServeAsChild is the body of the process that Start starts.
func ServeAsChild(store *core.Store, dir string) error {
	return asChild(func(ready func()) error { return Serve(store, dir, io.Discard, ready) })
}

// Serve mounts the store's rules on dir, calls ready, and returns when they are unmounted. It copies the log to echo.
func Serve(unwatched *core.Store, dir string, echo io.Writer, ready func()) error {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	signal.Ignore(syscall.SIGPIPE)
	if err := takeOver(unwatched, dir); err != nil {
		return err
	}
	logged, err := openLog(unwatched)
	if err != nil {
		return err
	}
	logger := log.New(io.MultiWriter(logged, echo), "", log.LstdFlags)
	store, err := core.Open(unwatched.Dir(), core.Options{Watch: true, Log: logger})
	if err != nil {
		return err
	}
	if err := mountpoint.Claim(store, dir); err != nil {
		return err
	}
	beneath, err := mountpoint.OpenCopy(store, dir)
	if err != nil {
		return err
	}
	// Before mounting, or it would inherit /dev/fuse and keep a dead mount hanging.
	dog, err := startWatchdog(store, dir, logged.File, logger)
	if err != nil {
		return err
	}
	defer dog.dismiss()
	defer store.Close()
	server, err := fusefs.Mount(store, dir, logger)
	if err != nil {
		return fmt.Errorf("the system refused to mount %s (%w); a container needs --cap-add SYS_ADMIN. %s", core.DisplayPath(dir), err, mountpoint.WithoutFUSE)
	}
	ready()
	logger.Printf("serving %s at %s", core.DisplayPath(store.Dir()), core.DisplayPath(dir))
	defer logger.Print("unmounted")
	return run(ctx, server, dir, func(news []string) {
		if err := beneath.Refresh(); err != nil {
			logger.Print(err)
		}
		dog.announce(news)
	})
}

// takeOver makes this process the store's daemon, and clears what a dead one left on dir.
func takeOver(store *core.Store, dir string) error {
	if err := store.MakeStateDir(); err != nil {
		return err
	}
	occupied := func() error {
		if m, mounted := mountpoint.At(dir); mounted && mountpoint.HealthOf(dir) != mountpoint.Dead {
			return fmt.Errorf("%s is already mounted at %s; to mount afresh, first run `%s`",
				core.DisplayPath(m.RulesDir), core.DisplayPath(dir), paths.Shell("rulesfs", "unmount", dir))
		}
		return nil
	}
	if mountpoint.HealthOf(dir) == mountpoint.Live {
		return occupied()
	}
	daemonOf(store).awaitFree(time.Second) // one that was just killed may still be on its way out
	if err := daemonOf(store).take(); errors.Is(err, syscall.EAGAIN) || errors.Is(err, syscall.EACCES) {
		return fmt.Errorf("%s is already mounted at %s, and can have one mount at a time; first run `%s`",
			core.DisplayPath(store.Dir()), core.DisplayPath(store.Mountpoint()), paths.Command(store.Dir(), "unmount"))
	} else if err != nil {
		return err
	}
	watchdogOf(store).awaitFree(exitWait)
	if err := errors.Join(mountpoint.ClearDead(store.Mountpoint()), mountpoint.ClearDead(dir)); err != nil {
		return err
	}
	return occupied()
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
	err := mountpoint.Detach(dir)
	select {
	case <-unmounted:
	case <-time.After(lastCalls):
	}
	return err
}
