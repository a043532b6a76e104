//go:build linux || darwin

package daemon

import (
	"cmp"
	"maps"
	"slices"
	"sync"
)

// maxBacklog bounds what a stopped watchdog costs. Events are a courtesy, and reads never depend on them.
const maxBacklog = 200_000

// A backlog is what the watchdog has yet to be sent. An item is in it once, at the place where it was added last.
type backlog struct {
	filled chan struct{}

	mu     sync.Mutex
	places map[string]uint64
	added  uint64
}

func newBacklog() *backlog {
	return &backlog{filled: make(chan struct{}, 1), places: map[string]uint64{}}
}

func (b *backlog) add(items []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, item := range items {
		if b.added++; len(b.places) < maxBacklog {
			b.places[item] = b.added
		}
	}
	select {
	case b.filled <- struct{}{}:
	default:
	}
}

func (b *backlog) take() []string {
	b.mu.Lock()
	places := b.places
	b.places = map[string]uint64{}
	b.mu.Unlock()
	return slices.SortedFunc(maps.Keys(places), func(x, y string) int { return cmp.Compare(places[x], places[y]) })
}
