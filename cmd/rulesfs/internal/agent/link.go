package agent

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/mounts"
)

// A link is the path of an agent's global file, which need not exist.
// What was there is renamed, never copied, so a symlink stays a symlink and a file keeps its bytes and mode.
type link struct {
	path  string
	rules *core.Rules
}

// target returns the file of ours that the path links straight to, or "".
func (l link) target() string {
	if target, err := os.Readlink(l.path); err == nil && core.IsP0File(target) {
		return target
	}
	if hops := mounts.Hops(l.path); len(hops) > 1 && IsRendered(l.rules, hops[1]) {
		return hops[1]
	}
	return ""
}

// holdsText reports whether the agent reads something of the user's own there.
func (l link) holdsText() bool {
	if l.path == "" || l.target() != "" || core.IsP0File(mounts.Resolve(l.path)) {
		return false
	}
	_, err := os.Stat(l.path)
	return !errors.Is(err, fs.ErrNotExist)
}

// IsRendered tells a prompt in a mountpoint from a file of the user's that happens to have such a name.
func IsRendered(rules *core.Rules, path string) bool {
	if name := filepath.Base(path); !strings.HasPrefix(name, "rendered.") || !strings.HasSuffix(name, ".md") {
		return false
	}
	return filepath.Dir(path) == rules.CurrentMountpoint() || mounts.Inside(path) ||
		!disk.Exists(path) || core.IsCopy(path)
}

// pointAt makes the file a link to target. It returns where the file that was there is now, or "".
func (l link) pointAt(target string) (backup string, err error) {
	if err := os.MkdirAll(filepath.Dir(l.path), 0o755); err != nil {
		return "", err
	}
	switch present := l.target(); {
	case present == target:
		return "", nil
	case present != "": // in one step, since an agent may be starting
		next := fmt.Sprintf("%s.%d.new", l.path, os.Getpid())
		if err := os.Symlink(target, next); err != nil {
			return "", err
		}
		return "", os.Rename(next, l.path)
	case !disk.Exists(l.path):
		return "", os.Symlink(target, l.path)
	}
	earlier := len(l.backups())
	backup = l.backup(earlier)
	if earlier > 0 && core.HoldsPrompt(l.path) { // an editor replaced the link, so this is not one to restore
		backup = fmt.Sprintf("%s.edited-%d", l.path, time.Now().UnixNano())
	}
	if err := os.Rename(l.path, backup); err != nil {
		return "", err
	}
	if err := os.Symlink(target, l.path); err != nil {
		return "", errors.Join(err, os.Rename(backup, l.path))
	}
	return backup, nil
}

// unlink removes the link, puts back what the last pointAt found, and says what has become of the file.
func (l link) unlink() (done string, err error) {
	backups, connected, shown := l.backups(), l.target() != "", disk.Display(l.path)
	switch {
	case !connected && disk.Exists(l.path) && len(backups) > 0:
		return "", fmt.Errorf("%s is no longer a link to the rules, so it stays as it is; the file from before is %s",
			shown, disk.Display(backups[len(backups)-1]))
	case len(backups) > 0:
		return shown + " is back as it was", os.Rename(backups[len(backups)-1], l.path)
	case connected:
		return "the link " + shown + " is gone", os.Remove(l.path)
	}
	return "", ErrNotConnected
}

// backups lists the files that pointAt set aside, oldest first.
func (l link) backups() (found []string) {
	for disk.Exists(l.backup(len(found))) {
		found = append(found, l.backup(len(found)))
	}
	return found
}

func (l link) backup(index int) string {
	if index == 0 {
		return l.path + ".before-rulesfs"
	}
	return fmt.Sprintf("%s.before-rulesfs.%d", l.path, index+1)
}
