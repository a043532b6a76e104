package core

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
)

func TestAMisspeltNameMovesNothing(t *testing.T) {
	h := newHome(t)
	moves, err := h.Move(global, []string{"a.md", "oops.md"}, "p0")
	if !errors.Is(err, fs.ErrNotExist) || len(moves) != 0 || !strings.Contains(h.current(), "[P2] a.md") {
		t.Errorf("got %v, %v, with %q", moves, err, h.current())
	}
}

func TestEnablingGivesARuleItsOwnTierBack(t *testing.T) {
	h := newHome(t)
	h.must(errorOf(h.Move(global, []string{"a.md"}, "p1")))
	h.must(errorOf(h.Move(global, []string{"a.md"}, Disabled)))
	moves, err := h.Move(global, []string{"a.md", "a.md"}, Enabled)
	if err != nil || len(moves) != 1 || moves[0].From.Tier != Disabled || moves[0].To.Tier != "p1" {
		t.Errorf("got %v, %v", moves, err)
	}
}

func TestARenameReplacesNoRule(t *testing.T) {
	h := newHome(t)
	h.write("rules/b.md", "Beta.")
	h.write("rules/c.md", "---\npriority: 0\n---\nGamma.")
	before := h.prompt(Query{})
	for _, taken := range []string{"b.md", "c.md", "../a.md", "a.txt", ""} {
		if _, err := h.Rename(global, "a", taken); err == nil || h.prompt(Query{}) != before {
			t.Errorf("%q gave %v", taken, err)
		}
	}
}
