package e2e

import (
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
)

func TestWatchersOfTheMountHearOfOutsideChanges(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ script, watched, heard string }{
		"an edit":           {"echo new >> .dsh/rules/a.md", "rules/p1", "rules/p1/a.md"},
		"a new rule":        {"echo new > .dsh/rules/b.md", "rules/p2", "rules/p2/b.md"},
		"a removal":         {"rm .dsh/rules/a.md", "rules/p1", "rules/p1"},
		"a command's move":  {"rulesfs move a.md p0", "rules/p0", "rules/p0/a.md"},
		"a new prompt":      {"echo new >> .dsh/rules/a.md", "rules", rendered},
		"a move, as prompt": {"mv rules/p1/a.md rules/p0/", "rules", rendered},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := mounted(t, "a.md", at(1, "text"))
			watcher, err := fsnotify.NewWatcher()
			b.must(err)
			defer watcher.Close()
			b.must(watcher.Add(b.path(c.watched)))
			b.sh(c.script)
			for deadline := time.After(patience / 4); ; {
				select {
				case event := <-watcher.Events:
					if event.Op&^(fsnotify.Write|fsnotify.Chmod) != 0 {
						t.Fatalf("got %v, want only modify and attribute events", event)
					}
					if event.Name == b.path(c.heard) && event.Has(fsnotify.Write) {
						return
					}
				case <-deadline:
					t.Fatalf("no modify event for %s", c.heard)
				}
			}
		})
	}
}
