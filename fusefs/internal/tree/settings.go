//go:build linux || darwin

package tree

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"rulesfs/core"
	"rulesfs/core/save"
	"rulesfs/core/settings"
	"rulesfs/core/store"
)

// A settingsDir is settings/.
type settingsDir struct{ in scopeDir }

func (d settingsDir) stat() (Entry, error) { return d.in.tree.dirEntry(0o755, true), nil }

func (d settingsDir) list() ([]Listed, error) {
	names := slices.Sorted(slices.Values(append(settings.Names(), "ignore")))
	others, err := d.in.scratch("settings").list()
	return append(listing(".", Editable, names...), others...), err
}

func (d settingsDir) child(name string) node {
	switch rules := d.in.tree.rules; {
	case name == "ignore":
		return &setting{
			get: func() (string, time.Time, bool) {
				text, stored := rules.Ignored()
				return text, stored, true
			},
			set:       rules.SetIgnored,
			unset:     func(step *store.Step) error { return rules.SetIgnored(step, "") },
			manyLines: true,
		}
	case slices.Contains(settings.Names(), name):
		return &setting{
			get: func() (string, time.Time, bool) {
				text, stored := rules.Setting(name)
				return text + "\n", stored, true
			},
			set:   func(step *store.Step, text string) error { return rules.Set(step, name, text) },
			unset: func(step *store.Step) error { return rules.Reset(step, name) },
		}
	}
	other := d.in.scratch("settings/" + name)
	if !strings.HasPrefix(name, ".") {
		other.noFolder = ErrFixed
	}
	return other
}

func pausedSetting(rules *core.Rules) *setting {
	return &setting{
		get:      func() (string, time.Time, bool) { return "", time.Time{}, rules.Paused() },
		set:      func(step *store.Step, _ string) error { return rules.SetPaused(step, true) },
		unset:    func(step *store.Step) error { return rules.SetPaused(step, false) },
		isSwitch: true,
	}
}

func workDirSetting(session *core.Scope) *setting {
	return &setting{
		get: func() (string, time.Time, bool) { return session.Session().WorkDir() + "\n", time.Time{}, true },
		set: func(_ *store.Step, text string) error {
			if dir := strings.TrimSpace(text); dir == "" || filepath.IsAbs(dir) {
				return session.Session().SetWorkDir(dir)
			}
			return refusal(syscall.EINVAL, "a session's directory must be an absolute path")
		},
		unset: func(*store.Step) error { return ErrFixed },
	}
}

// A setting is a file that holds one value: one in settings/, PAUSED, or a session's project.
type setting struct {
	get       func() (text string, stored time.Time, exists bool) // stored is zero for a default
	set       func(step *store.Step, text string) error
	unset     func(step *store.Step) error
	isSwitch  bool // it says all by being there
	manyLines bool
}

// started is the modification time of a default.
var started = time.Now()

func (s *setting) stat() (Entry, error) {
	text, modTime, exists := s.get()
	if !exists {
		return absent.stat()
	}
	if modTime.IsZero() {
		modTime = started
	}
	return Entry{Kind: Editable, Info: core.Info{Size: int64(len(text)), Mode: 0o644, ModTime: modTime}}, nil
}

func (s *setting) Read() (string, error) {
	text, _, _ := s.get()
	return text, nil
}

func (s *setting) setAttr(save.AttrChange) error { return nil }

func (s *setting) edit(step *store.Step, _ fs.FileMode) (writer, error) {
	if text, _, exists := s.get(); exists {
		return s.writer(step, []byte(text)), nil
	}
	return s.replace(step, nil, core.Info{})
}

func (s *setting) replace(step *store.Step, text []byte, _ core.Info) (writer, error) {
	return s.writer(step, text), s.set(step, string(text))
}

func (s *setting) writer(step *store.Step, text []byte) writer {
	w := valueWriter{Buffer: text, store: func(text []byte) error { return s.set(step, string(text)) }}
	if s.manyLines {
		return &linesWriter{valueWriter: w}
	}
	return &w
}

const maxValue = 4096

var errLongValue = refusal(syscall.EINVAL, "the value is far too long")

// A valueWriter stores at each write, since shells ignore errors from close.
type valueWriter struct {
	save.Buffer
	store   func([]byte) error
	refused error // one bad write spoils the rest
}

// WriteAt takes a write at the start for a whole new value: rsync --inplace truncates only afterwards.
func (w *valueWriter) WriteAt(data []byte, offset int64) (int, error) {
	if offset == 0 {
		w.Buffer = nil
	}
	switch {
	case w.refused != nil:
	case w.Put(data, offset, maxValue) != nil:
		w.refused = errLongValue
	default:
		w.refused = w.store(w.Buffer)
	}
	return len(data), w.refused
}

// Truncate alone changes no value.
func (w *valueWriter) Truncate(size int64) error {
	if size == 0 {
		w.refused = nil
	}
	if w.Resize(size, maxValue) != nil {
		return errLongValue
	}
	return nil
}

func (w *valueWriter) Sync() error  { return nil }
func (w *valueWriter) Close() error { return nil }

// A linesWriter stores when its writer is done, as a rule's does: half of its text may mean something else.
type linesWriter struct {
	valueWriter
	changed bool
}

func (w *linesWriter) WriteAt(data []byte, offset int64) (int, error) {
	if err := w.Truncate(max(w.Size(), offset+int64(len(data)))); err != nil {
		return 0, err
	}
	return copy(w.Buffer[offset:], data), nil
}

func (w *linesWriter) Truncate(size int64) error {
	w.changed = true
	if w.Resize(size, settings.MaxIgnore) != nil {
		w.refused = refusal(syscall.EFBIG, "it may have 64 KiB at most")
	}
	return w.refused
}

func (w *linesWriter) CloseDescriptor(how save.Closing) error {
	switch how {
	case save.Last:
		return w.Sync()
	case save.Killed:
		w.refused = refusal(syscall.EINTR, "its writer was killed before it had finished")
	}
	return nil
}

func (w *linesWriter) Sync() error {
	if w.changed && w.refused == nil {
		w.changed, w.refused = false, w.store(w.Buffer)
	}
	return w.refused
}

func (w *linesWriter) Close() error { return w.Sync() }
