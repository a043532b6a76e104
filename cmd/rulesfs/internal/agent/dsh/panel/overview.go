package panel

import (
	"cmp"
	"slices"
	"strings"

	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/core"
	"rulesfs/core/message"
)

type overview struct {
	Access    string         `json:"access"`
	Dir       string         `json:"dir"`
	Paused    bool           `json:"paused"`
	Budget    int            `json:"budget"`
	Used      int            `json:"used"`
	Tokens    int            `json:"tokens"`
	Overflow  string         `json:"overflow"`
	Total     int            `json:"total"`
	LeftOut   int            `json:"leftOut"`
	Shelves   []shelf        `json:"shelves"`
	Rules     []row          `json:"rules"` // those that the search finds
	Warnings  []core.Warning `json:"warnings"`
	Untrusted string         `json:"untrusted,omitempty"` // a project's directory
}

type shelf struct {
	Shelf core.Folder `json:"shelf"`
	Count int         `json:"count"`
	Used  int         `json:"used"`
}

type row struct {
	ref
	Kind      string      `json:"kind"`
	State     string      `json:"state"`
	Title     string      `json:"title"`
	Bytes     int         `json:"bytes"`
	Reason    string      `json:"reason,omitempty"`
	MovedFrom core.Folder `json:"movedFrom,omitempty"`
	LeftOut   bool        `json:"leftOut,omitempty"`
	Own       bool        `json:"own,omitempty"` // it can be renamed and deleted from here
}

// scope returns where a new rule goes. For a directory that is no workspace, it is the global one.
func (c call) scope() *core.Scope {
	if c.Dir == "" {
		return c.rules.Store().Global()
	}
	return c.rules.Store().Workspace(c.Dir)
}

func (c call) overview() (any, error) {
	scope := c.scope()
	if c.Dir != "" && scope.Root() == "" {
		return object{"access": c.access, "noWorkspace": true}, nil
	}
	status, err := c.rules.StatusOf(c.target)
	if err != nil {
		return nil, err
	}
	o := overview{
		Access: c.access, Dir: core.DisplayPath(cmp.Or(scope.Root(), scope.Dir())), Paused: status.Paused,
		Budget: status.Budget, Used: status.Used, Tokens: core.EstimateTokens(status.Text), Overflow: status.Overflow,
		Total: len(status.Rules), Shelves: shelvesOf(status), Rules: []row{}, Warnings: append(status.Warnings, c.rules.MountpointWarnings()...),
	}
	for _, r := range status.Rules {
		if r.LeftOut {
			o.LeftOut++
		}
		if mentions(r, c.Search) {
			at := refOf(r.Rule)
			at.Shelf = ops.ShelfOf(r)
			o.Rules = append(o.Rules, row{at, r.Scope, r.State, r.Title, r.Bytes, r.Cause.Error(), r.MovedFrom, r.LeftOut, r.Rule.Scope == scope})
		}
	}
	if project, err := c.rules.Untrusted(c.target); err == nil {
		o.Untrusted = core.DisplayPath(project.Root)
		// The page has its own way to say so.
		o.Warnings = slices.DeleteFunc(o.Warnings, func(w core.Warning) bool { return w.Name == core.DisplayPath(project.RulesDir()) })
	}
	return o, nil
}

func shelvesOf(status core.Status) (shelves []shelf) {
	for _, folder := range core.Folders() {
		s := shelf{Shelf: folder}
		for _, r := range status.Rules {
			if ops.ShelfOf(r) == folder {
				s.Count, s.Used = s.Count+1, s.Used+r.Used
			}
		}
		shelves = append(shelves, s)
	}
	return shelves
}

// mentions reports whether each word is in the rule's name or file, in any letter case.
func mentions(r core.RuleStatus, search string) bool {
	if search == "" {
		return true
	}
	text, _ := r.Rule.ReadText() // an unreadable rule still has a name
	text = strings.ToLower(r.Name + "\n" + text)
	for word := range strings.FieldsSeq(strings.ToLower(search)) {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

func (c call) prompt() (any, error) {
	status, err := c.rules.StatusOf(c.target)
	return object{"text": status.Text}, err
}

func (c call) session() (any, error) {
	session, err := c.rules.Store().Session(c.Session)
	if err != nil {
		return nil, err
	}
	return object{"route": c.route, "delivered": session.Delivered(message.English)}, nil
}
