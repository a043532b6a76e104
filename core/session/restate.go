package session

import (
	"slices"
	"strings"

	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
)

// Restate returns the entries of these names as they would be given now, whether or not the prompt has room
// or cause for them. It leaves out those whose rule is not in force.
func Restate(r *prompt.Rendering, names []string) (entries []Entry) {
	if r.Paused {
		return nil
	}
	options, sources := r.Options, r.Sources()
	options.Overflow = "truncate"
	unescaped := strings.NewReplacer(`\`, "").Replace
	for _, fate := range r.Fates() {
		own := unescaped(message.Inline(string(fate.Rule.Name)))
		if !slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(unescaped(name), own) }) {
			continue
		}
		for _, summary := range []bool{false, true} {
			awake, alone := *fate.Rule, sources[fate.Source]
			awake.Trigger, awake.Mode, awake.Summary = nil, rule.Always, summary
			alone.Rules = []*rule.Rule{&awake}
			if _, found := Split(prompt.Text([]prompt.Source{alone}, options)); len(found) > 0 && slices.Contains(names, found[0].Name) {
				entries = append(entries, found[0])
			}
		}
	}
	return entries
}
