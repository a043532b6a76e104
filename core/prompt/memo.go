package prompt

import (
	"slices"
	"sync"
)

// maxMemos serves the few windows and shells that list at one time, and keeps a walk of every workspace from filling memory.
const maxMemos = 8

// A Memo keeps what was worked out from the last few Scenes. The zero Memo is ready, and safe for concurrent use.
type Memo[V any] struct {
	mu     sync.Mutex
	latest []memo[V] // the newest first
}

type memo[V any] struct {
	key   string
	scene Scene
	value func() V
}

// Get returns the value for a key, and works it out again if its Scene has changed.
func (m *Memo[V]) Get(key string, s Scene, workOut func() V) V { return m.entry(key, s, workOut)() }

func (m *Memo[V]) entry(key string, s Scene, workOut func() V) func() V {
	m.mu.Lock()
	defer m.mu.Unlock()
	i := slices.IndexFunc(m.latest, func(e memo[V]) bool { return e.key == key })
	if i >= 0 && slices.Equal(m.latest[i].scene.Layers, s.Layers) {
		return m.latest[i].value
	}
	if i >= 0 {
		m.latest = slices.Delete(m.latest, i, i+1)
	}
	m.latest = slices.Insert(m.latest[:min(len(m.latest), maxMemos-1)], 0, memo[V]{key, s, sync.OnceValue(workOut)})
	return m.latest[0].value
}
