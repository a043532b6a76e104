package core

import "sync"

// later does a write that no reader should wait for. A command has no later.
func (rs *Rules) later(write func()) {
	if rs.options.Watch {
		rs.chores.add(write)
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
