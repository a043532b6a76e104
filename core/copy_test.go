package core

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"rulesfs/core/importer"
	"rulesfs/core/message"
	"rulesfs/core/mounts"
	"rulesfs/core/store"
)

func TestEachChangeRefreshesTheCopyAndIsOneStepToUndo(t *testing.T) {
	for name, change := range map[string]func(*home) error{
		"add":      func(h *home) error { return errorOf(h.Add(global, "p0", "Beta.")) },
		"add file": func(h *home) error { return errorOf(h.AddFile(global, "", "---\npriority: 1\n---\nBeta.")) },
		"move":     func(h *home) error { return errorOf(h.Move(global, []string{"a.md"}, Disabled)) },
		"remove":   func(h *home) error { return errorOf(h.Remove(global, []string{"a"})) },
		"rename":   func(h *home) error { return errorOf(h.Rename(global, "a", "b")) },
		"save":     func(h *home) error { return h.save("a", "Beta.") },
		"create":   func(h *home) error { return h.save("p0/b.md", "Beta.") },
		"set":      func(h *home) error { return h.Set(nil, "heading", "Mine") },
		"pause":    func(h *home) error { return h.SetPaused(nil, true) },
		"clear":    func(h *home) error { return errorOf(h.Clear(global)) },
		"import": func(h *home) error {
			h.write("notes.md", "# One\n\nFirst.\n\n# Two\n\nSecond.\n")
			return errorOf(h.Import(global, []string{h.path("notes.md")}, importer.Options{Split: true}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			before := h.current()
			if h.must(change(h)); h.current() == before {
				t.Fatal("nothing changed")
			}
			if h.must(errorOf(h.Undo(store.UndoOptions{}))); h.current() != before {
				t.Fatalf("undo left %q", h.current())
			}
			if _, err := h.Undo(store.UndoOptions{}); !errors.Is(err, message.NothingToUndo) {
				t.Errorf("a second undo gave %v", err)
			}
		})
	}
}

func TestAChangeStandsWhenTheCopyCannotFollow(t *testing.T) {
	h := newHome(t)
	h.must(os.Remove(h.copy))
	h.write("mount/rendered.md/in-the-way", "")
	h.must(errorOf(h.Add(global, "", "Beta.")))
	if len(h.stale) != 1 || !strings.Contains(h.prompt(Query{}), "Beta.") {
		t.Errorf("reported %v, with %q", h.stale, h.prompt(Query{}))
	}
}

func TestAnEditByHandMakesTheCopyStale(t *testing.T) {
	h := newHome(t)
	if state := h.MountState(); state.Copy != h.copy || state.Health != mounts.Absent || len(h.MountpointWarnings()) != 0 {
		t.Fatalf("got %+v, %v", state, h.MountpointWarnings())
	}
	h.write("rules/b.md", "Beta.")
	if warnings := h.MountpointWarnings(); len(warnings) != 1 || !strings.Contains(warnings[0].Cause.Error(), "out of date") {
		t.Errorf("got %v", warnings)
	}
}

func TestAProcessThatHoldsTheCopyRefreshesItAsItFollows(t *testing.T) {
	h := newHome(t)
	h.must(h.Rules.WriteP0File(""))
	daemon, err := Open(h.Dir(), Options{Watch: true})
	h.must(err)
	defer daemon.Close()
	h.must(daemon.HoldCopy(filepath.Dir(h.copy)))
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	calls := 0
	daemon.Follow(ctx, func([]Rule) {
		if calls++; calls == 1 {
			h.write("rules/b.md", "---\npriority: 0\n---\nBeta.")
		} else if text, _ := os.ReadFile(h.copy); strings.Contains(string(text), "Beta.") {
			stop()
		} else {
			daemon.news.changed() // the refresh comes after this call
		}
	})
	if p0, _ := os.ReadFile(h.Rules.P0File()); !errors.Is(ctx.Err(), context.Canceled) || !strings.Contains(string(p0), "Beta.") {
		t.Errorf("following ended with %v, and the P0 file has %q", ctx.Err(), p0)
	}
}
