package importer

import (
	"path/filepath"
	"slices"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// update brings the rules that a source gave before up to date. The parts that it finds no rule for are new.
func (run *importRun) update(src *source, rows []*origin) {
	bySection := map[string]*origin{}
	for _, row := range rows {
		bySection[row.section] = row
	}
	var unmatched []*part
	for _, p := range src.parts {
		if row := bySection[p.section]; row != nil {
			delete(bySection, p.section)
			run.refresh(p, row)
		} else {
			unmatched = append(unmatched, p)
		}
	}
	left := slices.DeleteFunc(slices.Clone(rows), func(row *origin) bool { return bySection[row.section] != row })
	for i, row := range left {
		if len(left) == len(unmatched) { // headings were reworded, and their rules must keep their tiers
			run.refresh(unmatched[i], row)
		} else {
			run.drop(src, row)
		}
	}
}

// untouched reports whether a copy is as import left it, on the disk and now.
func (run *importRun) untouched(row *origin) bool {
	f := run.tx.Look(run.dir, row.copy.File)
	return f != nil && f.Link == "" && digest(catalog.Parse(row.copy.File, f)) == row.digest
}

func (run *importRun) refresh(p *part, row *origin) {
	p.here, p.result = row.copy, Result{Source: p.path, Rule: row.copy.Address()}
	switch wanted := digest(p.rule); {
	case wanted == digest(row.copy):
		row.note(p, row.copy)
	case wanted == row.digest:
		p.result.Remark = "you have edited the rule, and its source has not changed"
	case !run.untouched(row):
		p.result.Remark = "both the rule and its source have changed; merge them by hand, or remove the rule and import again"
	default:
		text, err := rule.WithTier(p.text, row.copy.Tier)
		if err == nil {
			err = run.tx.Write(run.dir, row.copy.File, text, disk.Attr{})
		}
		if err != nil {
			p.result = Result{Source: p.path, Err: message.Cause(err)}
			return
		}
		run.present.remove(row.copy)
		p.here = rule.Parse(row.copy.File, text)
		run.present.add(p.here)
		run.byCopy[p.here] = row
		row.note(p, p.here)
		p.result.Updated, p.result.Remark = true, p.remark(p.here)
	}
}

// drop removes the rule of a section that its source no longer has.
func (run *importRun) drop(src *source, row *origin) {
	result := Result{Source: src.path, Rule: row.copy.Address(), Remark: "its section is gone from the source, but you have edited the rule"}
	if run.untouched(row) && run.tx.Remove(run.dir, row.copy.File) == nil {
		run.present.remove(row.copy)
		result.Removed, result.Remark, row.copy = true, "its section is gone from the source", nil
	}
	run.notes = append(run.notes, result)
}

// claim takes a part's twin for its copy if the twin's source was moved here, or it was imported before origins were kept.
func (run *importRun) claim(p *part) bool {
	switch row := run.byCopy[p.twin]; {
	case run.fresh[p.twin] || digest(p.twin) != digest(p.rule):
		return false
	case row != nil && !exists(row.source):
		row.note(p, p.twin)
	case row == nil && p.twin.Name.Base() == Name(p.path):
		run.remember(p, p.twin)
	default:
		return false
	}
	return true
}

func (run *importRun) remember(p *part, r *rule.Rule) {
	row := &origin{}
	row.note(p, r)
	run.origins.rows, run.byCopy[r] = append(run.origins.rows, row), row
}

// orphans names the rules whose sources give none any more. They stay, since a checkout may just be on another branch.
func (run *importRun) orphans() (results []Result) {
	tops := map[string]bool{}
	for _, top := range run.tops {
		tops[top] = true
	}
	for _, row := range run.origins.rows {
		if row.copy != nil && (run.spent[row.source] || liesIn(tops, row.source) && !exists(row.source)) {
			results = append(results, Result{Source: row.source, Rule: row.copy.Address(), Remark: "its source is gone, empty or replaced; remove the rule if it no longer holds"})
		}
	}
	return results
}

func liesIn(dirs map[string]bool, path string) bool {
	for ; !dirs[path]; path = filepath.Dir(path) {
		if path == filepath.Dir(path) {
			return false
		}
	}
	return true
}
