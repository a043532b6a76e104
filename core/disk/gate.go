package disk

import (
	"os"
	"sync"
	"sync/atomic"
	"time"

	"rulesfs/core/message"
)

// patience is how long a filesystem may make no progress before it counts as hung.
const patience = 1500 * time.Millisecond

// ErrHung is the result of a call that was given up.
var ErrHung = message.Is(os.ErrDeadlineExceeded, message.Hung)

// A Gate is a lock for work on a filesystem that may hang. No call on a hung one can be cancelled, so
// the first to meet it stays behind with the lock, and all who follow are turned away until it returns.
type Gate struct {
	held     chan struct{}
	made     time.Time
	deadline atomic.Int64 // a time.Duration since then; 0 while nobody is at work
}

// NewGate returns an open Gate.
func NewGate() *Gate { return &Gate{held: make(chan struct{}, 1), made: time.Now()} }

// Progress tells those who wait that the work is long, not hung.
func (g *Gate) Progress() { g.deadline.Store(int64(time.Since(g.made) + patience)) }

// Through runs work under the lock. If mayHang, it gives up on the work itself, and not only on the wait for it.
func Through[T any](g *Gate, mayHang bool, work func() T) (result T, err error) {
	if !g.await(g.held, nil) {
		return result, ErrHung
	}
	g.Progress()
	run := func() T {
		defer func() {
			g.deadline.Store(0)
			<-g.held
		}()
		return work()
	}
	if !mayHang {
		return run(), nil
	}
	done, late := make(chan struct{}), new(T)
	go func() {
		*late = run()
		close(done)
	}()
	if !g.await(nil, done) {
		return result, ErrHung
	}
	return *late, nil
}

// await takes a lock or sees work done, unless progress stops first.
func (g *Gate) await(lock chan<- struct{}, done <-chan struct{}) bool {
	select {
	case lock <- struct{}{}:
		return true
	default:
	}
	for g.remaining() > 0 {
		select {
		case lock <- struct{}{}:
			return true
		case <-done:
			return true
		case <-time.After(g.remaining()):
		}
	}
	return false
}

func (g *Gate) remaining() time.Duration {
	if deadline := g.deadline.Load(); deadline != 0 {
		return time.Duration(deadline) - time.Since(g.made)
	}
	return patience
}

// Gates has a Gate for each path that is being worked on. The zero value is ready for use.
type Gates struct {
	mu    sync.Mutex
	gates map[string]*pathGate
}

type pathGate struct {
	*Gate
	users int
}

// At is Through for work on a path that may hang.
func At[T any](all *Gates, path string, work func() T) (T, error) {
	g := all.use(path, +1)
	defer all.use(path, -1)
	return Through(g, true, func() T {
		all.use(path, +1) // the work may outlive its caller
		defer all.use(path, -1)
		return work()
	})
}

func (all *Gates) use(path string, delta int) *Gate {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.gates == nil {
		all.gates = map[string]*pathGate{}
	}
	g := all.gates[path]
	if g == nil {
		g = &pathGate{Gate: NewGate()}
		all.gates[path] = g
	}
	if g.users += delta; g.users == 0 {
		delete(all.gates, path)
	}
	return g.Gate
}
