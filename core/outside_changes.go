package core

import (
	"rulesfs/core/catalog"
	"rulesfs/core/message"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// heard follows a change that others made. It runs in whichever reader came upon it, so what needs the disk is left for later.
func (rs *Rules) heard(in *catalog.Catalog, e catalog.Event) {
	if !e.Outside {
		return
	}
	before, after := e.Before.Rule, e.After.Rule
	if after != nil {
		rs.news.report(save.Place{In: in, Address: after.Address()})
	}
	if e.Kind == catalog.Added {
		return
	}
	rs.news.report(save.Place{In: in, Address: before.Address()})
	if e.Kind == catalog.Moved && before.Tier < after.Tier && !after.HasPriority && after.Body != before.Body && after.Body != "" {
		rs.later(rs.notes.Jot(in, after.Name, message.EditDroppedPriority.With(before.Tier, after.Tier)))
	}
	if old := e.Before.File; old.Data != "" {
		rs.later(func() {
			if e.Kind == catalog.Removed && rs.writer.JustRenamed(in.Key, before.File, old.Data) {
				return // history would show it as a rule that was removed
			}
			if _, err := rs.writer.History.Keep(in.Key, string(before.Name), old.Data, old.Changed(), store.MarkIf(before.Disabled), false); err != nil {
				rs.options.Log.Printf("cannot keep the version that was replaced from outside: %v", about(before.File, err))
			}
		})
	}
}
