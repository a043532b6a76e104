package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/rule"
)

// maxJournal holds one step that touches the most rules that a directory may have.
const maxJournal = 32 << 20

const (
	opWrite  = "write"
	opAmend  = "amend"
	opLink   = "link"
	opRemove = "remove"
	opRename = "rename"
)

// A record says how to undo one change to one file. It is a stored format.
type record struct {
	Step    string      `json:"step"`
	Time    time.Time   `json:"time,omitzero"` // in the first record of a change
	Op      string      `json:"op"`
	Scope   raw         `json:"scope"`
	Dir     raw         `json:"dir"`
	File    raw         `json:"file"`
	Via     raw         `json:"via,omitempty"`     // where the file's folder led, if that is not inside Dir
	From    raw         `json:"from,omitempty"`    // the name before a rename
	Before  string      `json:"before,omitempty"`  // fingerprint
	After   string      `json:"after,omitempty"`   // fingerprint
	Version string      `json:"version,omitempty"` // the old text, in history
	Mode    fs.FileMode `json:"mode,omitempty"`
	Link    raw         `json:"link,omitempty"`    // the old target, if it was a symlink
	Carried bool        `json:"carried,omitempty"` // a rename took the old name's history away
}

func (r record) location() string { return filepath.Join(string(r.Dir), string(r.File)) }

// historyNames returns what history calls the file before and after a rename.
func (r record) historyNames() (from, to string) {
	return string(rule.NameOf(string(r.From))), string(rule.NameOf(string(r.File)))
}

// fingerprint is "" for no file.
func fingerprint(f *disk.File) string {
	switch {
	case f == nil:
		return ""
	case f.Err != nil:
		return "unreadable"
	}
	return disk.Digest(f.Data)
}

// raw is a path that survives JSON even if it is not UTF-8.
type raw string

func (r raw) MarshalText() ([]byte, error) {
	return []byte((&url.URL{Path: string(r)}).EscapedPath()), nil
}

func (r *raw) UnmarshalText(text []byte) error {
	path, err := url.PathUnescape(string(text))
	*r = raw(path)
	return err
}

// A journal is the path of a file with one record to a line. It is not synced:
// a power cut can cost the last undo steps, but never the text, which is in history.
type journal string

func (j journal) size() int64 {
	info, err := os.Stat(string(j))
	if err != nil {
		return 0
	}
	return info.Size()
}

func (j journal) truncate(size int64) { _ = os.Truncate(string(j), size) }

// encode starts each record with a line end, so that a torn record cannot swallow the next.
func encode(records []record) string {
	var lines []byte
	for _, r := range records {
		line, _ := json.Marshal(r) // nothing in a record can fail to encode
		lines = append(append(lines, '\n'), line...)
	}
	return string(lines)
}

func (j journal) readFrom(offset int64) ([]record, error) {
	file, err := os.Open(string(j))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.NewSectionReader(file, offset, math.MaxInt64))
	var records []record
	for line := range bytes.Lines(data) {
		var r record
		if json.Unmarshal(line, &r) == nil {
			records = append(records, r)
		}
	}
	return records, err
}

func (j journal) replace(records []record) error {
	return disk.Replace(string(j), encode(records), disk.Attr{Mode: 0o600})
}

// trim forgets the older half of the steps once the journal is full.
func (j journal) trim() {
	if j.size() <= maxJournal {
		return
	}
	records, err := j.readFrom(maxJournal / 2)
	if err == nil && len(records) > 0 {
		partial := records[0].Step
		_ = j.replace(slices.DeleteFunc(records, func(r record) bool { return r.Step == partial }))
	}
}

// JustRenamed reports whether one of the last changes, by any process, gave a file a name that still has its text.
func (s *Store) JustRenamed(scope, file, data string) bool {
	const lastFew = 4 << 10
	records, _ := s.journal.readFrom(max(0, s.journal.size()-lastFew))
	return slices.ContainsFunc(records, func(r record) bool {
		isIt := r.Op == opRename && string(r.Scope) == scope && string(r.From) == file
		return isIt && fingerprint(disk.Read(r.location(), nil)) == disk.Digest(data)
	})
}

// Edited reports whether a change that can still be undone gave a file its text, in place of another.
func (s *Store) Edited(scope, file string, now *disk.File) bool {
	records, _ := s.journal.readFrom(0)
	return slices.ContainsFunc(records, func(r record) bool {
		return string(r.Scope) == scope && string(r.File) == file && r.Before != "" && r.After == fingerprint(now)
	})
}
