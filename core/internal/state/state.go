// Package state lays out the private directory in which rulesfs keeps what is not a rule.
//
//	format          the version of this layout
//	folders         says that subfolders hold rules, but for those in a scope's upgrade/withheld
//	rules-dir       whose state this is; written once that directory has been seen
//	aliases/        the other paths by which that directory was named
//	lock, queue     held during each change, and by the process that is next
//	undo.jsonl      the changes that can be undone
//	flux            the changes that are under way, for readers to wait out
//	mountpoint      where the rules were last mounted
//	daemon.log      and daemon.lock, watchdog.lock: those of the mount's processes
//	daemon.deleted  says that all this was deleted under the running mount
//	outputs/        a digest of the prompt last written to each plain file, and a lock
//	agents/         the P0 file, to which agents' global files link, the binary that each one's hook runs, and what DSH's plugin last did
//	pairing/        hashes: of the code for DSH's Rules page, and of each browser's key
//	global/         one scope: history/, saved/, scratch/, notes/, links/, upgrade/
//	origins/DIGEST/ where one scope's imported rules came from: origins.csv, and its history/ for undo
//	projects/NAME/  one scope, plus path, and trusted or undecided
//	workspaces/ID/  one scope, plus rules/, directory and moves
//	sessions/ID/    one scope, plus rules/, project, parent, agent, awake, pinned, marks, delivered, fired/ and briefed/
package state

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"rulesfs/core/internal/disk"
)

const format = "1"

// GlobalScope is the key of the global scope. A scope's key is its folder in the state directory.
const GlobalScope = "global"

// A Dir is the state directory of one rules directory. It need not exist yet.
type Dir string

// Digest returns a short name that stands for a text.
func Digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:8])
}

// Path joins elements to the state directory.
func (d Dir) Path(elem ...string) string {
	return filepath.Join(string(d), filepath.Join(elem...))
}

// Create makes the directory if need be.
func (d Dir) Create() error {
	if d.Has("format") {
		return nil
	}
	if err := disk.MakeDir(string(d), 0o700); err != nil {
		return err
	}
	if err := d.MarkFolders(); err != nil {
		return err
	}
	return disk.Replace(d.Path("format"), format+"\n", disk.Attr{Mode: 0o600})
}

// PredatesFolders reports whether the first release made this state, and no later one has upgraded it.
func (d Dir) PredatesFolders() bool { return d.Has("format") && !d.Has("folders") }

// MarkFolders ends PredatesFolders.
func (d Dir) MarkFolders() error {
	if d.Has("folders") {
		return nil
	}
	return disk.Replace(d.Path("folders"), "", disk.Attr{Mode: 0o600})
}

// Has reports whether a file or folder exists.
func (d Dir) Has(name string) bool {
	_, err := os.Lstat(d.Path(name))
	return err == nil
}

// Read returns the value in a one-value file, or "" if there is none.
func (d Dir) Read(name string) string {
	data, _ := os.ReadFile(d.Path(name))
	return strings.TrimSuffix(string(data), "\n")
}

// Write stores a one-value file, unless it holds that value already.
func (d Dir) Write(name, value string) error { return d.write(name, value, disk.Attr{Mode: 0o600}) }

// Hint is Write for a value that it would do no harm to lose.
func (d Dir) Hint(name, value string) {
	_ = d.write(name, value, disk.Attr{Mode: 0o600, Volatile: true})
}

func (d Dir) write(name, value string, attr disk.Attr) error {
	if d.Read(name) == value && d.Has(name) {
		return nil
	}
	if err := d.makeDir(filepath.Dir(name), !attr.Volatile); err != nil {
		return err
	}
	return disk.Replace(d.Path(name), value+"\n", attr)
}

// MakeDir makes a folder, and the state directory if need be.
func (d Dir) MakeDir(name string) error { return d.makeDir(name, true) }

// MakeDirLazily is MakeDir that does not wait for the disk.
func (d Dir) MakeDirLazily(name string) error { return d.makeDir(name, false) }

func (d Dir) makeDir(name string, durable bool) error {
	if err := d.Create(); err != nil {
		return err
	}
	if durable {
		return disk.MakeDir(d.Path(name), 0o700)
	}
	_, err := disk.MakeDirLazily(d.Path(name), 0o700)
	return err
}

// Remove removes a file or an empty folder, if it exists.
func (d Dir) Remove(name string) error {
	switch err := disk.Remove(d.Path(name)); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	}
	return disk.SyncDir(filepath.Dir(d.Path(name)))
}

// List returns the sorted names in a folder.
func (d Dir) List(name string) []string {
	entries, _ := os.ReadDir(d.Path(name))
	var names []string
	for _, entry := range entries {
		if !disk.IsTemp(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}
