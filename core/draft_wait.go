package core

import (
	"time"

	"rulesfs/core/internal/save"
)

// await lets saves that are about to end do so. The mutex is free meanwhile.
func (s *Store) await(drafts []*Draft) {
	arrival := time.Now()
	for _, d := range drafts {
		// A writer that flushes without end must not keep a reader for longer than one wait.
		limit := d.save.WaitUntil(arrival)
		for d.owner() {
			now := time.Now()
			wait := min(limit.Sub(now), d.save.WaitUntil(now).Sub(now))
			if wait <= 0 && !d.closing.Load() {
				break
			}
			event := s.saveEnds
			s.mu.Unlock()
			select {
			case <-event:
			case <-time.After(max(wait, time.Millisecond)):
			}
			s.mu.Lock()
		}
		if d.save.Phase() == save.Away && !time.Now().Before(d.save.WaitUntil(arrival)) {
			d.abandon() // its timer is due, but may not have run yet
		}
	}
}

func (sc *Scope) draftsWhere(keep func(*Draft) bool) []*Draft {
	var drafts []*Draft
	for _, d := range sc.drafts {
		if keep(d) {
			drafts = append(drafts, d)
		}
	}
	return drafts
}
