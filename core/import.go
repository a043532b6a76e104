package core

import (
	"fmt"
	"path/filepath"
	"strings"

	"rulesfs/core/importer"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// ImportOptions say how other tools' files become rules.
type ImportOptions struct {
	Tier    Tier   // for all new rules; if "", each keeps its own, and one that has none goes to p3 (p2 with Split)
	Summary bool   // add `render: summary`
	Split   bool   // one rule for each main heading
	Link    bool   // a symlink in place of a copy; refused where the source would have to change
	Tree    bool   // keep the folders beneath the source's rules folder
	Into    string // Tree, inside this folder
	// Adopt is for the user's own file that is about to be set aside. Its links and imports
	// are followed wherever they lead, and a later file at its path does not update its rule.
	Adopt bool
}

// An Imported is what became of one source, or of one section of it.
type Imported struct {
	Source     string
	Rule       Rule // the new rule, if Added; else the source's earlier copy or a rule that has its text, if any
	Added      bool
	Remark     string // why it was passed over or left alone, or what may surprise
	Err        error
	Updated    bool
	Removed    bool   // its section is gone from a source that was split
	Subfolder  string // if Added: where the source lies beneath its rules folder
	Repository string // if Added: the repository whose own rule the source is, if any
}

// Import copies rule files into the scope, walking folders, and updates the rules that they gave before.
// It never changes a source, and a bad one stops no other. With an error, nothing has changed.
func (sc *Scope) Import(step *store.Step, paths []string, options ImportOptions) ([]Imported, error) {
	rs, how := sc.rules, importer.Options{
		Summary: options.Summary, Split: options.Split, Link: options.Link, Adopt: options.Adopt,
		Tree: options.Tree || options.Into != "", Into: strings.TrimSuffix(filepath.ToSlash(options.Into), "/"),
	}
	if options.Tier != "" {
		tier, err := rule.ParseTier(string(options.Tier))
		if err != nil {
			return nil, message.Invalid(message.NoSuchTier.With(options.Tier))
		}
		how.Tier = &tier
	}
	if options.Into != "" && !rule.IsFolder(how.Into) {
		return nil, message.Invalid(fmt.Errorf("%q is not a folder's name: give a path inside the rules, %d deep at most, with no part that starts with a dot or ends as a rule does",
			options.Into, rule.MaxDepth))
	}
	if err := sc.sync().Err; err != nil {
		return nil, err
	}
	to := importer.Target{
		In: sc.catalog, Sync: sc.sync, Desk: rs.desk, Store: rs.writer, Step: step,
		Budget: rs.settings().Values.Int("budget"), Avoid: []string{rs.StateDir()},
	}
	if mountpoint := rs.Mountpoint(); mountpoint != "" {
		to.Avoid = append(to.Avoid, mountpoint)
	}
	results, err := importer.Import(to, paths, how)
	var all []Imported
	for _, r := range results {
		imported := Imported{
			Source: r.Source, Added: r.Added, Updated: r.Updated, Removed: r.Removed,
			Remark: r.Remark, Err: r.Err, Subfolder: r.Folder, Repository: r.Repository,
		}
		if r.Rule.Name != "" {
			imported.Rule = sc.ruleAt(r.Rule)
		}
		all = append(all, imported)
	}
	return all, err
}
