package importer

import (
	"maps"
	"slices"

	"rulesfs/core/disk"
	"rulesfs/core/rule"
)

// Imports returns the real paths of the files that an agent's own file imports, at every depth.
func Imports(path string) []string {
	return slices.Sorted(maps.Keys(readInput([]string{path}, nil, Options{Adopt: true}).included))
}

// linkTarget passes by the name of an adopted file, which is about to be set aside.
func (src *source) linkTarget() string {
	if src.stays {
		return src.resolved
	}
	return src.path
}

// adoptTwin takes a plain file that has a part's text for the copy that an earlier release made of it.
func (run *run) adoptTwin(p *part, twin *rule.Rule) {
	f := run.tx.Look(run.dir, twin.File)
	if f == nil || f.Link != "" || run.fresh[twin] {
		return
	}
	if p.private(f.Real) {
		disk.Restrict(f.Real)
	}
	linked := rule.Parse(twin.File, p.text)
	if p.stays && linked.Tier == twin.Tier && digest(linked) == digest(twin) && run.dir.Guard(p.resolved) == nil {
		p.result.Err = run.tx.Link(run.dir, twin.File, p.resolved)
		p.result.Updated, p.result.Remark = true, p.remark(twin)
	}
}
