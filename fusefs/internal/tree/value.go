//go:build linux || darwin

package tree

import (
	"bytes"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"rulesfs/core"
)

const (
	maxValue   = 4096
	ignoreName = "ignore"
)

var (
	errLongValue = refusal(syscall.EINVAL, "the value is far too long")
	started      = time.Now()
)

// settings is settings/.
type settings struct{ in scopeRoot }

func (s settings) stat() (Entry, error) { return s.in.tree.folderEntry(0o755, true), nil }

func (s settings) list() ([]Listed, error) {
	others, err := s.in.scratch("settings").list()
	return append(listed(Editable, slices.Sorted(slices.Values(append(core.SettingNames(), ignoreName)))...), others...), err
}

func (s settings) child(name string) node {
	if name == ignoreName {
		return ignoreValue(s.in.tree.store)
	}
	if !slices.Contains(core.SettingNames(), name) {
		other := s.in.scratch("settings/" + name)
		if !strings.HasPrefix(name, ".") {
			other.noFolder = ErrFixed
		}
		return other
	}
	store := s.in.tree.store
	return &value{
		get: func() (string, time.Time, bool) {
			text, stored := store.Setting(name)
			return text + "\n", stored, true
		},
		set:   func(step *core.Step, text string) error { return store.Set(step, name, text) },
		unset: func(step *core.Step) error { return store.Reset(step, name) },
	}
}

func pausedValue(store *core.Store) *value {
	return &value{
		get:      func() (string, time.Time, bool) { return "", time.Time{}, store.Paused() },
		set:      func(step *core.Step, _ string) error { return store.SetPaused(step, true) },
		unset:    func(step *core.Step) error { return store.SetPaused(step, false) },
		isSwitch: true,
	}
}

func workDirValue(session *core.Scope) *value {
	return &value{
		get: func() (string, time.Time, bool) { return session.WorkDir() + "\n", time.Time{}, true },
		set: func(_ *core.Step, text string) error {
			if dir := strings.TrimSpace(text); dir == "" || filepath.IsAbs(dir) {
				return session.SetWorkDir(dir)
			}
			return refusal(syscall.EINVAL, "a session's directory must be an absolute path")
		},
		unset: func(*core.Step) error { return ErrFixed },
	}
}

// A value is a file that holds one value: a setting, PAUSED, or a session's project.
type value struct {
	get   func() (text string, stored time.Time, exists bool) // stored is zero for a default
	set   func(step *core.Step, text string) error
	unset func(step *core.Step) error
	// A switch, such as PAUSED, says all by being there.
	isSwitch bool
	isText   bool // of many lines
}

func (p *value) stat() (Entry, error) {
	text, modTime, exists := p.get()
	if !exists {
		return Entry{}, fs.ErrNotExist
	}
	if modTime.IsZero() {
		modTime = started
	}
	return Entry{Kind: Editable, Info: core.Info{Size: int64(len(text)), Mode: 0o644, ModTime: modTime}}, nil
}

func (p *value) Read() (string, error) {
	text, _, _ := p.get()
	return text, nil
}

func (p *value) Chmod(fs.FileMode) error      { return nil }
func (p *value) SetModTime(time.Time) error   { return nil }
func (p *value) Remove(step *core.Step) error { return p.unset(step) }

// SetAside keeps a value, so that no reader meets the default while an editor saves.
func (p *value) SetAside(step *core.Step) error {
	if p.isSwitch {
		return p.unset(step)
	}
	return nil
}

func (p *value) edit(step *core.Step, _ fs.FileMode) (writer, error) {
	text, _, exists := p.get()
	if !exists {
		return p.replace(step, nil, core.Info{})
	}
	return p.writer(step, []byte(text)), nil
}

func (p *value) replace(step *core.Step, text []byte, _ core.Info) (writer, error) {
	return p.writer(step, text), p.set(step, string(text))
}

func (p *value) writer(step *core.Step, text []byte) writer {
	if p.isText {
		return &textWriter{value: p, step: step, text: text}
	}
	return &valueWriter{value: p, step: step, text: text}
}

// A valueWriter stores at each write, since shells ignore errors from close.
type valueWriter struct {
	value   *value
	step    *core.Step
	text    []byte
	refused error // one bad write spoils the rest
}

func (w *valueWriter) Size() int64 { return int64(len(w.text)) }

func (w *valueWriter) ReadAt(dest []byte, offset int64) (int, error) {
	return bytes.NewReader(w.text).ReadAt(dest, offset)
}

// WriteAt takes a write at the start for a whole new value: rsync --inplace truncates only afterwards.
func (w *valueWriter) WriteAt(data []byte, offset int64) (int, error) {
	if offset == 0 {
		w.text = nil
	}
	if w.refused == nil {
		w.refused = w.resize(max(w.Size(), offset+int64(len(data))))
	}
	if w.refused == nil {
		copy(w.text[offset:], data)
		w.refused = w.value.set(w.step, string(w.text))
	}
	if w.refused != nil {
		return 0, w.refused
	}
	return len(data), nil
}

func (w *valueWriter) Append(data []byte) error {
	_, err := w.WriteAt(data, w.Size())
	return err
}

// Truncate alone changes no value.
func (w *valueWriter) Truncate(size int64) error {
	if size == 0 {
		w.refused = nil
	}
	return w.resize(size)
}

func (w *valueWriter) resize(size int64) error {
	if size > maxValue {
		return errLongValue
	}
	w.text = resized(w.text, size)
	return nil
}

func resized(text []byte, size int64) []byte {
	return append(text, make([]byte, max(0, size-int64(len(text))))...)[:size]
}

func (w *valueWriter) CloseDescriptor(core.Closing) error { return nil }
func (w *valueWriter) Sync() error                        { return nil }
func (w *valueWriter) Close() error                       { return nil }
