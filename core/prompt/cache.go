package prompt

import (
	"hash/maphash"
	"slices"
	"sync"
)

const maxCached = 64

// A Cache renders each Scene once. The zero Cache is ready, and safe for concurrent use.
type Cache struct {
	mu      sync.Mutex
	entries map[cacheKey]*cached
	clock   uint64
}

// A cacheKey leaves out the snapshots, so that a newer rendering takes the place of an older one.
type cacheKey struct {
	layers  uint64
	options Options
}

type cached struct {
	scene  Scene
	render func() *Rendering
	used   uint64
}

// Render is the function of that name, for a Scene that may have been rendered before.
func (c *Cache) Render(s Scene) *Rendering { return c.entry(s.essence()).render() }

func (c *Cache) entry(s Scene) *cached {
	var layers maphash.Hash
	layers.SetSeed(seed)
	for _, l := range s.Layers {
		layers.WriteString(l.Key)
		maphash.WriteComparable(&layers, l.Unmatched)
	}
	key := cacheKey{layers.Sum64(), s.Options}
	c.mu.Lock()
	defer c.mu.Unlock()
	e := c.entries[key]
	if e == nil {
		c.makeRoom()
	}
	if e == nil || e.scene.Paused != s.Paused || !slices.Equal(e.scene.Layers, s.Layers) {
		e = &cached{scene: s, render: sync.OnceValue(func() *Rendering { return RenderLayers(s) })}
		c.entries[key] = e
	}
	c.clock++
	e.used = c.clock
	return e
}

func (c *Cache) makeRoom() {
	if c.entries == nil {
		c.entries = map[cacheKey]*cached{}
	}
	if len(c.entries) < maxCached {
		return
	}
	for key, e := range c.entries {
		if c.clock-e.used >= maxCached/2 {
			delete(c.entries, key)
		}
	}
}
