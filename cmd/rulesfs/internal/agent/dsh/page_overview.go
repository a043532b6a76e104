package dsh

import (
	"cmp"
	"strings"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/prompt"
)

type warning struct {
	Name    string `json:"name"`
	Message string `json:"message"`
}

type shelf struct {
	Shelf core.Tier `json:"shelf"`
	Count int       `json:"count"`
	Used  int       `json:"used"`
}

type pageRow struct {
	ref
	Kind      string    `json:"kind"`
	State     string    `json:"state"`
	Title     string    `json:"title"`
	Bytes     int       `json:"bytes"`
	Reason    string    `json:"reason,omitempty"`
	Elsewhere string    `json:"elsewhere,omitempty"`
	MovedFrom core.Tier `json:"movedFrom,omitempty"`
	LeftOut   bool      `json:"leftOut,omitempty"`
	Own       bool      `json:"own,omitempty"` // it can be renamed and deleted from here
}

// scope returns where a new rule goes. For a directory that is no workspace, it is the global one.
func (c call) scope() *core.Scope {
	if c.Dir == "" {
		return c.rules.Global()
	}
	return c.rules.Workspace(c.Dir)
}

func (c call) overview() (object, error) {
	scope := c.scope()
	if c.Dir != "" && scope.Root() == "" {
		return object{"access": c.access, "noWorkspace": true}, nil
	}
	status, err := c.rules.StatusOf(c.target)
	if err != nil {
		return nil, err
	}
	o := object{
		"access": c.access, "dir": disk.Display(cmp.Or(scope.Root(), scope.Dir())), "paused": status.Paused,
		"budget": status.Budget, "used": status.Used, "tokens": prompt.EstimateTokens(status.Text), "overflow": status.Overflow,
		"total": len(status.Rules), "shelves": shelvesOf(status),
	}
	o["rules"], o["leftOut"] = c.rows(status, scope)
	untrusted, err := c.rules.Untrusted(c.target)
	if err == nil {
		o["untrusted"] = disk.Display(untrusted.Root)
	}
	if trusted, found := c.trusted(); found {
		o["trusted"] = disk.Display(trusted.Root)
	}
	warnings := []warning{}
	for _, w := range append(status.Warnings, c.rules.MountpointWarnings()...) {
		if err != nil || w.Name != disk.Display(untrusted.RulesDir()) { // the page has its own way to say that
			warnings = append(warnings, warning{w.Name, w.Cause.In(c.language)})
		}
	}
	o["warnings"] = warnings
	return o, nil
}

// rows returns those that the search finds, and how many of all the rules lack room.
func (c call) rows(status core.Status, own *core.Scope) (rows []pageRow, leftOut int) {
	rows, kept := []pageRow{}, c.keptElsewhere(status.Rules)
	for _, r := range status.Rules {
		r = status.Now(r)
		shown := pageRow{
			ref: refOf(r.Rule), Kind: r.Scope.String(), State: r.State.String(), Title: r.Title, Bytes: r.Bytes, Reason: r.Cause.In(c.language),
			Elsewhere: kept[r.Rule].In(c.language), MovedFrom: r.MovedFrom, LeftOut: r.LeftOut, Own: r.Rule.Scope == own,
		}
		if shown.Shelf = core.ShelfOf(r); shown.Shelf == core.Disabled {
			shown.Reason = ""
		}
		if shown.LeftOut {
			leftOut++
		}
		text := ""
		if c.Search != "" {
			text, _ = r.Rule.ReadText() // an unreadable rule still has a name
		}
		if c.finds(r.Name, text) {
			rows = append(rows, shown)
		}
	}
	return rows, leftOut
}

func shelvesOf(status core.Status) (shelves []shelf) {
	for _, folder := range core.Tiers() {
		s := shelf{Shelf: folder}
		for _, r := range status.Rules {
			if core.ShelfOf(r) == folder {
				s.Count, s.Used = s.Count+1, s.Used+status.Now(r).Used
			}
		}
		shelves = append(shelves, s)
	}
	return shelves
}

// finds reports whether each word of the search is in a rule's name or text, in any letter case.
func (c call) finds(name, text string) bool {
	text = strings.ToLower(name + "\n" + text)
	for word := range strings.FieldsSeq(strings.ToLower(c.Search)) {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

func (c call) prompt() (object, error) {
	status, err := c.rules.StatusOf(c.target)
	return object{"text": status.Text}, err
}

func (c call) session() (object, error) {
	session, err := c.rules.Session(c.Session)
	if err != nil {
		return nil, err
	}
	return object{"route": c.route, "delivered": session.DeliveredLatestFirst(c.language)}, nil
}
