package core

import (
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/importer"
	"rulesfs/core/internal/rule"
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
	s, how := sc.store, importer.Options{Summary: options.Summary, Split: options.Split, Link: options.Link}
	if options.Tier != "" {
		tier, err := rule.ParseTier(string(options.Tier))
		if err != nil {
			return nil, fault.Invalid("%q is not a tier", options.Tier)
		}
		how.Tier = &tier
	}
	snapshot := sc.sync()
	if snapshot.Err != nil {
		return nil, snapshot.Err
	}
	to := importer.Target{In: sc.rules, Desk: s.desk, Store: s.writer, Step: &step.step, Avoid: []string{s.StateDir()}}
	if mountpoint := s.Mountpoint(); mountpoint != "" {
		to.Avoid = append(to.Avoid, mountpoint)
	}
	var all []Imported
	for _, r := range importer.Import(to, snapshot.Rules, paths, how) {
		imported := Imported{Source: r.Source, Added: r.Added, Remark: r.Remark, Err: r.Err}
		if r.Rule.Name != "" {
			imported.Rule = sc.ruleAt(r.Rule)
		}
		all = append(all, imported)
	}
	return all, nil
}
