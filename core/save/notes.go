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

const noteLife = 24 * time.Hour

// A Note tells of an event that the files no longer show, such as a save that moved its rule.
// It lasts until its rule changes again, for a day at most. It is a stored format.
type Note struct {
	English string    `json:"message"`
	Chinese string    `json:"chinese,omitempty"` // earlier releases wrote none
	Rule    string    `json:"rule"`              // a digest of the rule as the event left it
	Time    time.Time `json:"time"`
	Name    rule.Name `json:"name,omitempty"` // if it is not that of the note's file
}

// Message returns what the Note says.
func (n Note) Message() *message.Message { return message.Worded(n.English, n.Chinese) }

// Notes has the notes of every scope. It is safe for concurrent use.
type Notes struct {
	State   disk.State
	Log     *log.Logger
	Changed func()
	// Tidy lets it remove notes that have lapsed. A command must not: its view may be older than the note.
	Tidy bool

	mu    sync.Mutex
	notes map[noteKey]Note
}

type noteKey struct {
	scope string
	name  rule.Name
}

// Add takes a note, and stores it for other processes. The one in memory serves when the trouble is the disk.
func (n *Notes) Add(in *catalog.Catalog, name rule.Name, event *message.Message) {
	n.AddLater(in, name, event)()
}

// AddLater is Add for a caller who must not wait for the disk, and leaves the storing to it.
func (n *Notes) AddLater(in *catalog.Catalog, name rule.Name, event *message.Message) (store func()) {
	note := Note{event.In(message.English), event.In(message.Chinese), digest(in, name), time.Now(), name}
	n.mu.Lock()
	if n.notes == nil {
		n.notes = map[noteKey]Note{}
	}
	n.notes[noteKey{in.Key, name}] = note
	n.mu.Unlock()
	n.Changed()
	return func() {
		n.Log.Printf("%s: %s", message.Inline(string(name)), note.English)
		encoded, _ := json.Marshal(note)
		n.State.Hint(fileOf(in, name), string(encoded))
	}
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
func (n *Notes) Of(in *catalog.Catalog) (current []Note) {
	notes, dir := map[rule.Name]Note{}, filepath.Join(in.Key, "notes")
	n.mu.Lock()
	for at, note := range n.notes {
		if at.scope == in.Key {
			notes[at.name] = note
		}
	}
	n.mu.Unlock()
	for _, file := range n.State.List(dir) {
		stored := Note{Name: rule.Name(file)}
		err := json.Unmarshal([]byte(n.State.Read(filepath.Join(dir, file))), &stored)
		if err == nil && stored.Time.After(notes[stored.Name].Time) {
			notes[stored.Name] = stored
		}
	}
	for _, name := range slices.Sorted(maps.Keys(notes)) {
		if note := notes[name]; note.Rule == digest(in, name) && time.Since(note.Time) < noteLife {
			current = append(current, note)
		} else if n.forget(noteKey{in.Key, name}, note.Time) && n.Tidy {
			_ = os.Remove(n.State.Path(fileOf(in, name)))
		}
	}
	return current
}

// forget drops a lapsed note, unless a newer one has come.
func (n *Notes) forget(at noteKey, written time.Time) bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.notes[at].Time.After(written) {
		return false
	}
	delete(n.notes, at)
	return true
}
