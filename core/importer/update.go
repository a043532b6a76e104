package importer

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// originsFile is a stored format, with a row for each origin of one scope. CSV keeps paths that are not UTF-8.
// It is written in the same change as the rules, so that undo takes back both.
const originsFile = "origins.csv"

// An origin says where one rule came from. Its fields up to copy are a row of originsFile.
type origin struct {
	name                   rule.Name
	digest                 string // of the rule as import left it
	source, section, under string
	split, summary         bool
	off                    bool // the source asked for it to be disabled; earlier releases wrote no such column
	judged                 bool // import, and not the source, gave it its `uses`; nor this one

	copy *rule.Rule // the rule now, whatever it is called; nil if it is gone
}

// digest stands for all that a rule means but its name and tier, so that a move or a rename is no edit.
func digest(r *rule.Rule) string {
	title := r.Title
	if title == string(r.Name) || title == r.Name.Base() {
		title = ""
	}
	meaning := []string{r.Body, title, r.AppliesTo, r.Mode.String(), r.Trigger.String(), strconv.FormatBool(r.Summary)}
	return disk.Digest(fmt.Sprintf("%q", meaning) + r.Guards.String() + r.Uses.String())
}

func (run *run) originsDir() store.Dir {
	key := path.Join(store.Origins, disk.Digest(run.Catalog.Key))
	return store.Dir{Scope: key, Path: run.Store.State.Path(key)}
}

// loadOrigins tells each source which rules it gave before.
// It skips what it cannot read: at worst, a rule is then imported beside its earlier copy.
func (run *run) loadOrigins() {
	f := run.tx.Look(run.originsDir(), originsFile)
	if f == nil || run.Adopt {
		return
	}
	reader := csv.NewReader(strings.NewReader(f.Data))
	reader.FieldsPerRecord, reader.LazyQuotes = -1, true
	rows, _ := reader.ReadAll()
	for _, row := range rows {
		if len(row) >= 7 {
			is := func(column int) bool { return len(row) > column && row[column] == "true" }
			o := &origin{rule.Name(row[0]), row[1], row[2], row[3], row[4], is(5), is(6), is(7), is(8), nil}
			run.origins = append(run.origins, o)
		}
	}
	run.findCopies()
	bySource, under := map[[2]string][]*origin{}, map[string]string{}
	for _, o := range run.origins {
		at := [2]string{o.source, o.under}
		bySource[at], under[o.source] = append(bySource[at], o), o.under
	}
	for _, src := range run.sources {
		if src.under == "" && bySource[[2]string{src.key, ""}] == nil {
			src.under = under[src.key] // a subfolder's file, named by itself this time
		}
		src.earlier = bySource[[2]string{src.key, src.under}]
	}
}

// findCopies finds the rule of each origin, and forgets the origins that have none.
func (run *run) findCopies() {
	byName, byDigest := map[rule.Name]*rule.Rule{}, map[string][]*rule.Rule{}
	for _, r := range run.rules {
		if byName[r.Name] == nil || !r.Disabled {
			byName[r.Name] = r
		}
	}
	assign := func(o *origin, r *rule.Rule) {
		o.copy, run.originOf[r] = r, o
		delete(byName, r.Name)
	}
	for _, o := range run.origins {
		if r := byName[o.name]; r != nil && digest(r) == o.digest {
			assign(o, r)
		}
	}
	for _, r := range run.rules {
		if byName[r.Name] == r {
			d := digest(r)
			byDigest[d] = append(byDigest[d], r)
		}
	}
	for _, o := range run.origins {
		if renamed := byDigest[o.digest]; o.copy == nil && len(renamed) > 0 {
			assign(o, renamed[0])
			byDigest[o.digest] = renamed[1:]
		}
	}
	for _, o := range run.origins {
		if edited := byName[o.name]; o.copy == nil && edited != nil {
			assign(o, edited)
		}
	}
	run.origins = slices.DeleteFunc(run.origins, func(o *origin) bool { return o.copy == nil })
}

// remember records that a rule now is what a part asks for, in place of what o says, unless that is nil.
func (run *run) remember(p *part, r *rule.Rule, o *origin) {
	if o == nil {
		o = &origin{}
		run.origins = append(run.origins, o)
	}
	*o = origin{r.Name, digest(p.rule), p.key, p.section, p.under, p.split, p.summary, p.off != "", p.uses != nil, r}
	run.originOf[r] = o
}

func (run *run) saveOrigins() error {
	var text strings.Builder
	w := csv.NewWriter(&text)
	for _, o := range run.origins {
		if o.copy != nil {
			split, summary := strconv.FormatBool(o.split), strconv.FormatBool(o.summary)
			off, judged := strconv.FormatBool(o.off), strconv.FormatBool(o.judged)
			_ = w.Write([]string{string(o.copy.Name), o.digest, o.source, o.section, o.under, split, summary, off, judged})
		}
	}
	w.Flush() // a Builder takes every write
	if run.Adopt || text.Len() == 0 && run.tx.Look(run.originsDir(), originsFile) == nil {
		return nil
	}
	if err := run.tx.Write(run.originsDir(), originsFile, text.String(), disk.Attr{Mode: 0o600}); err != nil {
		return fmt.Errorf("cannot remember where the rules came from: %w", err)
	}
	return nil
}

