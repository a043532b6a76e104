package core

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"rulesfs/core/internal/state"
)

const noteLife = 24 * time.Hour

// A note reports an event that the files no longer show, such as a save that moved its rule.
// It lasts until the rule changes again, for a day at most. It is a stored format.
type note struct {
	Message string    `json:"message"`
	Rule    string    `json:"rule"` // a digest of the rule as the event left it
	Time    time.Time `json:"time"`
}

func (sc *Scope) addNote(name, message string) {
	sc.store.options.Log.Printf("%s: %s", DisplayPath(name), message)
	sc.notes[name] = note{message, sc.digestOf(name), time.Now()}
	sc.store.changed()
	// The copy on disk is for commands. The one in memory serves when the trouble is the disk.
	encoded, _ := json.Marshal(sc.notes[name])
	_ = sc.store.state.Write(filepath.Join(sc.key, "notes", name), string(encoded))
}

func (sc *Scope) digestOf(name string) string {
	var text []byte
	for _, file := range filesOf(name) {
		if f := sc.files.File(file); f != nil {
			text = append(append(text, file...), f.Data...)
		}
	}
	return state.Digest(string(text))
}

func (sc *Scope) noteWarnings() []Warning {
	dir := filepath.Join(sc.key, "notes")
	for _, name := range sc.store.state.List(dir) {
		var stored note
		if json.Unmarshal([]byte(sc.store.state.Read(filepath.Join(dir, name))), &stored) == nil && stored.Time.After(sc.notes[name].Time) {
			sc.notes[name] = stored
		}
	}
	var warnings []Warning
	for _, name := range slices.Sorted(maps.Keys(sc.notes)) {
		if n := sc.notes[name]; n.Rule == sc.digestOf(name) && time.Since(n.Time) < noteLife {
			warnings = append(warnings, sc.warning(name, "%s", n.Message))
			continue
		}
		delete(sc.notes, name)
		if sc.store.options.Watch { // a command's view may be older than the note
			_ = sc.store.state.Remove(filepath.Join(dir, name))
		}
	}
	return warnings
}
