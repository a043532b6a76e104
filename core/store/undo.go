package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/settings"
)

// Origins is the kind of scope in which import keeps its records. Undo reverts them with the rules, and does not report it.
const Origins = "origins"

// UndoOptions narrow what Undo does.
type UndoOptions struct {
	Step   string   // if set, no other step is taken back or skipped
	Spared []string // a step that changed one of these settings is refused whole
	DryRun bool     // nothing is changed
	Skip   bool     // the step is forgotten, and no file is changed
}

// Undone is what Undo did about a step. If none is left, it is the zero Undone.
type Undone struct {
	Step             string
	Made, LastChange time.Time
	Files            []Reverted
}

// A Reverted is what Undo did about one file.
type Reverted struct {
	Path, Scope, File string
	Was, Now          *disk.File // before and after the undo; nil for no file
	Renamed           string     // the name that it got back
	Err               error      // why the file was left as it is
}

// refused reports whether every file is left as it is.
func refused(files []Reverted) bool {
	return len(files) > 0 && !slices.ContainsFunc(files, func(r Reverted) bool { return r.Err == nil })
}

// Undo reverts the newest step, as one change, and forgets it. A file that was changed by other means
// since that step is left as it is. If that is every file, the step stays the newest.
func (s *Store) Undo(options UndoOptions) (undone Undone, err error) {
	s.Flux.Outwait() // a removal that is just ending counts as the last change
	err = s.Locked(func() (err error) {
		undone, err = s.undo(options)
		return err
	})
	return undone, err
}

func (s *Store) undo(options UndoOptions) (undone Undone, err error) {
	records, err := s.journal.readFrom(0)
	if err != nil || len(records) == 0 {
		return undone, err
	}
	newest := records[len(records)-1].Step
	start := slices.IndexFunc(records, func(r record) bool { return r.Step == newest })
	step := records[start:]
	undone = Undone{Step: fmt.Sprint(newest, "+", len(step)), Made: step[0].Time, LastChange: s.journal.written()} // a step can grow
	switch spared := spares(step, options.Spared); {
	case options.Step != "" && options.Step != undone.Step:
		err = message.UndoOvertaken
	case options.Skip:
	case spared != nil:
		undone.Files = spared
	default:
		undone.Files, err = s.revert(step, options.DryRun)
	}
	if err != nil || options.DryRun || refused(undone.Files) {
		return undone, err
	}
	return undone, s.journal.replace(records[:start])
}

// spares refuses a step that changed one of some settings, or returns nil.
func spares(step []record, spared []string) []Reverted {
	for _, r := range step {
		if name := path.Base(string(r.File)); r.Scope == disk.GlobalScope && string(r.File) == settings.File(name) && slices.Contains(spared, name) {
			return []Reverted{r.left(message.UndoSparesSetting.With(name))}
		}
	}
	return nil
}

// left reports that a record's file stays as it is.
func (r record) left(why error) Reverted {
	return Reverted{Path: filepath.Join(string(r.Dir), string(r.File)), Scope: string(r.Scope), File: string(r.File), Err: why}
}

// A conflict is a reason to leave one file as it is. Any other error leaves the whole step for another try.
type conflict struct{ error }

func (c conflict) In(l message.Language) string { return l.Word(c.error) }

// A reversal plans the undoing of one step.
type reversal struct {
	*Store
	Tx
	onPaper bool            // nothing is changed
	amended map[string]bool // what the step's amendments left, by directory and fingerprint
	reports []Reverted
	index   map[string]int // of the reports, by path
}

