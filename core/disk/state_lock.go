package disk

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/gofrs/flock"
)

const heartbeat = 500 * time.Millisecond

// Lock waits a while for a lock that processes share. It is safe to call unlock even with an error.
func (d State) Lock(name string, patience time.Duration) (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(d.Path(name))
	_, err = lock.TryLockContext(ctx, time.Millisecond)
	return func() { _ = lock.Close() }, err
}

// LockForChange takes the lock that every change holds. It waits as long as the holder shows signs of life,
// since a long import or undo is no reason to refuse a save, and gives up on one that is silent for patience.
func (d State) LockForChange(patience time.Duration) (unlock func(), err error) {
	// Whoever waits holds the queue, so that a process which changes file after file cannot come round again first.
	leave, err := d.outwait("queue", patience)
	defer leave()
	if err != nil {
		return nil, err
	}
	release, err := d.outwait("lock", patience)
	if err != nil {
		release()
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	beating := time.AfterFunc(heartbeat, func() {
		for ctx.Err() == nil {
			_ = os.Chtimes(d.Path("lock"), time.Time{}, time.Now())
			select {
			case <-ctx.Done():
			case <-time.After(heartbeat):
			}
		}
	})
	return func() {
		beating.Stop()
		stop()
		release()
	}, nil
}

func (d State) outwait(name string, patience time.Duration) (unlock func(), err error) {
	for {
		unlock, err = d.Lock(name, patience)
		if !errors.Is(err, context.DeadlineExceeded) {
			return unlock, err
		}
		if info, statErr := os.Stat(d.Path("lock")); statErr != nil || time.Since(info.ModTime()) > patience {
			return unlock, err
		}
		unlock()
	}
}
