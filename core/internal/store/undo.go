package store

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/settings"
	"rulesfs/core/internal/state"
	"rulesfs/core/message"
)

// Origins is the kind of scope in which import keeps its records. Undo reverts them with the rules, and does not report it.
const Origins = "origins"

// A Reverted is what Undo did about one file.
type Reverted struct {
	Path   string
	Action string // restored, removed or renamed back; empty with Err
	Err    error  // why the file was left as it is
}

// Undo reverts the newest step, as one change, and forgets it. It returns nothing if no step is left.
// A file that was changed by other means since that step is left as it is. A step that changed one of
// the spared settings is refused whole.
func (s *Store) Undo(spared ...string) (done []Reverted, err error) {
	s.Flux.Outwait() // a removal that is just ending counts as the last change
	err = s.Locked(func() error {
		records, err := s.journal.readFrom(0)
		// A crash can leave a step that never happened, or that is undone already.
		for err == nil && len(done) == 0 && len(records) > 0 {
			newest := records[len(records)-1].Step
			start := slices.IndexFunc(records, func(r record) bool { return r.Step == newest })
			if err := spares(records[start:], spared); err != nil {
				return err
			}
			if done, err = s.revert(records[start:]); err == nil {
				records = records[:start]
				err = s.journal.replace(records)
			}
		}
		return err
	})
	return done, err
}

func spares(step []record, spared []string) error {
	for _, name := range spared {
		if slices.ContainsFunc(step, func(r record) bool { return r.Scope == state.GlobalScope && string(r.File) == settings.File(name) }) {
			return fault.New(fs.ErrPermission, message.UndoSparesSetting.With(name))
		}
	}
	return nil
}

// A conflict is a reason to skip one file for good. Any other error leaves the step for another try.
type conflict struct{ error }

func (c conflict) In(l message.Language) string { return l.Word(c.error) }

// A reversal plans the undoing of one step.
type reversal struct {
	*Store
	Tx
	amended map[string]bool // what the step's amendments left, by directory and fingerprint
	reports []Reverted
	index   map[string]int // of the reports, by path
}

func (s *Store) revert(records []record) ([]Reverted, error) {
	v := reversal{Store: s, amended: map[string]bool{}, index: map[string]int{}}
	for _, r := range slices.Backward(records) {
		path := filepath.Join(string(r.Dir), string(r.File))
		if i, seen := v.index[path]; seen && v.reports[i].Err != nil {
			continue
		}
		action, err := v.plan(r)
		if _, skip := errors.AsType[conflict](err); err != nil && !skip {
			return nil, message.About.With(disk.Display(path), fault.Cause(err))
		}
		if !strings.HasPrefix(string(r.Scope), Origins+"/") {
			v.report(Reverted{path, action, err})
		}
		if r.Op == opRename && action != "" && !rule.IsFile(string(r.File)) {
			defer s.Flux.Begin("", switchPatience+time.Duration(len(records))*switchEach)()
			if err := v.flush(); err != nil { // the plan cannot see into a folder that it has only renamed on paper
				return nil, err
			}
		}
	}
	if err := v.flush(); err != nil {
		return nil, err
	}
	slices.Reverse(v.reports)
	return v.reports, nil
}

func (v *reversal) flush() error {
	ops := v.ops
	if v.Tx = (Tx{}); len(ops) == 0 {
		return nil
	}
	return v.commit(ops, nil)
}

func (v *reversal) report(r Reverted) {
	switch i, seen := v.index[r.Path]; {
	case r.Action == "" && r.Err == nil:
	case seen:
		v.reports[i] = r
	default:
		v.index[r.Path] = len(v.reports)
		v.reports = append(v.reports, r)
	}
}

func (v *reversal) plan(r record) (action string, err error) {
	if err := r.checkDir(); err != nil {
		return "", err
	}
	dir, file := Dir{Scope: string(r.Scope), Path: string(r.Dir)}, string(r.File)
	now := v.Look(dir, file)
	switch found := fingerprint(now); {
	case r.Op == opAmend:
		v.amended[dir.Path+r.After] = true
		return "", nil // reverted together with the write that it amends
	case r.Op == opRename:
		action, err := v.renameBack(dir, file, string(r.From), now)
		if from, to := r.historyNames(); err == nil && r.Carried {
			v.History.Carry(dir.Scope, to, from) // at once: the earlier parts of the step look for their versions there
		}
		return action, err
	case found == r.Before && (now == nil || now.Link == string(r.Link)):
		return "", nil
	case found != r.After && !v.amended[dir.Path+found]:
		return "", conflict{message.UndoChangedSince}
	case r.Before == "":
		return "removed", v.Remove(dir, file)
	}
	if err := v.restore(r, dir, now); err != nil {
		return "", err
	}
	return "restored", nil
}

// checkDir refuses a directory that now leads elsewhere. It also refuses to make a vanished
// rules directory again, which would turn an error into "all other rules are gone".
func (r record) checkDir() error {
	dir := string(r.Dir)
	if filepath.Base(dir) == settings.Dir {
		dir = filepath.Dir(dir)
	}
	_, missing := os.Lstat(dir)
	moved := disk.Resolve(string(r.Dir)) != string(r.Dir)
	if folder := path.Dir(string(r.File)); folder != "." {
		resolved := disk.Resolve(filepath.Join(string(r.Dir), folder))
		moved = moved || resolved != string(r.Via) && (r.Via != "" || !disk.Within(string(r.Dir), resolved))
	}
	switch {
	case missing != nil && r.Scope == state.GlobalScope:
		return message.UndoDirVanished.With(disk.Display(dir))
	case missing != nil && !strings.HasPrefix(string(r.Scope), "sessions/"), moved:
		return conflict{message.UndoDirReplaced}
	}
	return nil
}

func (v *reversal) renameBack(dir Dir, file, from string, now *disk.File) (string, error) {
	taken := v.Look(dir, from) != nil
	switch {
	case now == nil && taken:
		return "", nil
	case now == nil || taken:
		return "", conflict{message.UndoNameLost.With(from)}
	}
	return "renamed back to " + from, v.Rename(dir, file, from)
}

func (v *reversal) restore(r record, dir Dir, now *disk.File) error {
	file := string(r.File)
	if r.Link != "" && r.Op != opWrite {
		return v.Link(dir, file, string(r.Link))
	}
	if r.Version == "" {
		return conflict{message.UndoNotAFile}
	}
	data, err := os.ReadFile(v.History.Path(dir.Scope, string(rule.NameOf(file)), r.Version))
	if errors.Is(err, fs.ErrNotExist) || err == nil && state.Digest(string(data)) != r.Before { // pruned, or cut short by a power cut
		return conflict{message.UndoVersionGone}
	}
	if err == nil && r.Op == opLink && now != nil {
		err = v.Remove(dir, file) // else the text would go to the link's target
	}
	if err != nil {
		return err
	}
	return v.Write(dir, file, string(data), disk.Attr{Mode: r.Mode})
}
