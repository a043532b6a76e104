package catalog

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// This file keeps the subfolders that the first release left out from becoming rules unasked: some hold retired ones.
//
// Each scope that had any gets a record of them, which the first release can live with.

const (
	recordDir, recordFile = "upgrade", "withheld"
	allLine               = "*"
)

// Withheld is the subfolders of a rules directory that stay left out.
type Withheld struct {
	Names []string // sorted
	All   bool     // they could not be listed or recorded yet
}

// Has reports whether a folder directly in the rules directory is withheld.
func (w Withheld) Has(folder string) bool {
	_, found := slices.BinarySearch(w.Names, folder)
	return found || w.All
}

func (w Withheld) encode() string {
	if w.All {
		return allLine + "\n"
	}
	var text strings.Builder
	for _, name := range w.Names {
		text.WriteString(strconv.Quote(name) + "\n")
	}
	return text.String()
}

// decode takes doubt for a reason to withhold, which at least gets a warning.
func decode(f *disk.File) Withheld {
	w := Withheld{All: f.Err != nil}
	for line := range strings.Lines(f.Data) {
		if name, err := strconv.Unquote(strings.TrimSpace(line)); err == nil {
			w.Names = append(w.Names, name)
		} else {
			w.All = true
		}
	}
	slices.Sort(w.Names)
	return w
}

// Survey lists the subfolders of a rules directory, and the links that lead to one or may come to.
func Survey(rulesDir string) Withheld {
	w, hung := disk.Through(disk.NewGate(), true, func() (w Withheld) {
		dir, err := disk.Follow(rulesDir)
		if err != nil {
			return Withheld{All: true}
		}
		entries, err := os.ReadDir(dir + string(filepath.Separator) + ".")
		for _, entry := range entries {
			if rule.IsFolder(entry.Name()) && (entry.IsDir() || entry.Type()&fs.ModeSymlink != 0 && !leadsToFile(filepath.Join(dir, entry.Name()))) {
				w.Names = append(w.Names, entry.Name())
			}
		}
		w.All = err != nil
		return w
	})
	w.All = w.All || hung != nil
	return w
}

func leadsToFile(link string) bool {
	info, err := disk.Stat(link)
	return err == nil && !info.IsDir()
}

// A WithheldRecord is one scope's Withheld, in the state directory. It is not safe for concurrent use.
type WithheldRecord struct {
	State disk.State
	Key   string

	file    *disk.File
	last    Withheld
	settled bool // there is none, and there will be none
}

// Dir returns the folder that holds the Record.
func (r *WithheldRecord) Dir() string { return r.State.Path(r.Key, recordDir) }

// Read returns what is withheld now, and whether that differs from the last call's result.
func (r *WithheldRecord) Read() (now Withheld, changed bool) {
	if r.settled {
		return r.last, false
	}
	path, before := filepath.Join(r.Dir(), recordFile), r.last
	if r.file != nil && r.file.StillAt(path) {
		return r.last, false
	}
	pending := r.State.PredatesFolders() // first, since Run ends that last
	switch f := disk.Read(path, nil); {
	case f != nil:
		r.file, r.last = f, decode(f)
	case r.file == nil: // else the state was deleted, which releases nothing
		r.last, r.settled = Withheld{All: pending}, !pending
	}
	return r.last, r.last.All != before.All || !slices.Equal(r.last.Names, before.Names)
}

// Settled reports whether the last Read found that there is no Record, and will be none.
func (r *WithheldRecord) Settled() bool { return r.settled }

// Exists reports whether the last Read found a Record, which others may change.
func (r *WithheldRecord) Exists() bool { return r.file != nil }

// Release plans the end of one folder's withholding.
func (r *WithheldRecord) Release(tx *store.Tx, rulesDir, folder string) error {
	w, _ := r.Read()
	if w.All {
		w = Survey(rulesDir)
	}
	if w.All {
		return message.ItsRulesDirUnreadable
	}
	w.Names = slices.DeleteFunc(slices.Clone(w.Names), func(name string) bool { return name == folder })
	// A scope of its own keeps the old record out of the rules' history.
	return tx.Write(store.Dir{Scope: r.Key + "/" + recordDir, Path: r.Dir()}, recordFile, w.encode(), disk.Attr{Mode: 0o600})
}

// Withhold records what is withheld in some rules directories, given by their scopes' keys, where that is still
// to be done. The caller holds the store's lock.
func Withhold(dir disk.State, rulesDirs map[string]string) error {
	for key, rulesDir := range rulesDirs {
		if was, _ := (&WithheldRecord{State: dir, Key: key}).Read(); !was.All {
			continue
		}
		name, now := filepath.Join(key, recordDir, recordFile), Survey(rulesDir).encode()
		if now == "" && !dir.Has(name) {
			continue
		}
		if err := dir.MakeDir(filepath.Dir(name)); err != nil {
			return err
		}
		if err := disk.Replace(dir.Path(name), now, disk.Attr{Mode: 0o600}); err != nil {
			return err
		}
	}
	return dir.MarkFolders()
}
