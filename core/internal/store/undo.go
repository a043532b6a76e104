package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/settings"
	"rulesfs/core/internal/state"
)

// A Reverted is what Undo did about one file.
type Reverted struct {
	Path   string
	Action string // restored, removed or renamed back; empty with Err
	Err    error  // why the file was left as it is
}

// Undo reverts the newest step and forgets it. It returns nothing if no step is left.
// A file that was changed by other means since that step is left as it is.
func (s *Store) Undo() (done []Reverted, err error) {
	err = s.Locked(func() error {
		records, err := s.journal.readFrom(0)
		// A crash can leave a step that never happened, or that is undone already.
		for err == nil && len(done) == 0 && len(records) > 0 {
			newest := records[len(records)-1].Step
			start := slices.IndexFunc(records, func(r record) bool { return r.Step == newest })
			if done, err = s.revert(records[start:]); err == nil {
				records = records[:start]
				err = s.journal.replace(records)
			}
		}
		return err
	})
	return done, err
}

// A conflict is a reason to skip one file for good. Any other error leaves the step for another try.
type conflict struct{ error }

func (s *Store) revert(records []record) ([]Reverted, error) {
	var done []Reverted
	index := map[string]int{}
	for _, r := range slices.Backward(records) {
		path := filepath.Join(string(r.Dir), string(r.File))
		i, seen := index[path]
		if seen && done[i].Err != nil {
			continue
		}
		action, err := s.revertOne(r, path, records)
		if _, skip := errors.AsType[conflict](err); err != nil && !skip {
			return done, fmt.Errorf("%s: %w", disk.Display(path), fault.Cause(err))
		}
		switch {
		case action == "" && err == nil:
		case seen:
			done[i] = Reverted{path, action, err}
		default:
			index[path] = len(done)
			done = append(done, Reverted{path, action, err})
		}
	}
	slices.Reverse(done)
	return done, nil
}

func (s *Store) revertOne(r record, path string, step []record) (action string, err error) {
	if err := r.checkDir(); err != nil {
		return "", err
	}
	now := disk.Read(path, nil)
	switch {
	case r.Op == opAmend:
		return "", nil // reverted together with the write that it amends
	case r.Op == opRename:
		return renameBack(path, filepath.Join(string(r.Dir), string(r.From)), now)
	case fingerprint(now) == r.Before && (now == nil || now.Link == string(r.Link)):
		return "", nil
	case !r.leftBehind(fingerprint(now), step):
		return "", conflict{errors.New("it was changed by other means since, so it stays as it is; earlier versions are in history")}
	}
	if now != nil {
		if _, err := s.preserve(string(r.Scope), string(r.File), now, true); err != nil {
			return "", err
		}
	}
	if r.Before == "" {
		return "removed", disk.Remove(path)
	}
	return "restored", s.restore(r, path, now)
}

// checkDir refuses a directory that now leads elsewhere. It also refuses to make a vanished
// rules directory again, which would turn an error into "all other rules are gone".
func (r record) checkDir() error {
	dir := string(r.Dir)
	if filepath.Base(dir) == settings.Dir {
		dir = filepath.Dir(dir)
	}
	_, missing := os.Lstat(dir)
	switch {
	case missing != nil && r.Scope == state.GlobalScope:
		return fmt.Errorf("the rules directory %s has vanished; restore it first", disk.Display(dir))
	case missing != nil && !strings.HasPrefix(string(r.Scope), "sessions/"), disk.Resolve(string(r.Dir)) != string(r.Dir):
		return conflict{errors.New("its directory was removed or replaced since; earlier versions are in history")}
	}
	return nil
}

// leftBehind reports whether a file with this fingerprint is the work of r, or of an amendment to it.
func (r record) leftBehind(fingerprint string, step []record) bool {
	return fingerprint == r.After || slices.ContainsFunc(step, func(other record) bool {
		return other.Op == opAmend && other.Dir == r.Dir && other.After == fingerprint
	})
}

func renameBack(path, from string, now *disk.File) (string, error) {
	taken := disk.Read(from, nil) != nil
	switch {
	case now == nil && taken:
		return "", nil
	case now == nil || taken:
		return "", conflict{fmt.Errorf("it cannot get its name %s back: files were added or removed by other means since", filepath.Base(from))}
	}
	return "renamed back to " + filepath.Base(from), disk.Rename(path, from)
}

func (s *Store) restore(r record, path string, now *disk.File) error {
	if err := disk.MakeDir(string(r.Dir), 0o755); err != nil {
		return err
	}
	if r.Link != "" && r.Op != opWrite {
		return disk.Symlink(string(r.Link), path)
	}
	if r.Version == "" {
		return conflict{errors.New("it was not a file, and cannot be made again")}
	}
	data, err := os.ReadFile(s.History.Path(string(r.Scope), rule.NameOf(string(r.File)), r.Version))
	if errors.Is(err, fs.ErrNotExist) || err == nil && state.Digest(string(data)) != r.Before { // pruned, or cut short by a power cut
		return conflict{errors.New("that version is no longer in history")}
	}
	if err != nil {
		return err
	}
	if r.Op == opWrite && now != nil {
		path = now.Real
	}
	return disk.Replace(path, string(data), disk.Attr{Mode: r.Mode})
}
