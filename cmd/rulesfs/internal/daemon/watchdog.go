//go:build linux || darwin

package daemon

import (
	"bufio"
	"errors"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"rulesfs/core"
	"rulesfs/core/mounts"
	"rulesfs/fusefs"
)

// A watchdog is the daemon's end of the pipe. Absolute paths to announce and notices to raise go down it,
// each ended by a NUL. An empty one says that the state directory is new.
type watchdog struct {
	pid       int
	pipe      *os.File
	dismissed atomic.Bool
	gone      chan struct{}
	backlog   *backlog
}

func startWatchdog(rules *core.Rules, dir string, logged *logFile, logger *log.Logger) (*watchdog, error) {
	childEnd, pipe, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childEnd.Close()
	child, _, err := startChild(childEnd, logged, WatchdogCommand, rules.Dir(), dir)
	if err != nil {
		return nil, err
	}
	dog := &watchdog{pid: child.Process.Pid, pipe: pipe, gone: make(chan struct{}), backlog: newBacklog()}
	go dog.feed()
	go func() {
		if err := child.Wait(); !dog.dismissed.Load() {
			logger.Printf("the watchdog ended (%v): open editors will not refresh, and a crash would leave a dead mount; mount afresh", err)
		}
		close(dog.gone)
	}()
	return dog, nil
}

// announce never waits for the watchdog, which may be slow or stopped.
func (dog *watchdog) announce(news []string) { dog.backlog.add(news) }

func (dog *watchdog) feed() {
	for {
		select {
		case <-dog.gone:
			return
		case <-dog.backlog.filled:
		}
		for _, item := range dog.backlog.take() {
			if _, err := dog.pipe.WriteString(item + "\x00"); err != nil {
				return
			}
		}
	}
}

// renewPost has the watchdog take its lock and its log again.
func (dog *watchdog) renewPost() { dog.announce([]string{""}) }

// dismiss waits for the watchdog's last refresh, so that a service manager does not cut it short.
func (dog *watchdog) dismiss() {
	dog.dismissed.Store(true)
	_ = dog.pipe.Close()
	select {
	case <-dog.gone:
	case <-time.After(exitWait):
	}
}

// Watch is the body of the watchdog.
func Watch(rules *core.Rules, dir string) error {
	signal.Ignore(syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP) // `pkill rulesfs` must not take it before the daemon
	return asChild(func(ready func([]string)) error {
		held := newPost(rules, watchdogOf(rules))
		if errors.Is(held.keep(), errHeld) { // of any other failure, the daemon warns
			return errors.New("the last mount's watchdog is still at work; try again")
		}
		beneath, err := core.OpenCopy(rules, dir)
		if err != nil {
			return err
		}
		ready(nil)
		tuneRuntime()
		relay(held, dir)
		core.ReclaimMountpoint(rules, dir)
		return errors.Join(beneath.Refresh(), mounts.ClearDead(dir))
	})
}

// relay does what the daemon asks, until that is gone.
func relay(held *post, dir string) {
	const pipeSize = 64 << 10
	mounted := false
	for pipe := bufio.NewReaderSize(os.Stdin, pipeSize); ; {
		newBatch := pipe.Buffered() == 0
		item, err := pipe.ReadString(0)
		if err != nil {
			return
		}
		if newBatch {
			_, mounted = mounts.At(dir)
		}
		switch item = strings.TrimSuffix(item, "\x00"); {
		case item == "":
			_ = held.keep()
		case !mounted: // it would touch the copy
		case filepath.IsAbs(item):
			_ = fusefs.Announce(item) // it may be gone again
		default:
			_ = fusefs.Raise(dir, item)
		}
	}
}
