package importer

import (
	"path"
	"path/filepath"

	"rulesfs/core/rule"
)

// minSubjects is how many technologies tell a collection in a tool's folder from the rules of one project.
const minSubjects = 5

// findSubjects gives `uses` to the rules of collections. A person's or a repository's own rules are meant as they are.
func (run *run) findSubjects() {
	subjects := map[string]map[string]bool{} // by project
	for _, src := range run.sources {
		r, at := src.parsed, src.place
		hadUses := len(src.earlier) > 0 && src.earlier[0].copy.Uses != nil
		isOwn := at.role == mainFile || at.role != none && (isHome(at.project) || holdsAny(at.project, manifests))
		isAsked := r.Uses != nil || r.Guards != nil || r.Trigger != nil || src.tier == rule.Highest
		if isOwn || isAsked || run.Adopt || run.Split || run.Link || !hadUses && len(run.sources) == 1 && run.tops[src.resolved] {
			continue
		}
		folder := src.folder
		if top := filepath.Base(filepath.Dir(src.path)); folder == "" && rule.TechnologyOf(rule.Key(top)).Title != "" {
			folder = top
		}
		if src.uses = subjectOf(path.Join(src.under, folder), Name(src.path), r); src.uses == nil {
			continue
		}
		if subjects[at.project] == nil {
			subjects[at.project] = map[string]bool{}
		}
		subjects[at.project][src.uses[0]] = true
	}
	for _, src := range run.sources {
		hadUses := len(src.earlier) > 0 && src.earlier[0].copy.Uses != nil
		if src.place.role != none && len(subjects[src.place.project]) < minSubjects && !hadUses {
			src.uses = nil
		}
	}
}
