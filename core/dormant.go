package core

import (
	"cmp"

	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/workspace"
)

// findDormant marks the rules whose globs match no file of the workspace. A session holds to its first answer.
func (sc *Scope) findDormant(now *stack) {
	if now.site.Root == "" || now.Layers[0].Settings.Values["relevance"] == "off" {
		return
	}
	verdicts := ""
	if sc.Kind() == rule.Session && sc.Exists() {
		verdicts = sc.Session().AwakeFile()
	}
	sets, unmatched := map[string][]*rule.Globs{}, map[string]workspace.Unmatched{}
	for _, l := range now.Layers {
		sets[l.Root] = append(sets[l.Root], l.Globs...)
	}
	for i, l := range now.Layers {
		if _, done := unmatched[l.Root]; !done {
			var doubt *message.Message
			unmatched[l.Root], doubt = sc.rules.files.Unmatched(l.Root, sets[l.Root], verdicts)
			now.doubt = cmp.Or(now.doubt, doubt)
		}
		now.Layers[i].Unmatched = unmatched[l.Root]
	}
}
