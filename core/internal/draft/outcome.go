package draft

import (
	"fmt"
	"strings"

	"rulesfs/core/internal/catalog"
	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/rule"
)

// An outcome is what a save makes of the file as it is now.
type outcome struct {
	data    string
	amends  bool   // it replaces only its own earlier text
	moved   bool   // as in save
	stale   bool   // its text named a tier that the rule has left
	remarks string // what may surprise
}

func (s *save) outcome(name rule.Name, current catalog.Entry) (o outcome, err error) {
	text, remarks := string(s.text), []string(nil)
	o.amends, o.moved = s.amends && disk.SameText(s.known.File, current.File), s.movedBy(current)
	overtaken := current.Rule != nil && (s.known.Rule == nil || s.known.Rule.Body != current.Rule.Body)
	switch follows := s.appended && current.File != nil; {
	case follows && overtaken:
		remarks = append(remarks, "it was changed from outside while it was open, so what was appended follows that version")
		fallthrough
	case follows:
		text = textOf(current) + text[len(s.base):]
	case overtaken:
		remarks = append(remarks, "it was changed from outside while it was open, and the save replaced that version, which is in history/")
	}
	typed := rule.Parse(string(name), text)
	o.stale = s.isStale(typed, current.Rule)
	shelf, remark := s.shelfFor(typed, current.Rule, o.moved)
	if remark != "" {
		remarks = append(remarks, remark)
	}
	o.remarks = strings.Join(remarks, "; ")
	o.data, err = rule.OnShelf(text, shelf)
	return o, err
}

func (s *save) isStale(typed, current *rule.Rule) bool {
	return current != nil && typed.HasPriority && typed.Tier != current.Tier && s.left.has(typed.Tier)
}

// shelfFor settles whether the folder or the text names the tier.
func (s *save) shelfFor(typed, current *rule.Rule, moved bool) (shelf rule.Shelf, remark string) {
	home := rule.Tier(s.home)
	switch {
	case s.home == rule.DisabledShelf:
		if current != nil && current.Tier < typed.Tier && !typed.HasPriority {
			remark = fmt.Sprintf("a save dropped its priority line, so it is no longer %s; enable it by moving it to a tier", current.Tier)
		}
	case current != nil && (moved && typed.Tier == home || (moved || !s.folderWins) && !typed.HasPriority):
		return rule.Shelf(current.Tier), ""
	case s.folderWins && !moved:
		if typed.HasPriority && typed.Tier < home {
			remark = fmt.Sprintf("its text said %s, but it was put in %s/, so its priority is now %[2]s", typed.Tier, home)
		}
	case s.isStale(typed, current):
		return rule.Shelf(current.Tier), fmt.Sprintf("a save still said %s, from where it had been moved, so it stays in %s/; to take it back, move the file", typed.Tier, current.Tier)
	case typed.HasPriority:
		if current != nil && current.Tier != typed.Tier {
			remark = fmt.Sprintf("a save changed its priority line, so it moved from %s/ to %s/", current.Tier, typed.Tier)
		}
		return rule.Shelf(typed.Tier), remark
	}
	return s.home, remark
}
