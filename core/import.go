package core

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/importer"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/store"
)

// ImportOptions say how other tools' files become rules.
type ImportOptions struct {
	Tier    Folder // for all of them; if "", each keeps its own, and one that has none goes to p3 (p2 with Split)
	Summary bool   // add `render: summary`
	Split   bool   // one rule for each main heading
	Link    bool   // a symlink in place of a copy; refused where the source would have to change
}

// An Imported is what became of one source, or of one section of it.
type Imported struct {
	Source string
	Rule   Rule // the new rule, if Added; else the one that has this text already, if any
	Added  bool
	Remark string // why it was passed over, or what may surprise
	Err    error
}

// Import copies rule files into the scope, walking folders. It never changes a source, and a bad one stops no other.
func (sc *Scope) Import(step *Step, paths []string, options ImportOptions) ([]Imported, error) {
	defer sc.store.lock()()
	if sc.store.catchUp(sc); sc.err != nil {
		return nil, sc.err
	}
	run := importRun{scope: sc, step: step, ImportOptions: options, present: map[string][]*rule.Rule{}}
	for _, r := range sc.shown.Sorted() {
		run.present[r.Body] = append(run.present[r.Body], r)
	}
	avoid := []string{sc.store.StateDir()}
	if mountpoint := sc.store.Mountpoint(); mountpoint != "" {
		avoid = append(avoid, mountpoint)
	}
	for _, path := range paths {
		run.importPath(path, avoid)
	}
	return run.results, nil
}

type importRun struct {
	ImportOptions
	scope   *Scope
	step    *Step
	present map[string][]*rule.Rule // by body
	results []Imported
}

func (run *importRun) importPath(path string, avoid []string) {
	path, _ = filepath.Abs(path)
	found, err := importer.Find(path, avoid)
	if err == nil && len(found.Rules) == 0 {
		err = fault.New(fs.ErrNotExist, "it holds no rule files")
	}
	if err != nil {
		run.results = append(run.results, Imported{Source: path, Err: err})
	}
	for _, source := range found.PassedOver {
		run.results = append(run.results, Imported{Source: source, Remark: "it looks like documentation; name it to import it"})
	}
	for _, source := range found.Rules {
		if err := run.importFile(source); err != nil {
			run.results = append(run.results, Imported{Source: source, Err: fault.Cause(err)})
		}
	}
}

func (run *importRun) importFile(source string) error {
	f := disk.Read(source, nil)
	if f == nil {
		return fs.ErrNotExist
	}
	parsed := parse(importer.Name(source), f)
	switch {
	case parsed.Problem != nil:
		return parsed.Problem
	case parsed.Body == "":
		run.results = append(run.results, Imported{Source: source, Remark: "it is empty"})
		return nil
	case IsPrompt(parsed.Body):
		run.results = append(run.results, Imported{Source: source, Remark: "rulesfs rendered it; make any edits of yours in the rules themselves"})
		return nil
	}
	if same, found := run.presentInOtherForm(parsed); found {
		run.results = append(run.results, Imported{Source: source, Rule: same})
		return nil
	}
	texts, err := run.textsOf(f.Data, parsed)
	if err != nil {
		return err
	}
	var added []*rule.Rule
	for _, text := range texts {
		r := rule.Parse(parsed.Name, text)
		result := Imported{Source: source, Rule: run.standIn(r.Body, r)}
		if result.Rule == (Rule{}) {
			if run.Split {
				r.Name = fmt.Sprintf("%03d-%s.md", run.scope.lastNumber()+1, slug(r.Title))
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
func (run *importRun) standIn(body string, source *rule.Rule) (found Rule) {
	for _, r := range run.present[body] {
		covers := (r.AppliesTo == "" || r.AppliesTo == source.AppliesTo) && (r.Trigger == nil || r.Trigger.String() == source.Trigger.String())
		if covers && (found == Rule{} || found.Folder == Disabled) {
			found = run.scope.addressOf(r)
		}
	}
	return found
}

// presentInOtherForm finds a text that is here whole when it is to be split, or in sections when it is not.
func (run *importRun) presentInOtherForm(source *rule.Rule) (same Rule, found bool) {
	parts := []string{source.Body}
	if !run.Split {
		parts = importer.Split(source.Body)
	}
	for _, part := range slices.Backward(parts) {
		if same = run.standIn(strings.TrimRightFunc(part, unicode.IsSpace), source); same == (Rule{}) {
			return Rule{}, false
		}
	}
	return same, true
}

func (run *importRun) tierOf(source *rule.Rule) rule.Tier {
	switch {
	case run.Tier != "":
		return run.Tier.tier()
	case source.HasPriority || run.Split || run.Link:
		return source.Tier
	}
	return rule.Lowest
}

// textsOf returns the bytes of each rule that a source becomes.
func (run *importRun) textsOf(raw string, source *rule.Rule) (texts []string, err error) {
	texts = []string{raw}
	if run.Split {
		texts = importer.Split(source.Body)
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
func (run *importRun) store(r *rule.Rule, text, source string) (Rule, error) {
	sc := run.scope
	at := Rule{sc, Folder(r.Tier.String()), r.Name}
	err := sc.create(run.step, func(tx *store.Tx) error {
		ext := filepath.Ext(r.Name)
		for n := 2; at.taken(); n++ {
			at.Name = fmt.Sprintf("%s-%d%s", rule.Clip(strings.TrimSuffix(r.Name, ext), 200), n, ext)
		}
		if err := at.admit(Rule{}); err != nil {
			return err
		}
		if !run.Link {
			return tx.Write(sc.storeDir(), at.file(), text, disk.Attr{Mode: 0o644})
		}
		if err := sc.files.Guard(disk.Resolve(source)); err != nil {
			return err
		}
		return tx.Link(sc.storeDir(), at.file(), source)
	})
	sc.store.reload(at)
	return at, err
}

// taken reports whether anything has this name, in any folder of the scope.
func (r Rule) taken() bool {
	return disk.Read(r.path(), r.Scope.files.Guard) != nil || errors.Is(r.admit(Rule{}), fs.ErrExist)
}
