package save

import (
	"encoding/json"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// This file remembers events that the files no longer show, such as a save that moved its rule.
// A note lasts until its rule changes again, for a day at most.

const life = 24 * time.Hour

// A Note is a stored format.
type Note struct {
	English string    `json:"message"`
	Chinese string    `json:"chinese,omitempty"` // earlier releases wrote none
	Rule    string    `json:"rule"`              // a digest of the rule as the event left it
	Time    time.Time `json:"time"`
	Name    rule.Name `json:"name,omitempty"` // if it is not that of the note's file
}

// Message returns what the Note says.
func (n Note) Message() *message.Message { return message.Worded(n.English, n.Chinese) }

// A Notes has the notes of every scope. It is safe for concurrent use.
type Notes struct {
	State disk.State
	Log   *log.Logger
	Stir  func()
	// Tidy lets it remove notes that have lapsed. A command must not: its view may be older than the note.
	Tidy bool

	mu    sync.Mutex
	notes map[string]map[rule.Name]Note // by scope
}

// Add takes a note, and stores it for other processes. The one in memory serves when the trouble is the disk.
func (b *Notes) Add(in *catalog.Catalog, name rule.Name, event *message.Message) {
	b.Jot(in, name, event)()
}

// Jot is Add for a caller who must not wait for the disk, and leaves the storing to it.
func (b *Notes) Jot(in *catalog.Catalog, name rule.Name, event *message.Message) (store func()) {
	note := Note{event.In(message.English), event.In(message.Chinese), digest(in, name), time.Now(), name}
	b.mu.Lock()
	b.of(in)[name] = note
	b.mu.Unlock()
	b.Stir()
	return func() {
		b.Log.Printf("%s: %s", message.Inline(string(name)), note.English)
		encoded, _ := json.Marshal(note)
		b.State.Hint(fileOf(in, name), string(encoded))
	}
}

func (b *Notes) of(in *catalog.Catalog) map[rule.Name]Note {
	if b.notes == nil {
		b.notes = map[string]map[rule.Name]Note{}
	}
	if b.notes[in.Key] == nil {
		b.notes[in.Key] = map[rule.Name]Note{}
	}
	return b.notes[in.Key]
}

func fileOf(in *catalog.Catalog, name rule.Name) string {
	file := string(name)
	if strings.Contains(file, "/") {
		file = disk.Digest(file)
	}
	return filepath.Join(in.Key, "notes", file)
}

func digest(in *catalog.Catalog, name rule.Name) string {
	var text []byte
	for _, file := range name.Files() {
		if f := in.Peek(file).File; f != nil {
			text = append(append(text, file...), f.Data...)
		}
	}
	return disk.Digest(string(text))
}

// Of returns the notes of a scope that still hold, by name.
func (b *Notes) Of(in *catalog.Catalog) (current []Note) {
	b.mu.Lock()
	notes := maps.Clone(b.notes[in.Key])
	b.mu.Unlock()
	if notes == nil {
		notes = map[rule.Name]Note{}
	}
	dir := filepath.Join(in.Key, "notes")
	for _, file := range b.State.List(dir) {
		stored := Note{Name: rule.Name(file)}
		if json.Unmarshal([]byte(b.State.Read(filepath.Join(dir, file))), &stored) == nil && stored.Time.After(notes[stored.Name].Time) {
			notes[stored.Name] = stored
		}
	}
	for _, name := range slices.Sorted(maps.Keys(notes)) {
		if note := notes[name]; note.Rule == digest(in, name) && time.Since(note.Time) < life {
			current = append(current, note)
		} else {
			b.forget(in, note)
		}
	}
	return current
}

func (b *Notes) forget(in *catalog.Catalog, note Note) {
	b.mu.Lock()
	newest := !b.notes[in.Key][note.Name].Time.After(note.Time)
	if newest {
		delete(b.notes[in.Key], note.Name)
	}
	b.mu.Unlock()
	if newest && b.Tidy {
		_ = os.Remove(b.State.Path(fileOf(in, note.Name)))
	}
}
