package core

import (
	"os"
	"path/filepath"
	"testing"

	"rulesfs/core/disk"
	"rulesfs/core/mounts"
)

var global Target

// A home is a throwaway one, with one rule, a.md, and a mountpoint on which nothing is mounted.
type home struct {
	*Rules
	t          *testing.T
	root, copy string
	stale      []error
}

func newHome(t *testing.T) *home {
	h := &home{t: t, root: disk.Resolve(t.TempDir())}
	for _, name := range []string{"HOME", "XDG_STATE_HOME", "DSH_HOME"} {
		t.Setenv(name, filepath.Join(h.root, name))
	}
	h.write("rules/a.md", "Alpha.")
	rules, err := Open(h.path("rules"), Options{})
	h.must(err)
	h.Rules, rules.StaleCopy = rules, func(err error) { h.stale = append(h.stale, err) }
	dir, _, err := h.SettleMountpoint(h.path("mount"))
	h.must(err)
	h.copy = filepath.Join(dir, mounts.Rendered)
	return h
}

func (h *home) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

func (h *home) path(name string) string { return filepath.Join(h.root, name) }

func (h *home) write(name, text string) {
	h.t.Helper()
	h.must(os.MkdirAll(filepath.Dir(h.path(name)), 0o755))
	h.must(os.WriteFile(h.path(name), []byte(text), 0o644))
}

func (h *home) prompt(view Query) string {
	h.t.Helper()
	text, err := h.Prompt(view)
	h.must(err)
	return text
}

// current returns the global prompt, which the copy must hold.
func (h *home) current() string {
	h.t.Helper()
	copied, err := os.ReadFile(h.copy)
	if text := h.prompt(Query{}); err != nil || string(copied) != text {
		h.t.Fatalf("the copy has %q (%v), and the prompt is %q", copied, err, text)
	}
	return string(copied)
}

func errorOf[T any](_ T, err error) error { return err }

// open does what `rulesfs edit` does before the editor starts.
func (h *home) open(name string) RuleFile {
	h.t.Helper()
	file, err := h.OpenRule(global, name)
	h.must(err)
	return file
}

func (h *home) save(name, text string) error { return errorOf(h.SaveFile(h.open(name), text)) }

// trust approves all that waits in a directory's project.
func trust(rs *Rules, dir string) (Trusted, error) {
	review, err := rs.Review(dir)
	if err != nil {
		return Trusted{}, err
	}
	return rs.Trust(review, false)
}
