package core_test

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
	"rulesfs/core/message"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

func TestErrorsHaveTheirKinds(t *testing.T) {
	s, step := newDaemonSite(t, fixture.Files{"a.md": fixture.Rule(1, "a"), "b.md": fixture.Rule(1, "b")}), &store.Step{}
	before := s.files()
	for what, call := range map[string]struct{ got, want error }{
		"another tier":   {takeAway(step, s.at("p2/a.md"), save.Removal{}), fs.ErrNotExist},
		"a taken name":   {s.at("p1/a.md").MoveTo(step, s.at("p0/b.md")), fs.ErrExist},
		"no such tier":   {s.at("p1/a.md").MoveTo(step, s.at("p9/a.md")), fs.ErrInvalid},
		"a way out":      {s.at("p1/a.md").MoveTo(step, s.at("p1/../a.md")), fs.ErrInvalid},
		"a bad setting":  {s.rules.Set(step, "budget", "1"), fs.ErrInvalid},
		"past the limit": {saveText(step, s.at("p1/a.md"), strings.Repeat("x", disk.MaxFile+1)), message.TooLarge},
	} {
		t.Log(what)
		fixture.Fails(t, call.got, call.want)
	}
	fixture.Equal(t, s.files(), before)
}

// It counts for the whole process, so it is not parallel.
func TestClosedRulesLeaveNoDescriptorOrGoroutine(t *testing.T) {
	use := func(t *testing.T) {
		s, step := newSite(t, core.Options{Watch: true}, fixture.Files{"a.md": "a", "b.md": "b", "go/c.md": "c"}), &store.Step{}
		open, err := openToWrite(step, s.at("p2/a.md"))
		fixture.Must(t, err)
		fixture.Must(t, errors.Join(open.Append([]byte("never closed")), saveText(step, s.at("p0/new.md"), "new"), takeAway(step, s.at("p2/b.md"), save.Removal{SetAside: true})))
		s.rules.Close()
		fixture.Equal(t, slices.Sorted(maps.Keys(s.files())), []string{"a.md", "go/c.md", "new.md"})
	}
	count := func() (descriptors, goroutines int) {
		open, _ := os.ReadDir("/dev/fd")
		return len(open), runtime.NumGoroutine()
	}
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // it would close what was leaked
	t.Run("first", use)                              // the runtime opens its poller now
	descriptors, goroutines := count()
	t.Run("second", use)
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		d, g := count()
		if d <= descriptors && g <= goroutines {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("descriptors went from %d to %d, and goroutines from %d to %d", descriptors, d, goroutines, g)
		}
	}
}
