//go:build linux || darwin

package fusefs

import (
	"bytes"
	iofs "io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"rulesfs/core"
)

const maxValue = 4096

var errLongValue = refusal(syscall.EINVAL, "the value is far too long")

// A valuePlace is a file that holds one value: a setting, PAUSED, or a session's project.
type valuePlace struct {
	get   func() (text string, modTime time.Time, exists bool)
	check func(text string) error
	set   func(step *core.Step, text string) error
	unset func(step *core.Step) error
	// A switch, such as PAUSED, says all by being there.
	isSwitch bool
}

// A valueShelf maps names to values.
type valueShelf map[string]*valuePlace

func (s valueShelf) names() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s)), func(name string) bool {
		_, _, exists := s[name].get()
		return !exists
	})
}

func (s valueShelf) placeOf(name string) (place, bool) { return s[name], s[name] != nil }

var started = time.Now()

func settingsShelf(store *core.Store) valueShelf {
	shelf := valueShelf{}
	for _, name := range core.SettingNames() {
		shelf[name] = &valuePlace{
			get: func() (string, time.Time, bool) {
				value, stored := store.Setting(name)
				if stored.IsZero() {
					stored = started
				}
				return value + "\n", stored, true
			},
			check: func(text string) error { return core.CheckSetting(name, text) },
			set:   func(step *core.Step, text string) error { return store.Set(step, name, text) },
			unset: func(step *core.Step) error { return store.Reset(step, name) },
		}
	}
	return shelf
}

func pausedShelf(store *core.Store) valueShelf {
	return valueShelf{"PAUSED": {
		get:      func() (string, time.Time, bool) { return "", started, store.Paused() },
		check:    func(string) error { return nil },
		set:      func(step *core.Step, _ string) error { return store.SetPaused(step, true) },
		unset:    func(step *core.Step) error { return store.SetPaused(step, false) },
		isSwitch: true,
	}}
}

func sessionShelf(session *core.Scope) valueShelf {
	return valueShelf{"project": {
		get: func() (string, time.Time, bool) { return session.WorkDir() + "\n", started, true },
		check: func(text string) error {
			if dir := strings.TrimSpace(text); dir != "" && !filepath.IsAbs(dir) {
				return refusal(syscall.EINVAL, "a session's directory must be an absolute path")
			}
			return nil
		},
		set:   func(_ *core.Step, text string) error { return session.SetWorkDir(strings.TrimSpace(text)) },
		unset: func(*core.Step) error { return errFixed },
	}}
}

func (p *valuePlace) Stat() (core.Info, error) {
	text, modTime, exists := p.get()
	if !exists {
		return core.Info{}, iofs.ErrNotExist
	}
	return core.Info{Size: int64(len(text)), Mode: 0o644, ModTime: modTime}, nil
}

func (p *valuePlace) Read() (string, error) {
	text, _, _ := p.get()
	return text, nil
}

func (p *valuePlace) Chmod(iofs.FileMode) error    { return nil }
func (p *valuePlace) SetModTime(time.Time) error   { return nil }
func (p *valuePlace) Remove(step *core.Step) error { return p.unset(step) }

// SetAside keeps a value, so that no reader meets the default while an editor saves.
func (p *valuePlace) SetAside(step *core.Step) error {
	if p.isSwitch {
		return p.unset(step)
	}
	return nil
}

func (p *valuePlace) edit(step *core.Step, _ iofs.FileMode) (writer, error) {
	text, _, exists := p.get()
	if !exists {
		return p.replace(step, nil, core.Info{})
	}
	return &valueWriter{place: p, step: step, text: []byte(text)}, nil
}

func (p *valuePlace) replace(step *core.Step, text []byte, _ core.Info) (writer, error) {
	return &valueWriter{place: p, step: step, text: text}, p.set(step, string(text))
}

// A valueWriter refuses a bad value at the write, since shells ignore errors from close.
type valueWriter struct {
	place   *valuePlace
	step    *core.Step
	text    []byte
	pending bool
	refused error // one bad write spoils the rest
}

func (w *valueWriter) Size() int64 { return int64(len(w.text)) }

func (w *valueWriter) ReadAt(dest []byte, offset int64) (int, error) {
	return bytes.NewReader(w.text).ReadAt(dest, offset)
}

func (w *valueWriter) WriteAt(data []byte, offset int64) (int, error) {
	if w.refused == nil {
		w.refused = w.resize(max(w.Size(), offset+int64(len(data))))
	}
	if w.refused == nil {
		copy(w.text[offset:], data)
		w.refused = w.place.check(string(w.text))
	}
	if w.pending = w.refused == nil; !w.pending {
		return 0, w.refused
	}
	return len(data), nil
}

// Truncate alone changes no value.
func (w *valueWriter) Truncate(size int64) error {
	if size == 0 {
		w.pending, w.refused = false, nil
	}
	return w.resize(size)
}

func (w *valueWriter) resize(size int64) error {
	if size > maxValue {
		return errLongValue
	}
	w.text = append(w.text, make([]byte, max(0, size-w.Size()))...)[:size]
	return nil
}

func (w *valueWriter) Flush() error {
	if !w.pending {
		return nil
	}
	w.pending = false
	return w.place.set(w.step, string(w.text))
}

func (w *valueWriter) Sync() error  { return w.Flush() }
func (w *valueWriter) Close() error { return w.Flush() }
