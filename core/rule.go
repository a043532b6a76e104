package core

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/mirror"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/save"
)

// A Folder is where a rule shows: one of the tiers "p0" to "p3", or Disabled.
type Folder string

// Disabled holds the rules that are kept but not rendered.
const Disabled Folder = "disabled"

// Folders lists the tiers, highest first, and then Disabled.
func Folders() []Folder { return []Folder{"p0", "p1", "p2", "p3", Disabled} }

// ParseTier reads a priority as a header would: 0, p0, high, 最高 and so on.
func ParseTier(word string) (Folder, error) {
	tier, err := rule.ParseTier(word)
	if err != nil {
		return "", fault.Invalid("%v", err)
	}
	return Folder(tier.String()), nil
}

func (f Folder) tier() rule.Tier { return rule.Tier(slices.Index(Folders(), f)) }

// A Rule is the address of a rule, which may or may not be there. The folders of one scope share their names.
type Rule struct {
	Scope  *Scope
	Folder Folder
	Name   string
}

// IsRuleName reports whether a file of this name, in one of the Folders, is a rule.
func IsRuleName(name string) bool { return rule.IsName(name) }

// Info describes a file.
type Info struct {
	Size    int64
	Mode    fs.FileMode
	ModTime time.Time
}

func infoOf(f *disk.File) Info { return Info{int64(len(f.Data)), f.Mode, f.ModTime} }

// MountPath returns the rule's place in a mount.
func (r Rule) MountPath() string { return filepath.Join(r.Scope.MountPath(), string(r.Folder), r.Name) }

func (r Rule) file() string {
	if r.Folder == Disabled {
		return r.Name + rule.DisabledSuffix
	}
	return r.Name
}

func (r Rule) path() string { return filepath.Join(r.Scope.Dir(), r.file()) }

// filesOf returns the two files that a name can stand for.
func filesOf(name string) []string { return []string{name, name + rule.DisabledSuffix} }

func (sc *Scope) addressOf(r *rule.Rule) Rule {
	if r.Disabled {
		return Rule{sc, Disabled, r.Name}
	}
	return Rule{sc, Folder(r.Tier.String()), r.Name}
}

// locate says where a file shows, going by the last look at the disk. A rule that is being
// written stays where its writer opened it, and one that was set aside shows nowhere.
func (sc *Scope) locate(file string) (Rule, bool) {
	if d := sc.drafts[file]; d != nil {
		if d.save.SetAside() {
			return Rule{}, false
		}
		if _, writing := d.save.Draft(); writing {
			return d.at, true
		}
	}
	if r := sc.parsed[file]; r != nil {
		return sc.addressOf(r), true
	}
	return Rule{}, false
}

func checkName(name string) error {
	if !rule.IsName(name) {
		return fault.Invalid("%q is not a rule's name: give a bare file name that ends in .md, .mdc or .markdown", name)
	}
	return nil
}

func (r Rule) valid() error {
	if !slices.Contains(Folders(), r.Folder) {
		return fault.Invalid("there is no folder %q", r.Folder)
	}
	return checkName(r.Name)
}

// lookup fails unless the rule is at this address. The file is nil while a new rule is only a draft.
func (r Rule) lookup() (*disk.File, error) {
	if err := r.valid(); err != nil {
		return nil, err
	}
	f := r.Scope.check(r.file())
	if at, _ := r.Scope.locate(r.file()); at != r {
		return nil, about(r.Name, fs.ErrNotExist)
	}
	return f, nil
}

// admit fails if a rule may not come to this address. The rule that is on its way there does not count.
func (r Rule) admit(arriving Rule) error {
	if _, err := r.lookup(); err == nil {
		return nil
	}
	if err := r.valid(); err != nil {
		return err
	}
	for _, file := range filesOf(r.Name) {
		r.Scope.check(file)
		if at, taken := r.Scope.locate(file); taken && at != arriving {
			return fault.New(fs.ErrExist, "%s is in %s/ already; move it from there, or choose another name", DisplayPath(r.Name), at.Folder)
		}
	}
	if arriving.Scope != r.Scope && len(r.Scope.parsed) >= mirror.MaxFiles {
		return mirror.ErrTooMany
	}
	return nil
}

