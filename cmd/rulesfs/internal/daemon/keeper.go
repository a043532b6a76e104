//go:build linux || darwin

package daemon

import (
	"log"
	"os"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"rulesfs/core"
	"rulesfs/core/disk"
)

// settleTime lets an rm -r of the state directory finish, which would fail on a file made meanwhile.
const settleTime = 250 * time.Millisecond

// A keeper puts a mount's part of the state directory back when that is deleted, or can be written at last.
type keeper struct {
	held    *post
	dir     string
	dog     *watchdog
	logger  *log.Logger
	watcher *fsnotify.Watcher // on the log, which goes with the rest; nil if the system has none to give

	mu      sync.Mutex
	stopped bool
}

func startKeeper(held *post, dir string, dog *watchdog, logger *log.Logger) *keeper {
	k := &keeper{held: held, dir: dir, dog: dog, logger: logger}
	if watcher, err := fsnotify.NewWatcher(); err == nil { // else the next change to the rules finds the loss
		k.watcher = watcher
		k.mend()
		go k.watch()
	}
	return k
}

func (k *keeper) watch() {
	for {
		select {
		case event := <-k.watcher.Events:
			if event.Has(fsnotify.Write) {
				continue
			}
		case err := <-k.watcher.Errors:
			k.logger.Printf("watching the state directory: %v", err)
		}
		time.Sleep(settleTime)
		k.mend()
	}
}

// mend costs a few calls to stat while all is well.
func (k *keeper) mend() {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.stopped {
		return
	}
	before, deleted := k.held.lock.file, k.held.lock.lost()
	_ = k.held.keep() // doctor names a state directory that cannot be written
	core.ReclaimMountpoint(k.held.rules, k.dir)
	if k.watcher != nil {
		_ = k.watcher.Add(k.held.log.path)
	}
	if k.held.lock.file == before {
		return
	}
	k.dog.renewPost()
	if deleted {
		_ = os.WriteFile(deletionMark(k.held.rules), nil, 0o600)
		k.logger.Printf("the state directory %s was deleted, and is made anew: history, session rules and trust are lost", disk.Display(k.held.rules.StateDir()))
	}
}

// stop leaves the watcher to the end of the process, which is next.
func (k *keeper) stop() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.stopped = true
}
