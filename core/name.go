package core

import (
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// An named is a rule that a name can stand for.
type named struct {
	Rule
	shelf Tier       // where the target shows it, which a workspace may have changed
	kind  rule.Scope // of its scope
}

// spellings returns the names that are wholly the entry's, the plainest first. No other entry has the last.
func (e named) spellings() []string {
	shelved := path.Join(string(e.shelf), e.Name)
	return []string{e.Name, shelved, e.kind.String() + ":" + e.Name, e.kind.String() + ":" + shelved, filepath.ToSlash(e.MountPath()), "/" + filepath.ToSlash(e.MountPath())}
}

// abbreviations count only where no rule is spelled so.
func (e named) abbreviations() []string {
	stem := strings.TrimSuffix(e.Name, path.Ext(e.Name))
	return []string{stem, path.Join(string(e.shelf), stem), e.kind.String() + ":" + stem, path.Base(e.Name), path.Base(stem)}
}

// folders returns the names of the folders that hold the entry, at any depth, each with a / at its end.
func (e named) folders() (names []string) {
	for folder := path.Dir(e.Name); folder != "."; folder = path.Dir(folder) {
		names = append(names, folder+"/", path.Join(string(e.shelf), folder)+"/", e.kind.String()+":"+folder+"/")
	}
	return names
}

// An nameIndex resolves what users type. It only ever picks among its entries, so no name leads out of the rules.
type nameIndex struct {
	scope                         *Scope
	place                         string   // for messages
	roots                         []string // the directories that a typed path may begin with
	withheld                      map[string]Folder
	spelled, abbreviated, folders map[string][]named
	entries                       []named
}

func newIndex(entries []named) *nameIndex {
	by := func(names func(named) []string) map[string][]named {
		found := map[string][]named{}
		for _, e := range entries {
			for _, name := range names(e) {
				if same := found[name]; len(same) == 0 || same[len(same)-1] != e {
					found[name] = append(same, e)
				}
			}
		}
		return found
	}
	return &nameIndex{entries: entries, spelled: by(named.spellings), abbreviated: by(named.abbreviations), folders: by(named.folders)}
}

// clean gives a name the index's form. A path in the mount or the rules directory loses that beginning.
func (x *nameIndex) clean(typed string) string {
	for _, root := range x.roots {
		if rel, err := filepath.Rel(root, typed); filepath.IsAbs(typed) && err == nil && filepath.IsLocal(rel) {
			return strings.TrimSuffix(filepath.ToSlash(rel), ".disabled")
		}
	}
	return strings.TrimPrefix(filepath.ToSlash(typed), "./")
}

func (x *nameIndex) rules(name string) []named {
	found := x.spelled[name]
	if len(found) == 0 {
		found = x.abbreviated[name]
	}
	// Of a rule that is both enabled and disabled, the one in force is meant.
	if len(found) == 2 && found[0].Scope == found[1].Scope && found[0].Name == found[1].Name {
		if i := slices.IndexFunc(found, func(e named) bool { return e.Tier == Disabled }); i >= 0 {
			return found[1-i : 2-i]
		}
	}
	return found
}

// pickAll resolves the names of rules and folders, and returns no rule twice. ofFolder chooses among a folder's rules.
func (x *nameIndex) pickAll(names []string, ofFolder func([]named) []named) (picked []named, err error) {
	seen := map[named]bool{}
	for _, typed := range names {
		found, err := x.pick(typed, ofFolder)
		if err != nil {
			return nil, err
		}
		for _, e := range found {
			if !seen[e] {
				seen[e], picked = true, append(picked, e)
			}
		}
	}
	return picked, nil
}

func (x *nameIndex) pick(typed string, ofFolder func([]named) []named) ([]named, error) {
	name := x.clean(typed)
	switch rules, inFolder := x.rules(name), x.folders[asFolder(name)]; {
	case len(inFolder) == 0:
		one, err := x.one(typed)
		return []named{one}, err
	case len(rules) > 0:
		return nil, x.ambiguous(typed, rules, asFolder(name))
	default:
		return ofFolder(inFolder), nil
	}
}

// takeWithheld parts the folders that the upgrade left out from the other names.
func (x *nameIndex) takeWithheld(names []string) (withheld []Folder, others []string) {
	for _, typed := range names {
		if folder, found := x.withheld[strings.TrimSuffix(x.clean(typed), "/")]; !found {
			others = append(others, typed)
		} else if !slices.Contains(withheld, folder) {
			withheld = append(withheld, folder)
		}
	}
	return withheld, others
}

func asFolder(name string) string { return strings.TrimSuffix(name, "/") + "/" }

// one resolves the name of a rule.
func (x *nameIndex) one(typed string) (named, error) {
	name := x.clean(typed)
	switch rules := x.rules(name); {
	case len(rules) == 1:
		return rules[0], nil
	case len(rules) > 1:
		return named{}, x.ambiguous(typed, rules)
	}
	if inFolder := x.folders[asFolder(name)]; len(inFolder) > 0 {
		return named{}, nameError{fs.ErrInvalid, message.NameIsFolder.With(disk.Display(typed), message.Names(x.namesOf(inFolder)))}
	}
	if top, _, _ := strings.Cut(name, "/"); x.withheld[top].Scope != nil {
		return named{}, nameError{fs.ErrPermission, message.NameInOldFolder.With(disk.Display(top))}
	}
	missing := message.NoRuleIn.With(disk.Display(typed), x.place)
	if near := x.near(path.Base(name)); len(near) > 0 {
		missing = message.SimilarRules.With(missing, message.Names(x.placesOf(near)))
	}
	return named{}, nameError{fs.ErrNotExist, missing}
}

// near returns the rules that a name without its folders stands for, or else those whose names hold it.
func (x *nameIndex) near(base string) []named {
	if found := x.rules(base); len(found) > 0 || base == "." || base == "/" {
		return found
	}
	return slices.DeleteFunc(slices.Clone(x.entries), func(e named) bool { return !strings.Contains(e.Name, base) })
}

func (x *nameIndex) ambiguous(typed string, rules []named, folders ...string) error {
	candidates := x.namesOf(rules)
	for _, folder := range folders {
		candidates = append(candidates, disk.Display(folder))
	}
	const maxListed = 20
	listed := message.Join(message.Lines, candidates[:min(len(candidates), maxListed)]...)
	if len(candidates) > maxListed {
		listed = message.Lines.With(listed, message.AndMore.With(len(candidates)-maxListed))
	}
	return nameError{fs.ErrInvalid, message.Ambiguous.With(disk.Display(typed), listed)}
}

// nameOf returns the plainest name that stands for this entry alone.
func (x *nameIndex) nameOf(e named) string {
	spellings := e.spellings()
	return spellings[max(0, slices.IndexFunc(spellings, func(name string) bool { return len(x.spelled[name]) == 1 }))]
}

func (x *nameIndex) namesOf(entries []named) (names []string) {
	for _, e := range entries {
		names = append(names, disk.Display(x.nameOf(e)))
	}
	return names
}

func (x *nameIndex) placesOf(entries []named) (places []string) {
	for _, e := range entries {
		places = append(places, disk.Display(path.Join(string(e.shelf), e.Name)))
	}
	return places
}

// completions returns a name for each rule, and if asked for, each folder.
func (x *nameIndex) completions(withFolders bool) []string {
	names := map[string]bool{}
	for _, e := range x.entries {
		names[x.nameOf(e)] = true
		for folder := path.Dir(e.Name); withFolders && folder != "."; folder = path.Dir(folder) {
			names[folder+"/"] = true
		}
	}
	for folder := range x.withheld {
		if withFolders {
			names[folder+"/"] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// A nameError says why a name stands for no one thing.
type nameError struct{ kind, says error }

func (e nameError) Error() string                { return e.says.Error() }
func (e nameError) In(l message.Language) string { return l.Word(e.says) }
func (e nameError) Unwrap() error                { return e.kind }
