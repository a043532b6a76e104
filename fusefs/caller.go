//go:build linux || darwin

package fusefs

import (
	"context"
	"maps"
	"time"

	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/core"
)

// burstGap is the pause after which a process's next change is a new undo step.
const burstGap = 2 * time.Second

// A process is the id of a process, as opposed to that of one of its threads.
type process uint32

// A burst is one process's run of changes, such as `mv p2/* p0/`.
type burst struct {
	step core.Step
	last time.Time
}

func callerOf(ctx context.Context) process {
	if caller, ok := fuse.FromContext(ctx); ok {
		return processOf(caller.Pid)
	}
	return 0
}

// stepOf returns the undo step for a change that a process makes now.
func (fsys *filesystem) stepOf(caller process) *core.Step {
	now := time.Now()
	maps.DeleteFunc(fsys.bursts, func(_ process, b *burst) bool { return now.Sub(b.last) > burstGap })
	if fsys.bursts[caller] == nil {
		fsys.bursts[caller] = &burst{}
	}
	fsys.bursts[caller].last = now
	return &fsys.bursts[caller].step
}

// change runs f under the lock, as part of the caller's burst.
func (fsys *filesystem) change(ctx context.Context, f func(process, *core.Step) error) error {
	caller := callerOf(ctx)
	defer fsys.lock()()
	err := f(caller, fsys.stepOf(caller))
	if b := fsys.bursts[caller]; b != nil {
		b.last = time.Now() // a slow disk is no pause
	}
	if err == nil {
		fsys.touch()
	}
	return err
}
