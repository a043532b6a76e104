package core

import (
	"rulesfs/core/internal/catalog"
	"rulesfs/core/internal/draft"
	"rulesfs/core/internal/history"
	"rulesfs/core/message"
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
		s.later(s.notes.Jot(in, after.Name, message.EditDroppedPriority.With(before.Tier, after.Tier)))
	}
	if old := e.Before.File; old.Data != "" {
		s.later(func() {
			if e.Kind == catalog.Removed && s.writer.JustRenamed(in.Key, before.File, old.Data) {
				return // history would show it as a rule that was removed
			}
			if _, err := s.writer.History.Keep(in.Key, string(before.Name), old.Data, old.Changed(), history.MarkIf(before.Disabled), false); err != nil {
				s.options.Log.Printf("cannot keep the version that was replaced from outside: %v", about(before.File, err))
			}
		})
	}
}
