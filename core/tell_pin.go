package core

import (
	"encoding/json"
	"strings"
)

// pinnedRules are what a session is told. As a pin, they are a stored format.
type pinnedRules struct {
	Text     string `json:"text"`
	Reminder string `json:"reminder"`
	Project  string `json:"project"` // the trusted ones, a line each; a pin lapses when they change
}

func pinOf(session *Scope) (pin pinnedRules, pinned bool) {
	err := json.Unmarshal([]byte(session.Pinned()), &pin)
	return pin, err == nil
}

// pinned returns what the session first saw.
func (s source) pinned() (pinnedRules, error) {
	var trusted []string
	for _, p := range s.scope.ProjectsFor(s.view) {
		if p.Trusted {
			trusted = append(trusted, p.Root)
		}
	}
	project := strings.Join(trusted, "\n")
	if earlier, pinned := pinOf(s.scope); pinned && earlier.Project == project {
		return earlier, nil
	}
	now, err := s.current(true)
	if err != nil {
		return now, err
	}
	now.Project = project
	var pin []byte
	if now.Text != "" {
		pin, _ = json.Marshal(now)
	}
	_ = s.scope.Pin(string(pin)) // without it the session follows the rules, which is the safe side
	return now, nil
}