// update brings the rules that a source gave before up to date. The parts that it finds no rule for are new.
func (run *run) update(src *source) {
	bySection := map[string]*origin{}
	for _, o := range src.earlier {
		bySection[o.section] = o
	}
	var unmatched []*part
	for _, p := range src.parts {
		if o := bySection[p.section]; o != nil {
			delete(bySection, p.section)
			run.refresh(p, o)
		} else {
			unmatched = append(unmatched, p)
		}
	}
	left := slices.DeleteFunc(slices.Clone(src.earlier), func(o *origin) bool { return bySection[o.section] != o })
	for i, o := range left {
		if len(left) == len(unmatched) { // headings were reworded, and their rules must keep their tiers
			run.refresh(unmatched[i], o)
		} else {
			run.drop(src, o)
		}
	}
	var siblings []*rule.Rule
	for _, p := range src.parts {
		if p.result.Rule != nil {
			siblings = append(siblings, p.result.Rule)
		}
	}
	run.join(src, siblings...)
}

// join puts a source's new parts where most of some rules are, or of two such places in the higher.
func (run *run) join(src *source, rules ...*rule.Rule) {
	if len(rules) == 0 {
		return
	}
	count := map[rule.Tier]int{}
	for _, r := range rules {
		count[r.Address().Tier]++
	}
	like := slices.MaxFunc(rules, func(a, b *rule.Rule) int {
		return cmp.Or(count[a.Address().Tier]-count[b.Address().Tier], cmp.Compare(b.Address().Tier, a.Address().Tier))
	})
	for _, p := range src.parts {
		text, err := rule.WithTier(p.text, like.Tier)
		if p.result.Rule == nil && err == nil && run.Tier == "" {
			p.text, p.rule.Disabled = text, like.Disabled
		}
		if p.result.Rule == nil {
			p.rename(rule.Name(path.Join(cmp.Or(run.Into, like.Name.Folder()), p.rule.Name.Base())))
		}
	}
}

// untouched reports whether a copy is as import left it, on the disk and now.
func (run *run) untouched(o *origin) bool {
	f := run.tx.Look(run.dir, o.copy.File)
	return f != nil && f.Link == "" && digest(catalog.Parse(o.copy.File, f)) == o.digest
}

func (run *run) refresh(p *part, o *origin) {
	p.result.Rule = o.copy
	if path := run.pathOf(o.copy); p.private(path) {
		disk.Restrict(path)
	}
	// The rule follows a source that is switched on or off, unless the user has given it a tier.
	off := p.off != ""
	switches := off != o.off && off != o.copy.Disabled && (!off || o.copy.Tier == p.rule.Tier)
	if off && !o.off && !o.copy.Disabled && !switches {
		p.result.Remark = "you have moved it, so it stays in force, though " + p.off
		p.note("%s", p.result.Remark)
	}
	switch wanted := digest(p.rule); {
	case wanted == digest(o.copy) && !switches:
		run.remember(p, o.copy, o)
	case wanted == o.digest && !switches:
		p.result.Remark = "you have edited the rule, and its source has not changed"
	case !run.untouched(o):
		p.result.Remark = "both the rule and its source have changed; merge them by hand, or remove the rule and import again"
	default:
		text, err := rule.WithTier(p.text, o.copy.Tier)
		if err == nil {
			err = run.tx.Write(run.dir, o.copy.File, text, disk.Attr{})
		}
		file := o.copy.File
		if to := (rule.Address{Tier: p.rule.Address().Tier, Name: o.copy.Name}).File(); err == nil && switches {
			if err = save.ErrTaken; run.tx.Look(run.dir, to) == nil {
				file, p.result.Off, err = to, p.off, run.tx.Rename(run.dir, file, to)
			}
		}
		if err != nil {
			p.result.Err = message.Cause(err)
			return
		}
		updated := rule.Parse(file, text)
		run.removePresent(o.copy)
		run.addPresent(updated)
		run.remember(p, updated, o)
		p.result.Rule, p.result.Updated, p.result.Remark = updated, true, p.remark(updated)
	}
}

// drop removes the rule of a section that its source no longer has.
func (run *run) drop(src *source, o *origin) {
	result := Result{Source: src.path, Rule: o.copy, Remark: "its section is gone from the source"}
	if run.untouched(o) && run.tx.Remove(run.dir, o.copy.File) == nil {
		run.removePresent(o.copy)
		result.Removed, o.copy = true, nil
	} else {
		result.Remark += ", but you have edited the rule"
	}
	run.notes = append(run.notes, result)
}

// claim takes a part's twin for its copy if the twin's source was moved here, or it has no origin but the same name.
func (run *run) claim(p *part, twin *rule.Rule) bool {
	o := run.originOf[twin]
	isCopy := !run.fresh[twin] && digest(twin) == digest(p.rule) &&
		(o != nil && !disk.Exists(o.source) || o == nil && twin.Name.Base() == Name(p.path))
	if isCopy {
		run.remember(p, twin, o)
	}
	return isCopy
}

// orphans names the rules whose sources give none any more. They stay, since a checkout may just be on another branch.
func (run *run) orphans() (results []Result) {
	const remark = "its source is gone, empty or replaced; remove the rule if it no longer holds"
	for _, o := range run.origins {
		top := o.source
		for !run.tops[top] && top != filepath.Dir(top) {
			top = filepath.Dir(top)
		}
		if o.copy != nil && (run.retired[o.source] || run.tops[top] && !disk.Exists(o.source)) {
			results = append(results, Result{Source: o.source, Rule: o.copy, Remark: remark})
		}
	}
	return results
}
