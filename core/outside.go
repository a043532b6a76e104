package core

import (
	"fmt"
	"sync"

	"rulesfs/core/internal/catalog"
	"rulesfs/core/internal/draft"
)

// heard follows a change that others made. It runs in whichever reader came upon it, so what needs the disk is left for later.
func (s *Store) heard(in *catalog.Catalog, e catalog.Event) {
	if !e.Outside {
		return
	}
	before, after := e.Before.Rule, e.After.Rule
	if after != nil {
		s.news.report(draft.Place{In: in, Address: after.Address()})
	}
	if e.Kind == catalog.Added {
		return
	}
	s.news.report(draft.Place{In: in, Address: before.Address()})
	if e.Kind == catalog.Moved && before.Tier < after.Tier && !after.HasPriority && after.Body != before.Body && after.Body != "" {
		s.later(s.notes.Jot(in, after.Name, fmt.Sprintf("an edit dropped its priority line, so it moved from %s/ to %s/", before.Tier, after.Tier)))
	}
	if old := e.Before.File; old.Data != "" {
		s.later(func() {
			if _, err := s.writer.History.Keep(in.Key, string(before.Name), old.Data, old.Changed(), false); err != nil {
				s.options.Log.Printf("cannot keep the version that was replaced from outside: %v", about(before.File, err))
			}
		})
	}
}

// later does a write that no reader should wait for. A command has no later.
func (s *Store) later(write func()) {
	if s.options.Watch {
		s.chores.add(write)
	} else {
		write()
	}
}

// chores run one after another, in the background.
type chores struct {
	mu   sync.Mutex
	last chan struct{} // closed when the newest is done
}

func (c *chores) add(chore func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	before, done := c.last, make(chan struct{})
	c.last = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		chore()
	}()
}

func (c *chores) wait() {
	c.mu.Lock()
	last := c.last
	c.mu.Unlock()
	if last != nil {
		<-last
	}
}
