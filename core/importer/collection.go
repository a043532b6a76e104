package importer

import (
	"path"
	"path/filepath"
	"slices"

	"rulesfs/core/rule"
)

// minSubjects is how many technologies tell a collection in a tool's folder from the rules of one project.
const minSubjects = 5

// findSubjects gives `uses` to the rules of collections. A person's or a repository's own rules are meant as they are.
func (run *run) findSubjects() {
	var sources []*source
	var subjects []subject
	for _, src := range run.sources {
		if !run.mayHaveSubject(src) {
			continue
		}
		folder := src.folder
		if top := filepath.Base(filepath.Dir(src.path)); folder == "" && technologyOf(top).Title != "" {
			folder = top
		}
		sources = append(sources, src)
		subjects = append(subjects, newSubject(path.Join(src.under, folder), Name(src.path), src.parsed))
	}
	readAll(subjects)
	inProject := map[string]map[string]bool{}
	for i, src := range sources {
		if src.uses = subjects[i].uses(); inProject[src.place.project] == nil {
			inProject[src.place.project] = map[string]bool{}
		}
		for _, name := range src.uses {
			inProject[src.place.project][name] = true
		}
	}
	for _, src := range sources {
		if src.place.role != none && len(inProject[src.place.project]) < minSubjects {
			src.uses = nil
		} else {
			src.repository = ""
		}
	}
	run.makeWay(sources)
	for _, src := range run.sources { // what was found stays, though there are now fewer files to judge by
		if len(src.earlier) > 0 && src.earlier[0].judged && src.mayBeNarrowed() &&
			digest(src.earlier[0].copy) == src.earlier[0].digest {
			src.uses = src.earlier[0].copy.Uses.Names()
		}
	}
}

// makeWay finds the general rules of a collection that would leave no room for a repository's main ones, though nothing
// in their headers asks for that. They get globs that match everything, which keep them on, and rank after those.
func (run *run) makeWay(collection []*source) {
	var general []*source
	size := 0
	for _, src := range collection {
		if r := src.parsed; src.uses == nil && src.repository == "" && r.Mode == rule.Always && !r.ClaimsAll {
			if size += len(r.Body); !r.MarkedAlways && !r.HasPriority && r.AppliesTo == "" && src.under == "" {
				general = append(general, src)
			}
		}
	}
	hasUses := func(src *source) bool { return src.uses != nil }
	for _, src := range general {
		src.makesWay = size > run.Budget/2 && slices.ContainsFunc(collection, hasUses)
	}
}

func (run *run) mayHaveSubject(src *source) bool {
	at := src.place
	isOwn := at.role == mainFile || at.role != none && (isHome(at.project) || holdsAny(at.project, manifests))
	isPicked := run.Adopt || run.Split || run.Link || len(run.sources) == 1 && run.tops[src.resolved]
	return !isOwn && !isPicked && src.mayBeNarrowed()
}

func (src *source) mayBeNarrowed() bool {
	r := src.parsed
	return r.Uses == nil && r.Guards == nil && r.Trigger == nil && src.tier != rule.Highest
}
