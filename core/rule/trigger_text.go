package rule

import "strings"

// Matched returns the entries that a call has if it fires the trigger. It is "" for none.
func (t *Trigger) Matched() string {
	if t == nil {
		return ""
	}
	texts := make([]string, len(t.match))
	for i, p := range t.match {
		texts[i] = p.text
	}
	return strings.Join(texts, ", ")
}
