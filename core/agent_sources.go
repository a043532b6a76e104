package core

import (
	"maps"
	"slices"
	"strings"

	"rulesfs/core/importer"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/session"
)

// inSources returns a test of whether the agent has a rule's text from a file that it reads by itself, such as the
// one that the rule was imported from. A P0 rule never passes, nor one with a line on its globs or guards.
func (a *Agent) inSources() func(prompt.Entry) bool {
	if len(a.Sources) == 0 {
		return func(prompt.Entry) bool { return false }
	}
	says := importer.Says(a.Sources...)
	return func(e prompt.Entry) bool {
		_, belowLabel, _ := strings.Cut(e.Text, "\n\n")
		return e.Name != "" && e.Tier != rule.Highest && e.State == prompt.Included && says(belowLabel)
	}
}

// withSources adds those rules to what the agent has from its global file. An agent that is running may not have
// read its sources again, so then only those count that it had before.
func (a *Agent) withSources(file session.File, own prompt.Prompt, before *session.File) session.File {
	has := a.inSources()
	entries := slices.DeleteFunc(slices.Clone(own.Entries), func(e prompt.Entry) bool { return !has(e) })
	both := session.FileWith("", prompt.Prompt{Entries: entries})
	maps.DeleteFunc(both.Rules, func(key string, h *session.Holding) bool {
		return before != nil && (before.Rules[key] == nil || before.Rules[key].Digest != h.Digest)
	})
	maps.Copy(both.Rules, file.Rules)
	both.Digest = file.Digest
	return both
}
