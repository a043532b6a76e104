package catalog

import (
	"rulesfs/core/disk"
	"rulesfs/core/rule"
)

// A Kind is what happened to a file.
type Kind uint8

// The kinds of Event.
const (
	Added Kind = iota
	Edited
	Moved // to another tier, whether or not its text changed too
	Removed
)

// An Event is one change to the file of a rule.
type Event struct {
	Kind          Kind
	Before, After Entry
	Outside       bool // this process did not make it
}

func newEvent(before, after Entry, outside bool) Event {
	e := Event{Edited, before, after, outside}
	switch {
	case before.Rule == nil:
		e.Kind = Added
	case after.Rule == nil:
		e.Kind = Removed
	case before.Rule.Address() != after.Rule.Address():
		e.Kind = Moved
	}
	return e
}

// fileChanged is how every change, from outside or not, enters memory.
func (c *Catalog) fileChanged(file string, old, now *disk.File) {
	isRule, after := rule.IsFile(file), Entry{File: now}
	if isRule {
		after.Rule = Parse(file, now)
	}
	c.mu.Lock()
	before, outside := Entry{old, c.entries[file].Rule}, c.expected[file] == 0
	if isRule {
		c.enter(file, after, outside)
	}
	c.mu.Unlock()
	if !isRule {
		c.settings = nil
	}
	if c.loaded {
		c.removals.note(file, old, now == nil && outside)
	}
	if c.Stir(); isRule && c.loaded && c.Heard != nil {
		c.Heard(c, newEvent(before, after, outside))
	}
}

func (c *Catalog) enter(file string, e Entry, outside bool) {
	c.census.count(c.entries[file].Rule, -1)
	c.census.count(e.Rule, +1)
	if e.File == nil {
		delete(c.entries, file)
	} else {
		c.entries[file] = e
	}
	if outside {
		delete(c.holds, file) // a save must not hide what others did
	}
	c.show(file)
}

// Parse returns the rule in a file, which may be nil or unreadable.
func Parse(file string, f *disk.File) *rule.Rule {
	switch {
	case f == nil:
		return nil
	case f.Err != nil:
		return rule.Unreadable(file, f.Err)
	}
	return rule.Parse(file, f.Data)
}
