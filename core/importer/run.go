package importer

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// About what a prompt spends on itself, and on each rule's label.
const frameBytes, labelBytes = 600, 100

// Options say how files become rules.
type Options struct {
	Tier                              *rule.Tier
	Summary, Split, Link, Tree, Adopt bool
	Into                              string
}

// A Target is the scope that an import goes to.
type Target struct {
	In     *catalog.Catalog
	Sync   func() *catalog.Snapshot
	Desk   *save.Saves
	Store  *store.Store
	Step   *store.Step
	Budget int
	Avoid  []string // directories that are never searched
}

// A Result is what became of one source, or of one section of it.
type Result struct {
	Source                  string
	Rule                    rule.Address
	Added, Updated, Removed bool
	Remark                  string
	Err                     error
	Folder, Repository      string
}

// Import makes rules of what the paths hold, in one change. With an error, nothing has changed.
func Import(to Target, paths []string, options Options) (results []Result, err error) {
	run := importRun{
		Options: options, Target: to, harvest: gather(paths, to.Avoid, options), dir: to.In.Target(),
		byCopy: map[*rule.Rule]*origin{}, present: present{}, fresh: map[*rule.Rule]bool{}, tried: map[rule.Name]int{}, last: map[string][]*rule.Rule{},
	}
	if len(run.sources)+len(run.spent) == 0 {
		return run.passed, nil
	}
	if err := to.In.Open(); err != nil {
		return nil, err
	}
	err = to.Store.Change(to.Step, func(tx *store.Tx) error {
		snapshot := to.Sync()
		if snapshot.Err != nil {
			return snapshot.Err
		}
		run.tx, run.rules = tx, snapshot.Rules
		if results = run.plan(); run.Adopt {
			return nil
		}
		return run.origins.save(tx)
	})
	if err != nil {
		return nil, fmt.Errorf("nothing was imported: %w", err)
	}
	return results, nil
}

type importRun struct {
	Options
	Target
	*harvest
	tx    *store.Tx
	dir   store.Dir
	rules []*rule.Rule // as they were before

	origins *origins
	byCopy  map[*rule.Rule]*origin
	present present
	fresh   map[*rule.Rule]bool     // those of present that are yet to be stored
	tried   map[rule.Name]int       // how many variants of a name are taken
	last    map[string][]*rule.Rule // by folder, the rules that a section's number must follow
	added   int
	notes   []Result
}

func (run *importRun) plan() (results []Result) {
	run.skipOwnRules()
	earlier := run.recall()
	weigh(run.sources, run.Options, run.tight())
	run.sources = slices.DeleteFunc(run.sources, func(src *source) bool {
		err := run.prepare(src, earlier[[2]string{src.key, src.under}])
		if err != nil {
			run.notes = append(run.notes, Result{Source: src.path, Err: message.Cause(err)})
		}
		return err != nil
	})
	var whole []*part // only after all updates, since those change what is present
	for _, src := range run.sources {
		if run.matchPresent(src); !src.form.split && src.parts[0].twin == nil && src.parts[0].result.Err == nil {
			whole = append(whole, src.parts[0])
		}
	}
	arrange(whole)
	for _, src := range run.sources {
		for _, p := range src.parts {
			results = append(results, run.settle(p))
		}
	}
	return slices.Concat(results, run.notes, run.orphans(), run.passed)
}

// skipOwnRules keeps a project's import into itself from copying the rules that it is about to update.
func (run *importRun) skipOwnRules() {
	dir, own := disk.Resolve(run.dir.Path), map[string]*rule.Rule{}
	for _, r := range run.rules {
		own[filepath.Join(dir, r.File)] = r
	}
	run.sources = slices.DeleteFunc(run.sources, func(src *source) bool {
		r := cmp.Or(own[src.key], own[src.resolved])
		if r != nil {
			run.notes = append(run.notes, Result{Source: src.path, Rule: r.Address()})
		}
		return r != nil
	})
}

// recall indexes what is here, and returns the origins by source and the folder that it applies to.
func (run *importRun) recall() map[[2]string][]*origin {
	for _, r := range run.rules {
		run.present.add(r)
		run.last[r.Name.Folder()] = append(run.last[r.Name.Folder()], r)
	}
	if run.origins = (&origins{}); !run.Adopt {
		run.origins = loadOrigins(run.tx, run.Store.State, run.In.Key, run.rules)
	}
	earlier, under := map[[2]string][]*origin{}, map[string]string{}
	for _, row := range run.origins.rows {
		at := [2]string{row.source, row.under}
		earlier[at], under[row.source], run.byCopy[row.copy] = append(earlier[at], row), row.under, row
	}
	for _, src := range run.sources {
		if src.under == "" && earlier[[2]string{src.key, ""}] == nil {
			src.under = under[src.key] // a subfolder's file, named by itself this time
		}
	}
	return earlier
}

