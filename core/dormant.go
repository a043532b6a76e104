package core

import (
	"cmp"

	"rulesfs/core/rule"
	"rulesfs/core/workspace"
)

// findDormant marks the rules that are for files or technologies that the workspace lacks.
// A session holds to its first answer.
func (sc *Scope) findDormant(now *stack) {
	if now.site.Root == "" || now.Layers[0].Settings.Values["relevance"] == "off" {
		return
	}
	verdicts := ""
	if sc.Kind() == rule.Session && sc.Exists() {
		verdicts = sc.Session().AwakeFile()
	}
	asked, found := map[string]rule.Conditions{}, map[string]workspace.Findings{}
	for _, l := range now.Layers {
		all := asked[l.Root]
		asked[l.Root] = rule.Conditions{Globs: append(all.Globs, l.Asked.Globs...), Uses: append(all.Uses, l.Asked.Uses...)}
	}
	for i, l := range now.Layers {
		if _, done := found[l.Root]; !done {
			found[l.Root] = sc.rules.files.Find(l.Root, asked[l.Root], verdicts)
			now.doubt, now.broken = cmp.Or(now.doubt, found[l.Root].Doubt), append(now.broken, found[l.Root].Broken...)
		}
		now.Layers[i].Unmatched, now.Layers[i].Evidence = found[l.Root].Unmatched, found[l.Root].Evidence
	}
}