func (s *Store) revert(records []record, onPaper bool) ([]Reverted, error) {
	v := reversal{Store: s, onPaper: onPaper, amended: map[string]bool{}, index: map[string]int{}}
	for _, r := range slices.Backward(records) {
		dir, file := Dir{Scope: string(r.Scope), Path: string(r.Dir)}, string(r.File)
		reverted := r.left(nil)
		if i, seen := v.index[reverted.Path]; seen && v.reports[i].Err != nil {
			continue
		}
		acts, err := v.plan(r, dir, &reverted)
		if _, skip := errors.AsType[conflict](err); err != nil && !skip {
			return nil, message.About.With(disk.Tilde(reverted.Path), message.Cause(err))
		}
		if reverted.Err = err; (acts || err != nil) && !strings.HasPrefix(dir.Scope, Origins+"/") {
			v.report(reverted)
		}
		if reverted.Renamed != "" && !rule.IsFile(file) && !onPaper {
			defer s.Flux.Begin("", switchPatience+time.Duration(len(records))*switchEach)()
			if err := v.flush(); err != nil { // new files cannot be put into a folder that is only renamed in the plan
				return nil, err
			}
		}
	}
	// To go on to the step before would take back what nobody meant.
	if len(v.reports)+len(v.ops) == 0 {
		v.report(records[0].left(message.UndoneAlready))
	}
	if !onPaper && !refused(v.reports) {
		if err := v.flush(); err != nil {
			return nil, err
		}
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
	if i, seen := v.index[r.Path]; seen {
		r.Was = v.reports[i].Was
		v.reports[i] = r
		return
	}
	v.index[r.Path] = len(v.reports)
	v.reports = append(v.reports, r)
}

// plan adds what reverts one record, and notes that in a report. It returns false if nothing need be done.
func (v *reversal) plan(r record, dir Dir, report *Reverted) (acts bool, err error) {
	if err := r.checkDir(); err != nil {
		return false, err
	}
	file := string(r.File)
	now := v.Look(dir, file)
	switch found := fingerprint(now); {
	case r.Op == opAmend:
		v.amended[dir.Path+r.After] = true
		return false, nil // reverted together with the write that it amends
	case r.Op == opRename:
		if acts, err = v.renameBack(dir, r, now); acts {
			report.Renamed = string(r.From)
		}
		return acts, err
	case found == r.Before && (now == nil || now.Link == string(r.Link)):
		return false, nil
	case found != r.After && !v.amended[dir.Path+found]:
		return false, conflict{message.UndoChangedSince}
	case r.Before == "":
		err = v.Remove(dir, file)
	default:
		err = v.restore(r, dir, now)
	}
	report.Was, report.Now = now, v.Look(dir, file)
	return true, err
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
	case missing != nil && r.Scope == disk.GlobalScope:
		return message.UndoDirVanished.With(disk.Tilde(dir))
	case missing != nil && !strings.HasPrefix(string(r.Scope), "sessions/"), moved:
		return conflict{message.UndoDirReplaced}
	}
	return nil
}

func (v *reversal) renameBack(dir Dir, r record, now *disk.File) (acts bool, err error) {
	file, from := string(r.File), string(r.From)
	switch taken := v.Look(dir, from) != nil; {
	case now == nil && taken:
	case now == nil || taken:
		return false, conflict{message.UndoNameLost.With(from)}
	default:
		acts, err = true, v.Rename(dir, file, from)
		v.pretendMoved(filepath.Join(dir.Path, file), filepath.Join(dir.Path, from))
	}
	// At once: the earlier parts of the step look for their versions under the old name.
	switch old, name := r.historyNames(); {
	case err != nil || !r.Carried:
	case v.onPaper:
		v.pretendMoved(v.History.Path(dir.Scope, name, ""), v.History.Path(dir.Scope, old, ""))
	default:
		v.History.Carry(dir.Scope, name, old)
	}
	return acts, err
}

func (v *reversal) restore(r record, dir Dir, now *disk.File) error {
	file := string(r.File)
	if r.Link != "" && r.Op != opWrite {
		return v.Link(dir, file, string(r.Link))
	}
	if r.Version == "" {
		return conflict{message.UndoNotAFile}
	}
	data, err := os.ReadFile(v.onDisk(v.History.Path(dir.Scope, string(rule.NameOf(file)), r.Version)))
	if errors.Is(err, fs.ErrNotExist) || err == nil && disk.Digest(string(data)) != r.Before { // pruned, or cut short by a power cut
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