// tight reports whether the sources may not all fit beside the rules that are here.
func (run *importRun) tight() bool {
	bodies, need := map[string]bool{}, frameBytes
	count := func(r *rule.Rule, size int) {
		if r.Summary || size == 0 {
			size = len(r.Title)
		}
		if !bodies[r.Body] {
			bodies[r.Body], need = true, need+size+labelBytes
		}
	}
	for _, r := range run.rules {
		if !r.Disabled {
			count(r, len(r.Body))
		}
	}
	for _, src := range run.sources {
		if run.Summary {
			count(src.parsed, 0)
		} else {
			count(src.parsed, len(src.raw))
		}
	}
	return need > run.Budget
}

// prepare shapes and names a source's parts, and updates the rules that it gave before.
func (run *importRun) prepare(src *source, earlier []*origin) error {
	if src.form = (form{run.Split, run.Summary}); len(earlier) > 0 {
		src.form = form{earlier[0].split, earlier[0].summary || run.Summary}
	}
	name, err := src.ownName(run.Options)
	if err == nil {
		err = src.shape(name, run.Link && len(earlier) == 0)
	}
	if err == nil {
		run.update(src, earlier)
	}
	return err
}

// matchPresent finds the parts that another rule, or another source of this import, says already.
func (run *importRun) matchPresent(src *source) {
	if !slices.ContainsFunc(src.parts, func(p *part) bool { return p.here != nil }) {
		if twin := run.present.inOtherForm(src); twin != nil {
			src.parts = src.parts[:1]
			src.parts[0].twin = twin
			return
		}
	}
	var fresh []*part
	for _, p := range src.parts {
		if p.here != nil {
			continue
		}
		if p.twin = run.present.standIn(sayingOf(p.rule)); p.twin == nil {
			fresh = append(fresh, p)
		} else if run.claim(p) {
			p.here, p.twin, p.result = p.twin, nil, Result{Source: p.path, Rule: p.twin.Address()}
		}
	}
	for _, p := range fresh { // only now, so that a file which repeats a section keeps both
		run.present.add(p.rule)
		run.fresh[p.rule] = true
	}
}

// settle stores a part if it is new, and says what became of it.
func (run *importRun) settle(p *part) Result {
	switch {
	case p.here != nil:
		return p.result
	case p.twin != nil:
		return Result{Source: p.path, Rule: p.twin.Address()}
	}
	folder := p.rule.Name.Folder()
	if p.form.split {
		p.rename(rule.NextName(folder, run.last[folder], p.rule.Title))
		run.last[folder] = []*rule.Rule{p.rule}
	}
	if err := run.store(p); err != nil {
		return Result{Source: p.path, Err: message.Cause(err)}
	}
	return Result{Source: p.path, Rule: p.rule.Address(), Added: true, Remark: p.remark(p.rule), Folder: p.folder, Repository: p.repository}
}

func (run *importRun) store(p *part) error {
	if len(run.rules)+run.added >= catalog.MaxFiles {
		return catalog.ErrTooMany
	}
	wanted, at := p.rule.Name, save.Place{In: run.In, Address: p.rule.Address()}
	for {
		if run.tried[wanted]++; run.tried[wanted] > 1 {
			at.Name = rule.NameVariant(wanted, run.tried[wanted])
		}
		err := run.Desk.Admit(at, save.Place{})
		if err == nil && run.tx.Look(run.dir, at.File()) == nil {
			break
		} else if err != nil && !errors.Is(err, save.ErrTaken) {
			return err
		}
	}
	if at.Name != wanted {
		p.rename(at.Name)
	}
	if run.added++; p.linked {
		if err := run.dir.Guard(p.resolved); err != nil {
			return err
		}
		return run.tx.Link(run.dir, at.File(), p.path)
	}
	err := run.tx.Write(run.dir, at.File(), p.text, disk.Attr{Mode: 0o644})
	if err == nil {
		run.remember(p, p.rule)
	}
	return err
}

// remark says what may surprise about the rule that a part was stored as.
func (p *part) remark(stored *rule.Rule) string {
	remarks := slices.Clone(p.remarks)
	if p.parsed.HasPriority && p.parsed.Tier != stored.Tier && p.rank.number >= 0 && !p.offScale() {
		remarks = append(remarks, "its header said "+p.parsed.Tier.String())
	}
	for _, warning := range stored.Warnings {
		remarks = append(remarks, warning.Error())
	}
	return strings.Join(remarks, "; ")
}