// Find returns the address of the rule that has this name. Of an enabled and a disabled one, it prefers the first.
func (sc *Scope) Find(name string) (Rule, error) {
	defer sc.store.lock()()
	if err := checkName(name); err != nil {
		return Rule{}, err
	}
	for _, file := range filesOf(name) {
		sc.check(file)
		if at, found := sc.locate(file); found {
			return at, nil
		}
	}
	return Rule{}, fault.New(fs.ErrNotExist, "there is no rule %s in %s", DisplayPath(name), DisplayPath(sc.Dir()))
}

// List returns the sorted names of the rules in a folder.
func (sc *Scope) List(folder Folder) []string {
	defer sc.store.lock()()
	sc.store.await(sc.draftsWhere(func(d *Draft) bool { return d.save.Phase() != save.Away }))
	sc.store.catchUp(sc)
	var names []string
	add := func(file string) {
		if at, _ := sc.locate(file); at.Folder == folder {
			names = append(names, at.Name)
		}
	}
	for file := range sc.parsed {
		add(file)
	}
	for file := range sc.drafts {
		add(file)
	}
	slices.SortFunc(names, strings.Compare)
	return slices.Compact(names)
}

// Settle waits briefly for a save of this name that was closed and is about to end.
// Call it before Stat, so that a tool that checks its own save sees the file as it will stay.
func (r Rule) Settle() {
	defer r.Scope.store.lock()()
	if d := r.Scope.drafts[r.file()]; d != nil && d.save.Phase() != save.Away {
		r.Scope.store.await([]*Draft{d})
	}
}

// Stat describes the rule.
func (r Rule) Stat() (Info, error) {
	defer r.Scope.store.lock()()
	f, err := r.lookup()
	if err != nil {
		return Info{}, err
	}
	if d := r.draft(); d != nil {
		return d.info(), nil
	}
	return infoOf(f), nil
}

// Read returns the rule's bytes, header included.
func (r Rule) Read() (string, error) {
	defer r.Scope.store.lock()()
	f, err := r.lookup()
	if err != nil {
		return "", err
	}
	if d := r.draft(); d != nil {
		if text, writing := d.save.Draft(); writing {
			return string(text), nil
		}
	}
	return f.Data, about(r.Name, f.Err)
}

// draft returns the save that is open at this address, if there is one.
func (r Rule) draft() *Draft {
	if d := r.Scope.drafts[r.file()]; d != nil && d.at == r && d.save.Phase() != save.Away {
		return d
	}
	return nil
}

// Chmod sets the rule's permissions.
func (r Rule) Chmod(mode fs.FileMode) error {
	return r.setAttr(func(attr *disk.Attr) { attr.Mode = mode }, func(path string) error { return os.Chmod(path, mode) })
}

// SetModTime sets the rule's modification time.
func (r Rule) SetModTime(t time.Time) error {
	return r.setAttr(func(attr *disk.Attr) { attr.ModTime = t }, func(path string) error { return os.Chtimes(path, time.Time{}, t) })
}

func (r Rule) setAttr(onDraft func(*disk.Attr), onDisk func(path string) error) error {
	defer r.Scope.store.lock()()
	f, err := r.lookup()
	if err != nil {
		return err
	}
	if d := r.draft(); d != nil {
		onDraft(&d.attr)
	}
	switch {
	case f == nil:
		return nil
	case f.Link != "" && f.Err != nil:
		return about(r.Name, f.Err) // perhaps a link that leads where it may not
	}
	defer r.Scope.store.reload(r)
	return about(r.Name, onDisk(f.Real))
}
