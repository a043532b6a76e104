package disk

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// This file lays out the private directory in which rulesfs keeps what is not a rule.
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

const stateFormat = "1"

// GlobalScope is the key of the global scope. A scope's key is its folder in the state directory.
const GlobalScope = "global"

// A State is the state directory of one rules directory. It need not exist yet.
type State string

// Digest returns a short name that stands for a text.
func Digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:8])
}

// Path joins elements to the state directory.
func (d State) Path(elem ...string) string {
	return filepath.Join(string(d), filepath.Join(elem...))
}

// Create makes the directory if need be.
func (d State) Create() error {
	if d.Has("format") {
		return nil
	}
	if err := MakeDir(string(d), 0o700); err != nil {
		return err
	}
	if err := d.MarkFolders(); err != nil {
		return err
	}
	return Replace(d.Path("format"), stateFormat+"\n", Attr{Mode: 0o600})
}

// PredatesFolders reports whether the first release made this state, and no later one has upgraded it.
func (d State) PredatesFolders() bool { return d.Has("format") && !d.Has("folders") }

// MarkFolders ends PredatesFolders.
func (d State) MarkFolders() error {
	if d.Has("folders") {
		return nil
	}
	return Replace(d.Path("folders"), "", Attr{Mode: 0o600})
}

// Has reports whether a file or folder exists.
func (d State) Has(name string) bool {
	_, err := os.Lstat(d.Path(name))
	return err == nil
}

// Read returns the value in a one-value file, or "" if there is none.
func (d State) Read(name string) string {
	data, _ := os.ReadFile(d.Path(name))
	return strings.TrimSuffix(string(data), "\n")
}

// Write stores a one-value file, unless it holds that value already.
func (d State) Write(name, value string) error { return d.write(name, value, Attr{Mode: 0o600}) }

// Hint is Write for a value that it would do no harm to lose.
func (d State) Hint(name, value string) {
	_ = d.write(name, value, Attr{Mode: 0o600, Volatile: true})
}

func (d State) write(name, value string, attr Attr) error {
	if d.Read(name) == value && d.Has(name) {
		return nil
	}
	if err := d.makeDir(filepath.Dir(name), !attr.Volatile); err != nil {
		return err
	}
	return Replace(d.Path(name), value+"\n", attr)
}

// MakeDir makes a folder, and the state directory if need be.
func (d State) MakeDir(name string) error { return d.makeDir(name, true) }

// MakeDirLazily is MakeDir that does not wait for the disk.
func (d State) MakeDirLazily(name string) error { return d.makeDir(name, false) }

func (d State) makeDir(name string, durable bool) error {
	if err := d.Create(); err != nil {
		return err
	}
	if durable {
		return MakeDir(d.Path(name), 0o700)
	}
	_, err := MakeDirLazily(d.Path(name), 0o700)
	return err
}

// Remove removes a file or an empty folder, if it exists.
func (d State) Remove(name string) error {
	switch err := Remove(d.Path(name)); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	}
	return SyncDir(filepath.Dir(d.Path(name)))
}

// List returns the sorted names in a folder.
func (d State) List(name string) []string {
	entries, _ := os.ReadDir(d.Path(name))
	var names []string
	for _, entry := range entries {
		if !IsTemp(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}
