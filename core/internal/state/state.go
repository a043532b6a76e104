// Package state lays out the private directory in which rulesfs keeps what is not a rule.
//
//	format          the version of this layout
//	rules-dir       whose state this is; written once that directory has been seen
//	lock            held during each change
//	undo.jsonl      the changes that can be undone
//	mountpoint      where the rules were last mounted
//	daemon.log      and daemon.lock, watchdog.lock: those of the mount's processes
//	outputs/        a digest of the prompt last written to each plain file, and a lock
//	global/         one scope: history/, scratch/, notes/
//	projects/NAME/  one scope, plus path and trusted
//	sessions/ID/    one scope, plus rules/, project, parent, pinned and fired/
package state

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"rulesfs/core/internal/disk"
)

const format = "1"

// GlobalScope is the key of the global scope. A scope's key is its folder in the state directory.
const GlobalScope = "global"

// A Dir is the state directory of one rules directory. It need not exist yet.
type Dir string

// For finds the state directory of rulesDir, an absolute path.
func For(rulesDir string) (Dir, error) {
	base := os.Getenv("XDG_STATE_HOME")
	if !filepath.IsAbs(base) {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("there is no place for history: %w; set it or XDG_STATE_HOME", err)
		}
		base = filepath.Join(home, ".local", "state")
	}
	// The last element stays unresolved: repointing it switches rule sets, and must not switch state.
	key := filepath.Join(disk.Resolve(filepath.Dir(rulesDir)), filepath.Base(rulesDir))
	d := Dir(filepath.Join(base, "rulesfs", Digest(key)))
	if found := d.Read("format"); found != "" && found != format {
		return "", fmt.Errorf("%s has format %q and this rulesfs knows format %s; install a newer rulesfs", d, found, format)
	}
	return d, nil
}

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
	return disk.Replace(d.Path("format"), format+"\n", disk.Attr{Mode: 0o600})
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
	if err := d.MakeDir(filepath.Dir(name)); err != nil {
		return err
	}
	return disk.Replace(d.Path(name), value+"\n", attr)
}

// Lock waits a while for a lock that processes share. It is safe to call unlock even with an error.
func (d Dir) Lock(name string, patience time.Duration) (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(d.Path(name))
	_, err = lock.TryLockContext(ctx, time.Millisecond)
	return func() { _ = lock.Close() }, err
}

// MakeDir makes a folder, and the state directory if need be.
func (d Dir) MakeDir(name string) error {
	if err := d.Create(); err != nil {
		return err
	}
	return disk.MakeDir(d.Path(name), 0o700)
}

// Remove removes a file or an empty folder, if it exists.
func (d Dir) Remove(name string) error {
	if err := disk.Remove(d.Path(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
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

// SetMountpoint records where the rules are mounted, and withdraws the claim of any other rules
// directory, whose commands would otherwise overwrite the copy that lies there.
func (d Dir) SetMountpoint(path string) error {
	if rival, found := d.Sibling("mountpoint", path); found {
		if err := rival.Remove("mountpoint"); err != nil {
			return err
		}
	}
	return d.Write("mountpoint", path)
}

// Sibling returns the state of another rules directory in which a one-value file has this value.
func (d Dir) Sibling(name, value string) (Dir, bool) {
	all := Dir(filepath.Dir(string(d)))
	for _, entry := range all.List(".") {
		if other := Dir(all.Path(entry)); other != d && other.Read(name) == value {
			return other, true
		}
	}
	return "", false
}

// Mountpoint returns where the rules were last mounted, or "".
func (d Dir) Mountpoint() string { return d.Read("mountpoint") }
