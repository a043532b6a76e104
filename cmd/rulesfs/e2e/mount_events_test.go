package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
)

// A pathWatcher watches paths of a box, as a file manager or an editor does.
type pathWatcher struct {
	*box
	*fsnotify.Watcher
}

func (b *box) watch(paths ...string) pathWatcher {
	b.Helper()
	watcher, err := fsnotify.NewBufferedWatcher(1 << 14)
	b.must(err)
	b.Cleanup(func() { _ = watcher.Close() })
	for _, path := range paths {
		b.must(watcher.Add(b.path(path)))
	}
	return pathWatcher{b, watcher}
}

// await returns once it has heard each of some events, such as "CREATE a.md". It fails on any other that makes or removes a name.
func (w pathWatcher) await(in string, events ...string) {
	w.Helper()
	missing := map[string]bool{}
	for _, event := range events {
		missing[event] = true
	}
	for deadline := time.After(patience / 4); len(missing) > 0; {
		select {
		case event := <-w.Events:
			name, _ := filepath.Rel(w.path(in), event.Name)
			heard := event.Op.String() + " " + name
			if !missing[heard] && event.Op&^(fsnotify.Write|fsnotify.Chmod) != 0 {
				w.Fatalf("heard %s, but only %v were still due", heard, missing)
			}
			delete(missing, heard)
		case <-deadline:
			w.Fatalf("these never came: %.500v", fmt.Sprint(missing))
		}
	}
}

func TestWatchersOfTheMountHearOfOutsideChanges(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ script, heard string }{
		"an edit":             {"echo new >> .dsh/rules/a.md", "WRITE p1/a.md, WRITE rendered.md"},
		"a new rule":          {"echo new > .dsh/rules/b.md", "CREATE p2/b.md, WRITE p2/b.md"},
		"a removal":           {"rm .dsh/rules/a.md", "REMOVE p1/a.md"},
		"a command's move":    {"rulesfs move a.md p0", "REMOVE p1/a.md, CREATE p0/a.md"},
		"a save that moves":   {`printf -- '---\npriority: 0\n---\nx' > rules/p1/a.md`, "REMOVE p1/a.md, CREATE p0/a.md"},
		"a move in the mount": {"mv rules/p1/a.md rules/p0/", "RENAME p1/a.md, CREATE p0/a.md, WRITE rendered.md"},
		"a new folder":        {"mkdir .dsh/rules/py; echo new > .dsh/rules/py/b.md", "CREATE p2/py"},
		"a rule in a folder":  {"echo new > .dsh/rules/go/b.md", "CREATE p2/go/b.md"},
		"a pause":             {"rulesfs pause", "CREATE PAUSED, WRITE rendered.md"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := mounted(t, "a.md", at(1, "text"), "go/go.md", "text")
			w := b.watch("rules", "rules/p0", "rules/p1", "rules/p2", "rules/p2/go")
			b.sh(c.script)
			w.await("rules", strings.Split(c.heard, ", ")...)
		})
	}
}

func TestATierThatIsLookedUpAsTheMountStartsRaisesEvents(t *testing.T) {
	t.Parallel()
	b := newBox(t)
	needFUSE(b)
	b.write(rulesDir+"a.md", "text")
	b.start(b.command("rulesfs", "mount", "--foreground"))
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); { // with no pause, to be the first caller
		if _, err := os.Stat(b.path("rules/p0")); err == nil {
			break
		}
	}
	w := b.watch("rules/p0")
	b.sh("rulesfs move a.md p0")
	w.await("rules/p0", "CREATE a.md")
}

func TestWatchersOfAWorkspaceHearOfWhatChangesThere(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", at(1, "text"))
	here := "rules/" + strings.TrimSpace(b.sh("mkdir app; cd app; ls ~/rules/here/ ~/rules/here/ ~/rules/here/ >/dev/null; readlink ~/rules/here"))
	w := b.watch(here, here+"/p0", here+"/p1", here+"/p2")
	b.sh("echo new > rules/p2/b.md")
	w.await(here, "CREATE p2/b.md", "WRITE rendered.md")
	b.sh("rulesfs move --for app a.md p0")
	w.await(here, "REMOVE p1/a.md", "CREATE p0/a.md", "WRITE rendered.md")
}

func TestAWatcherOfThePromptItselfHearsThatItWasReplaced(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "one")
	for _, text := range []string{"two", "three"} {
		w := b.watch(rendered)
		b.write("rules/p2/a.md", text)
		b.has(b.read(rendered), text) // the watched version has no name from here on
		w.await("rules", "WRITE rendered.md")
	}
}

// The notifier's calls would be real ones if the mount took them for a user's.
func TestEventsNeverChangeOrHideARule(t *testing.T) {
	t.Parallel()
	b := mounted(t, "keep.md", "text")
	b.watch("rules/p2")
	for i := range 150 {
		name, text := fmt.Sprintf("%d.md", i%3), fmt.Sprint("version ", i)
		b.replace(rulesDir+name, text)
		time.Sleep(time.Duration(i%7) * 5 * time.Millisecond) // so that announcements fall at all points
		b.equal(b.read("rules/p2/"+name), text)
		b.equal(b.read(rulesDir+name), text)
		b.must(os.Remove(b.path(rulesDir + name)))
		time.Sleep(time.Duration(i%5) * 7 * time.Millisecond)
		b.equal(b.ls("rules/p2"), "keep.md")
	}
	b.equal(b.ls(rulesDir), "keep.md")
	b.fails("ls rules/.rulesfs-notifier", "No such file")
}

// VS Code gives up watching a whole tree if one name that is listed in it cannot be found.
func TestEveryNameThatIsListedIsThere(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "text", "go/b.md", "text")
	b.sh(`mkdir app rules/sessions/s; cd app; for tier in p0 p1 p3; do
		rulesfs move --for . a.md $tier; echo $tier > ~/rules/settings/ignore; echo $tier >> ~/rules/p2/go/b.md
	done`)
	b.sh("find rules/ -printf '%s\\n'")
	b.equal(b.sh("cd app; ls ~/rules/here/history"), "")
}
