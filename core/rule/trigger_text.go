package rule

import (
	"encoding/json"
	"strings"
)

// Encode returns a trigger's entries as one line, for a process that has not read its rule.
func (t *Trigger) Encode() string {
	var entries [2][]string
	for i, patterns := range [][]pattern{t.match, t.unless} {
		for _, p := range patterns {
			entries[i] = append(entries[i], p.text)
		}
	}
	line, _ := json.Marshal(entries) // strings always encode
	return string(line)
}

// DecodeTrigger returns a trigger that matches the calls that the encoded one does.
func DecodeTrigger(line string) (*Trigger, error) {
	var entries [2][]string
	if err := json.Unmarshal([]byte(line), &entries); err != nil {
		return nil, err
	}
	return new(Rule).newTrigger(field{values: entries[0], list: true}, field{values: entries[1], list: true}, field{})
}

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
