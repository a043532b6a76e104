//go:build linux || darwin

package tree

import (
	"maps"
	"sync"
	"time"
)

// recent is a map that forgets. It is safe for concurrent use.
type recent[K comparable, V any] struct {
	life time.Duration

	mu      sync.Mutex
	entries map[K]dated[V]
	swept   time.Time
}

type dated[V any] struct {
	value V
	time  time.Time
}

func (r *recent[K, V]) put(key K, value V) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.entries == nil {
		r.entries = map[K]dated[V]{}
	}
	if time.Since(r.swept) > r.life {
		maps.DeleteFunc(r.entries, func(_ K, d dated[V]) bool { return time.Since(d.time) > r.life })
		r.swept = time.Now()
	}
	r.entries[key] = dated[V]{value, time.Now()}
}

func (r *recent[K, V]) get(key K) (value V, ok bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if d, ok := r.entries[key]; ok && time.Since(d.time) <= r.life {
		return d.value, true
	}
	return value, false
}

func (r *recent[K, V]) forget(key K) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.entries, key)
}
