package catalog

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

const upgradeDir, withheldFile = "upgrade", "withheld"

// withheld is the subfolders that the first release left out. Some hold retired rules, so they stay out until the
// user asks. Its stored format is a quoted name to a line, or * for all.
type withheld struct {
	names []string // sorted
	all   bool     // they could not be listed or recorded yet
}

func (w withheld) has(folder string) bool {
	_, found := slices.BinarySearch(w.names, folder)
	return found || w.all && !strings.Contains(folder, "/")
}

func (w withheld) String() string {
	if w.all {
		return "*\n"
	}
	var text strings.Builder
	for _, name := range w.names {
		text.WriteString(strconv.Quote(name) + "\n")
	}
	return text.String()
}

// readWithheld takes doubt for a reason to withhold, which at least gets a warning.
func readWithheld(state disk.State, key string) (withheld, *disk.File) {
	pending := state.PredatesFolders() // first, since Withhold ends that last
	f := disk.Read(state.Path(key, upgradeDir, withheldFile), nil)
	if f == nil {
		return withheld{all: pending}, nil
	}
	w := withheld{all: f.Err != nil}
	for line := range strings.Lines(f.Data) {
		name, err := strconv.Unquote(strings.TrimSpace(line))
		w.names, w.all = append(w.names, name), w.all || err != nil
	}
	slices.Sort(w.names)
	return w, f
}

// subfolders lists those of a rules directory, and the links that lead to one or may come to.
func subfolders(rulesDir string) withheld {
	w, hung := disk.Through(disk.NewGate(), true, func() (w withheld) {
		dir, err := disk.Follow(rulesDir)
		if err != nil {
			return withheld{all: true}
		}
		entries, err := os.ReadDir(dir + "/.")
		for _, entry := range entries {
			if name := entry.Name(); rule.IsFolder(name) && (entry.IsDir() || mayLeadToFolder(filepath.Join(dir, name))) {
				w.names = append(w.names, name)
			}
		}
		w.all = err != nil
		return w
	})
	w.all = w.all || hung != nil
	return w
}

func mayLeadToFolder(link string) bool {
	info, err := disk.Stat(link)
	return err != nil || info.IsDir()
}

// Withhold records the subfolders of some rules directories, given by their scopes' keys, where that is still
// to be done. Until then, all are withheld. The caller holds the store's lock.
func Withhold(state disk.State, rulesDirs map[string]string) error {
	for key, rulesDir := range rulesDirs {
		if was, _ := readWithheld(state, key); !was.all {
			continue
		}
		name, now := filepath.Join(key, upgradeDir, withheldFile), subfolders(rulesDir)
		neverUsed := key == disk.GlobalScope && now.all && state.Owner() == ""
		if neverUsed || now.String() == "" && !state.Has(name) {
			continue
		}
		if err := state.MakeDir(filepath.Dir(name)); err != nil {
			return err
		}
		if err := disk.Replace(state.Path(name), now.String(), disk.Attr{Mode: 0o600}); err != nil {
			return err
		}
	}
	return state.MarkFolders()
}

func (c *Catalog) rereadWithheld() (changed bool) {
	f, key := &c.filter, cmp.Or(c.Origin.Key, c.Key)
	if !f.mayWithhold {
		return false
	}
	if f.withheldFile == nil || !f.withheldFile.StillAt(c.State.Path(key, upgradeDir, withheldFile)) {
		now, file := readWithheld(c.State, key)
		if file != nil || f.withheldFile == nil { // else the state was deleted, which releases nothing
			changed = now.String() != f.withheld.String()
			f.withheld, f.withheldFile, f.mayWithhold = now, file, file != nil || now.all
		}
	}
	if f.withheldFile != nil && !f.watchesUpgrade {
		f.watchesUpgrade = c.Watcher.newFeed().add(c.State.Path(key, upgradeDir), ".") // only to be woken
	}
	return changed
}

// withheldError has the arguments of the command that releases a folder.
func (c *Catalog) withheldError(folder string) error {
	words := shellescape.Quote(folder)
	if strings.HasPrefix(folder, "-") {
		words = "-- " + words
	}
	if c.Origin.Root != "" {
		words = "--project " + shellescape.Quote(c.Origin.Root) + " " + words
	}
	return message.Is(fs.ErrPermission, message.OldFolder.With(words))
}

// Withheld returns the subfolders that the upgrade leaves out.
func (c *Catalog) Withheld() []string {
	var w withheld
	err := c.visit(func() error {
		w = c.filter.withheld
		return nil
	})
	switch {
	case err != nil:
		return nil
	case w.all:
		return subfolders(c.Dir).names
	}
	return slices.Clone(w.names)
}

// Release plans the end of one folder's withholding.
func (c *Catalog) Release(tx *store.Tx, folder string) error {
	w, _ := readWithheld(c.State, c.Key)
	if w.all {
		w = subfolders(c.Dir)
	}
	if w.all {
		return message.ItsRulesDirUnreadable
	}
	w.names = slices.DeleteFunc(w.names, func(name string) bool { return name == folder })
	// A scope of its own keeps the old file out of the rules' history.
	dir := store.Dir{Scope: c.Key + "/" + upgradeDir, Path: c.State.Path(c.Key, upgradeDir)}
	return tx.Write(dir, withheldFile, w.String(), disk.Attr{Mode: 0o600})
}
