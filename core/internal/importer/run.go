package importer

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"rulesfs/core/internal/catalog"
	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/draft"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/naming"
	"rulesfs/core/internal/prompt"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/store"
)

// Options say how files become rules.
type Options struct {
	Tier                 *rule.Tier
	Summary, Split, Link bool
}

// A Target is the scope that an import goes to.
type Target struct {
	In    *catalog.Catalog
	Desk  *draft.Desk
	Store *store.Store
	Step  *store.Step
	Avoid []string // directories that are never searched
}

// A Result is what became of one source, or of one section of it.
type Result struct {
	Source string
	Rule   rule.Address
	Added  bool
	Remark string
	Err    error
}

// Import copies rule files into a scope that has these rules.
func Import(to Target, present []*rule.Rule, paths []string, options Options) []Result {
	run := importRun{Options: options, Target: to, present: map[string][]*rule.Rule{}}
	for _, r := range present {
		run.present[r.Body] = append(run.present[r.Body], r)
	}
	for _, path := range paths {
		run.importPath(path, to.Avoid)
	}
	return run.results
}

type importRun struct {
	Options
	Target
	present map[string][]*rule.Rule // by body
	results []Result
}

func (run *importRun) importPath(path string, avoid []string) {
	path, _ = filepath.Abs(path)
	found, err := Find(path, avoid)
	if err == nil && len(found.Rules) == 0 {
		err = fault.New(fs.ErrNotExist, "it holds no rule files")
	}
	if err != nil {
		run.results = append(run.results, Result{Source: path, Err: err})
	}
	for _, source := range found.PassedOver {
		run.results = append(run.results, Result{Source: source, Remark: "it looks like documentation; name it to import it"})
	}
	for _, source := range found.Rules {
		if err := run.importFile(source); err != nil {
			run.results = append(run.results, Result{Source: source, Err: fault.Cause(err)})
		}
	}
}

func (run *importRun) importFile(source string) error {
	f := disk.Read(source, nil)
	if f == nil {
		return fs.ErrNotExist
	}
	parsed := catalog.Parse(Name(source), f)
	switch {
	case parsed.Problem != nil:
		return parsed.Problem
	case parsed.Body == "":
		run.results = append(run.results, Result{Source: source, Remark: "it is empty"})
		return nil
	case prompt.Is(parsed.Body):
		run.results = append(run.results, Result{Source: source, Remark: "rulesfs rendered it; make any edits of yours in the rules themselves"})
		return nil
	}
	if same, found := run.presentInOtherForm(parsed); found {
		run.results = append(run.results, Result{Source: source, Rule: same})
		return nil
	}
	texts, err := run.textsOf(f.Data, parsed)
	if err != nil {
		return err
	}
	var added []*rule.Rule
	for _, text := range texts {
		r := rule.Parse(parsed.File, text)
		result := Result{Source: source, Rule: run.standIn(r.Body, r)}
		if result.Rule.Name == "" {
			if run.Split {
				r.Name = naming.Next(".", run.In.In("."), r.Title)
			}
			if result.Rule, err = run.store(r, text, source); err != nil {
				return err
			}
			result.Added, result.Remark = true, run.remark(parsed, r, len(texts))
			r.Name, added = result.Rule.Name, append(added, r)
		}
		run.results = append(run.results, result)
	}
	for _, r := range added { // only now, so that a file which repeats a section keeps both
		run.present[r.Body] = append(run.present[r.Body], r)
	}
	return nil
}

// standIn returns a rule that has this body, and applies wherever the source would. It prefers an enabled one.
func (run *importRun) standIn(body string, source *rule.Rule) (found rule.Address) {
	for _, r := range run.present[body] {
		covers := (r.AppliesTo == "" || r.AppliesTo == source.AppliesTo) && (r.Trigger == nil || r.Trigger.String() == source.Trigger.String())
		if covers && (found.Name == "" || found.Shelf == rule.DisabledShelf) {
			found = r.Address()
		}
	}
	return found
}

// presentInOtherForm finds a text that is here whole when it is to be split, or in sections when it is not.
func (run *importRun) presentInOtherForm(source *rule.Rule) (same rule.Address, found bool) {
	parts := []string{source.Body}
	if !run.Split {
		parts = Split(source.Body)
	}
	for _, part := range slices.Backward(parts) {
		if same = run.standIn(strings.TrimRightFunc(part, unicode.IsSpace), source); same.Name == "" {
			return same, false
		}
	}
	return same, true
}

func (run *importRun) tierOf(source *rule.Rule) rule.Tier {
	switch {
	case run.Tier != nil:
		return *run.Tier
	case source.HasPriority || run.Split || run.Link:
		return source.Tier
	}
	return rule.Lowest
}

// textsOf returns the bytes of each rule that a source becomes.
func (run *importRun) textsOf(raw string, source *rule.Rule) (texts []string, err error) {
	texts = []string{raw}
	if run.Split {
		texts = Split(source.Body)
		header := rule.HeaderOf(raw)
		for i, section := range texts {
			texts[i] = header + strings.TrimRight(section, "\n") + "\n"
		}
	}
	for i := range texts {
		if run.Summary && !source.Summary {
			if texts[i], err = rule.AsSummary(texts[i]); err != nil {
				return nil, err
			}
		}
		if texts[i], err = rule.WithTier(texts[i], run.tierOf(source)); err != nil {
			return nil, err
		}
	}
	if run.Link && texts[0] != raw {
		return nil, fault.Invalid("a link cannot differ from its source, and import never changes a source; link it as it is, then move or edit the rule")
	}
	return texts, nil
}

func (run *importRun) remark(source, stored *rule.Rule, sections int) string {
	switch {
	case source.HasPriority && source.Tier != stored.Tier:
		return fmt.Sprintf("its header said %s", source.Tier)
	case run.Split && sections == 1:
		return "it has no # headings to split at"
	case run.Link:
		return "linked; moving or saving the rule writes to the source"
	}
	return strings.Join(source.Warnings, "; ")
}

// store takes the lock for one file at a time, so that a long import does not hold up saves in the mount.
func (run *importRun) store(r *rule.Rule, text, source string) (rule.Address, error) {
	if err := run.In.Open(); err != nil {
		return rule.Address{}, err
	}
	at, dir := draft.Place{In: run.In, Address: r.Address()}, run.In.Target()
	err := run.Store.Change(run.Step, func(tx *store.Tx) error {
		for n := 2; tx.Look(dir, at.File()) != nil || errors.Is(run.Desk.Admit(at, draft.Place{}), fs.ErrExist); n++ {
			at.Name = naming.Variant(r.Name, n)
		}
		if err := run.Desk.Admit(at, draft.Place{}); err != nil {
			return err
		}
		if !run.Link {
			return tx.Write(dir, at.File(), text, disk.Attr{Mode: 0o644})
		}
		if err := dir.Guard(disk.Resolve(source)); err != nil {
			return err
		}
		return tx.Link(dir, at.File(), source)
	})
	return at.Address, err
}
