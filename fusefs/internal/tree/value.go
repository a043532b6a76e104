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
	"rulesfs/core/settings"
	"rulesfs/core/store"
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
type settingsDir struct{ in scopeRoot }

func (s settingsDir) stat() (Entry, error) { return s.in.tree.folderEntry(0o755, true), nil }

func (s settingsDir) list() ([]Listed, error) {
	others, err := s.in.scratch("settings").list()
	return append(listed(Editable, slices.Sorted(slices.Values(append(settings.Names(), ignoreName)))...), others...), err
}

func (s settingsDir) child(name string) node {
	if name == ignoreName {
		return ignoreValue(s.in.tree.rules)
	}
	if !slices.Contains(settings.Names(), name) {
		other := s.in.scratch("settings/" + name)
		if !strings.HasPrefix(name, ".") {
			other.noFolder = ErrFixed
		}
		return other
	}
	rules := s.in.tree.rules
	return &value{
		get: func() (string, time.Time, bool) {
			text, stored := rules.Setting(name)
			return text + "\n", stored, true
		},
		set:   func(step *store.Step, text string) error { return rules.Set(step, name, text) },
		unset: func(step *store.Step) error { return rules.Reset(step, name) },
	}
}

func pausedValue(rules *core.Rules) *value {
	return &value{
		get:      func() (string, time.Time, bool) { return "", time.Time{}, rules.Paused() },
		set:      func(step *store.Step, _ string) error { return rules.SetPaused(step, true) },
		unset:    func(step *store.Step) error { return rules.SetPaused(step, false) },
		isSwitch: true,
	}
}

func workDirValue(session *core.Scope) *value {
	return &value{
		get: func() (string, time.Time, bool) { return session.WorkDir() + "\n", time.Time{}, true },
		set: func(_ *store.Step, text string) error {
			if dir := strings.TrimSpace(text); dir == "" || filepath.IsAbs(dir) {
				return session.SetWorkDir(dir)
			}
			return refusal(syscall.EINVAL, "a session's directory must be an absolute path")
		},
		unset: func(*store.Step) error { return ErrFixed },
	}
}

// A value is a file that holds one value: a setting, PAUSED, or a session's project.
type value struct {
	get   func() (text string, stored time.Time, exists bool) // stored is zero for a default
	set   func(step *store.Step, text string) error
	unset func(step *store.Step) error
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

func (p *value) Chmod(fs.FileMode) error       { return nil }
func (p *value) SetModTime(time.Time) error    { return nil }
func (p *value) Remove(step *store.Step) error { return p.unset(step) }

// SetAside keeps a value, so that no reader meets the default while an editor saves.
func (p *value) SetAside(step *store.Step) error {
	if p.isSwitch {
		return p.unset(step)
	}
	return nil
}

func (p *value) edit(step *store.Step, _ fs.FileMode) (writer, error) {
	text, _, exists := p.get()
	if !exists {
		return p.replace(step, nil, core.Info{})
	}
	return p.writer(step, []byte(text)), nil
}

func (p *value) replace(step *store.Step, text []byte, _ core.Info) (writer, error) {
	return p.writer(step, text), p.set(step, string(text))
}

func (p *value) writer(step *store.Step, text []byte) writer {
	if p.isText {
		return &textWriter{value: p, step: step, text: text}
	}
	return &valueWriter{value: p, step: step, text: text}
}

// A valueWriter stores at each write, since shells ignore errors from close.
type valueWriter struct {
	value   *value
	step    *store.Step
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
