package engine

import "encoding/json"

// rules are what a session is told. As a pin, they are a stored format.
type rules struct {
	Text     string `json:"text"`
	Reminder string `json:"reminder"`
	Project  string `json:"project"` // the trusted one; a pin lapses when that changes
}

// pinned returns what the session first saw.
func (s source) pinned() (rules, error) {
	project := ""
	if p, _ := s.store.ProjectOf(s.scope.WorkDir()); p.Trusted {
		project = p.Root
	}
	var earlier rules
	if json.Unmarshal([]byte(s.scope.Pinned()), &earlier) == nil && earlier.Project == project {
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
