package rule

// A Scope is the kind of place that a rule belongs to. Wider ones come first.
type Scope uint8

// The scopes.
const (
	Global Scope = iota
	Project
	Workspace
	Session
)

// String returns the word that status and the prompt use.
func (s Scope) String() string { return [...]string{"global", "project", "workspace", "session"}[s] }

// MarshalText gives the word in JSON.
func (s Scope) MarshalText() ([]byte, error) { return []byte(s.String()), nil }
