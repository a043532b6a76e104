package save

import (
	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// An outcome is what a save makes of the file as it is now.
type outcome struct {
	data    string
	amends  bool             // it replaces only its own earlier text
	moved   bool             // as in save
	stale   bool             // its text named a tier that the rule has left
	remarks *message.Message // what may surprise
}

func (s *save) outcome(name rule.Name, current catalog.Entry) (o outcome, err error) {
	text := string(s.text)
	o.amends, o.moved = s.amends && disk.SameText(s.known.File, current.File), s.movedBy(current)
	overtaken := current.Rule != nil && (s.known.Rule == nil || s.known.Rule.Body != current.Rule.Body)
	switch follows := s.appended && current.File != nil; {
	case follows && overtaken:
		o.remarks = message.AppendedToNewer.With()
		fallthrough
	case follows:
		text = textOf(current) + text[len(s.base):]
	case overtaken:
		o.remarks = message.ReplacedNewer.With()
	}
	typed := rule.Parse(string(name), text)
	o.stale = s.isStale(typed, current.Rule)
	shelf, remark := s.shelfFor(typed, current.Rule, o.moved)
	o.remarks = message.Join(message.Clauses, o.remarks, remark)
	o.data, err = rule.InTier(text, shelf)
	return o, err
}

func (s *save) isStale(typed, current *rule.Rule) bool {
	return current != nil && typed.HasPriority && typed.Tier != current.Tier && s.left.has(typed.Tier)
}

// shelfFor settles whether the folder or the text names the tier.
func (s *save) shelfFor(typed, current *rule.Rule, moved bool) (shelf rule.Tier, remark *message.Message) {
	home := rule.Tier(s.home)
	switch {
	case s.home == rule.Disabled:
		if current != nil && current.Tier < typed.Tier && !typed.HasPriority {
			remark = message.SaveDroppedPriority.With(current.Tier)
		}
	case current != nil && (moved && typed.Tier == home || (moved || !s.folderWins) && !typed.HasPriority):
		return rule.Tier(current.Tier), nil
	case s.folderWins && !moved:
		if typed.HasPriority && typed.Tier < home {
			remark = message.FolderBeatText.With(typed.Tier, home)
		}
	case s.isStale(typed, current):
		return rule.Tier(current.Tier), message.SaveHadOldPriority.With(typed.Tier, current.Tier)
	case typed.HasPriority:
		if current != nil && current.Tier != typed.Tier {
			remark = message.SaveChangedPriority.With(current.Tier, typed.Tier)
		}
		return rule.Tier(typed.Tier), remark
	}
	return s.home, remark
}
