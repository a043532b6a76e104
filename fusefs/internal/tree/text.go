//go:build linux || darwin

package tree

import (
	"bytes"
	"syscall"
	"time"

	"rulesfs/core"
	"rulesfs/core/settings"
	"rulesfs/core/store"
)

func ignoreValue(rules *core.Rules) *value {
	return &value{
		get: func() (string, time.Time, bool) {
			text, stored := rules.Ignored()
			return text, stored, true
		},
		set:    rules.SetIgnored,
		unset:  func(step *store.Step) error { return rules.SetIgnored(step, "") },
		isText: true,
	}
}

// A textWriter stores a value of many lines when its writer is done, as a rule's does: half of it may mean something else.
type textWriter struct {
	value   *value
	step    *store.Step
	text    []byte
	changed bool
	refused error // one bad write spoils the rest
}

func (w *textWriter) Size() int64 { return int64(len(w.text)) }

func (w *textWriter) ReadAt(dest []byte, offset int64) (int, error) {
	return bytes.NewReader(w.text).ReadAt(dest, offset)
}

func (w *textWriter) WriteAt(data []byte, offset int64) (int, error) {
	if err := w.Truncate(max(w.Size(), offset+int64(len(data)))); err != nil {
		return 0, err
	}
	return copy(w.text[offset:], data), nil
}

func (w *textWriter) Append(data []byte) error {
	_, err := w.WriteAt(data, w.Size())
	return err
}

func (w *textWriter) Truncate(size int64) error {
	if size > settings.MaxIgnore {
		w.refused = refusal(syscall.EFBIG, "it may have 64 KiB at most")
	}
	if w.refused == nil {
		w.text, w.changed = resized(w.text, size), true
	}
	return w.refused
}

func (w *textWriter) CloseDescriptor(how core.Closing) error {
	if how == core.KilledClose {
		w.refused = refusal(syscall.EINTR, "its writer was killed before it had finished")
	}
	if how != core.LastClose {
		return nil
	}
	return w.Sync()
}

func (w *textWriter) Sync() error {
	if w.changed && w.refused == nil {
		w.changed, w.refused = false, w.value.set(w.step, string(w.text))
	}
	return w.refused
}

func (w *textWriter) Close() error { return w.Sync() }

// savesWhenDone reports whether a writer needs to know which close is the last.
func savesWhenDone(w writer) bool {
	switch w.(type) {
	case *core.Draft, *textWriter:
		return true
	}
	return false
}
