package core_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// These tests take over every disk write of the process, so none is parallel.

// everyChange has one of each kind. Each makes its preparations, and returns the call that makes the change.
var everyChange = map[string]func(site) func(*store.Step) error{
	"save":            saving("p1/a.md"),
	"create":          saving("p1/new.md"),
	"retier":          moving("p0/a.md"),
	"rename":          moving("p0/new.md"),
	"disable":         moving("disabled/a.md"),
	"move over":       moving("p2/b.md"),
	"move to session": moving("sessions/s/p0/a.md"),
	"remove": func(s site) func(*store.Step) error {
		return func(step *store.Step) error { return takeAway(step, s.at("p1/a.md"), save.Removal{}) }
	},
	"replace": func(s site) func(*store.Step) error {
		return func(step *store.Step) error {
			saves, at := s.at("p1/a.md").Saves()
			d, err := saves.Replace(step, at, []byte("new text\n"), disk.Attr{Mode: 0o644})
			if err != nil {
				return err
			}
			return d.Close()
		}
	},
	"move a folder": func(s site) func(*store.Step) error {
		fixture.Write(s, s.rules.Dir(), fixture.Files{"go/c.md": fixture.Rule(3, "text of c"), "go/d.md": fixture.Rule(3, "text of d")})
		from, to := core.Folder{Scope: s.rules.Global(), Tier: "p3", Name: "go"}, core.Folder{Scope: s.rules.Global(), Tier: "p0", Name: "golang"}
		return func(step *store.Step) error { return from.MoveTo(step, to) }
	},
	"setting": func(s site) func(*store.Step) error {
		return func(step *store.Step) error { return s.rules.Set(step, "heading", "New heading") }
	},
	"undo": func(s site) func(*store.Step) error {
		step := &store.Step{}
		fixture.Must(s, saveText(step, s.at("p1/a.md"), "second text of a\n"))
		fixture.Must(s, saveText(step, s.at("p2/b.md"), "second text of b\n"))
		return func(*store.Step) error {
			_, err := s.rules.Undo(store.UndoOptions{})
			return err
		}
	},
}

func saving(path string) func(site) func(*store.Step) error {
	return func(s site) func(*store.Step) error {
		return func(step *store.Step) error { return saveText(step, s.at(path), "new text\n") }
	}
}

func moving(to string) func(site) func(*store.Step) error {
	return func(s site) func(*store.Step) error {
		return func(step *store.Step) error { return s.at("p1/a.md").MoveTo(step, s.at(to)) }
	}
}

// A trial is one change to two rules and a session, on a disk that the test controls.
type trial struct {
	site
	change func(*store.Step) error
}

// An outcome is all that a user can see of a trial.
type outcome struct {
	prompt string
	files  fixture.Files
}

// try runs f on a fresh trial, under a fake clock that only waiting advances.
func try(t *testing.T, kind string, f func(trial)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, core.Options{}, fixture.Files{"a.md": fixture.Rule(1, "text of a"), "b.md": fixture.Rule(2, "text of b")})
		_, err := s.rules.JoinSession("s", "", "")
		fixture.Must(t, err)
		f(trial{s, everyChange[kind](s)})
	})
}

// run makes the change. Before its nth write, counting from 0, it calls before.
func (r trial) run(before func(n int, call string) error) (writes int, err error) {
	var count atomic.Int64
	defer disk.Intercept(func(call string) error { return before(int(count.Add(1)-1), call) })()
	err = r.change(&store.Step{})
	return int(count.Load()), err
}

func (r trial) text() string {
	scope := r.session("s")
	return strings.NewReplacer(disk.Display(scope.Dir()), "SESSION", disk.Display(r.rules.Dir()), "RULES").Replace(r.prompt(scope))
}

func (r trial) outcome() outcome {
	files := r.files()
	for name, text := range fixture.Read(r, r.session("s").Dir()) {
		files["session/"+name] = text
	}
	return outcome{r.text(), files}
}

func (o outcome) is(other outcome) bool {
	return o.prompt == other.prompt && maps.Equal(o.files, other.files)
}

// forEachWrite runs f on a fresh trial for each write that each kind of change makes on a good disk.
func forEachWrite(t *testing.T, f func(r trial, nth int, old, wanted outcome)) {
	if inMemory, err := os.MkdirTemp("/dev/shm", "rulesfs-"); err == nil { // hundreds of trials need not wait for a real disk
		t.Cleanup(func() { _ = os.RemoveAll(inMemory) })
		t.Setenv("TMPDIR", inMemory)
		t.Setenv("XDG_STATE_HOME", inMemory)
	}
	for _, kind := range slices.Sorted(maps.Keys(everyChange)) {
		t.Run(kind, func(t *testing.T) {
			var old, wanted outcome
			var writes int
			try(t, kind, func(r trial) {
				var err error
				old = r.outcome()
				writes, err = r.run(func(int, string) error { return nil })
				fixture.Must(r, err)
				if wanted = r.outcome(); writes < 3 || wanted.prompt == old.prompt {
					r.Fatalf("the change made %d writes, and left the prompt %q", writes, wanted.prompt)
				}
			})
			for nth := range writes {
				try(t, kind, func(r trial) { f(r, nth, old, wanted) })
			}
		})
	}
}

func TestAChangeIsWholeOrUnmadeWhicheverWriteFails(t *testing.T) {
	forEachWrite(t, func(r trial, nth int, old, wanted outcome) {
		_, err := r.run(func(n int, _ string) error {
			if n == nth {
				return syscall.EIO
			}
			return nil
		})
		forgetsLate := strings.HasSuffix(r.Name(), "undo") // the journal is written last, and that may fail alone
		switch got := r.outcome(); {
		case err != nil && !errors.Is(err, syscall.EIO):
			r.Fatalf("write %d failed, and the error hides the cause: %v", nth, err)
		case got.is(wanted) && (err == nil || forgetsLate):
		case got.is(old) && err != nil:
			fixture.Must(r, r.change(&store.Step{}))
			fixture.Equal(r, r.outcome(), wanted)
		default:
			r.Fatalf("write %d failed; the change gave %v, and left %q", nth, err, got)
		}
	})
}

// A disk that stays bad also refuses what would take the change back.
func TestNoRuleIsLostToADiskThatStaysBad(t *testing.T) {
	for name, fails := range map[string][]string{"full": {"write", "mkdir"}, "no fsync": {"fsync"}, "dead": {"write", "mkdir", "fsync", "rename", "remove"}} {
		t.Run(name, func(t *testing.T) {
			forEachWrite(t, func(r trial, nth int, old, wanted outcome) {
				_, err := r.run(func(n int, call string) error {
					if n == nth || n > nth && slices.Contains(fails, call) {
						return syscall.ENOSPC
					}
					return nil
				})
				r.checkAfterBadDisk(fmt.Sprintf("from write %d on, which gave %v", nth, err), err, old, wanted)
			})
		})
	}
}

func (r trial) checkAfterBadDisk(when string, err error, old, wanted outcome) {
	got := r.outcome()
	if err == nil && !got.is(wanted) {
		r.Fatalf("%s: got %q", when, got)
	}
	for _, text := range []string{"text of a", "text of b", "text of c", "text of d"} {
		if strings.Contains(old.prompt, text) && strings.Contains(wanted.prompt, text) && !strings.Contains(got.prompt, text) {
			r.Fatalf("%s: %q has left the prompt: %q", when, text, got)
		}
	}
	// Once the disk is good again, undo finishes what could not be taken back.
	switch undoing := strings.HasSuffix(r.Name(), "undo"); {
	case got.is(old):
	case undoing && got.is(wanted):
	case undoing:
		fixture.Must(r, r.change(nil))
		fixture.Equal(r, r.outcome(), wanted)
	default:
		if _, err := r.rules.Undo(store.UndoOptions{}); err != nil || !r.outcome().is(old) {
			r.Fatalf("%s: undo gave %v, and left %q", when, err, r.outcome())
		}
	}
}

func TestReadersGetAWholePromptWhicheverWriteStalls(t *testing.T) {
	forEachWrite(t, func(r trial, nth int, old, wanted outcome) {
		stalled, resume, done := make(chan string), make(chan struct{}), make(chan error)
		go func() {
			_, err := r.run(func(n int, call string) error {
				if n == nth {
					stalled <- call
					<-resume
				}
				return nil
			})
			done <- err
		}()
		call := <-stalled
		time.Sleep(time.Nanosecond) // the reader comes after, not with, what the writer has done
		start := time.Now()
		got := r.text()
		waited := time.Since(start)
		close(resume)
		fixture.Must(r, <-done)

		// Only the instant in which names are switched holds readers back, and for a bounded time.
		if call == "fsync" && waited > 0 || waited > 2*time.Second {
			r.Fatalf("a reader waited %v for write %d, a %s", waited, nth, call)
		}
		if waited == 0 && got != old.prompt && got != wanted.prompt {
			r.Fatalf("while write %d stalled, a reader got %q", nth, got)
		}
		fixture.Has(r, got, "text of")
		fixture.Equal(r, r.outcome(), wanted)
	})
}

func TestADaemonServesOutsideEditsWhileItsDiskStalls(t *testing.T) {
	s := newSite(t, core.Options{Watch: true}, fixture.Files{"a.md": fixture.Rule(1, "old a"), "b.md": "old b"})
	stalled, resume, done := make(chan struct{}, 100), make(chan struct{}), make(chan error)
	defer disk.Intercept(func(call string) error {
		if call == "fsync" {
			stalled <- struct{}{}
		}
		if len(stalled) > 0 || call == "fsync" {
			<-resume
		}
		return nil
	})()
	go func() { done <- saveText(&store.Step{}, s.at("p1/a.md"), "new a") }()
	stalled <- <-stalled // from now on every write stalls

	fixture.Must(t, os.WriteFile(filepath.Join(s.rules.Dir(), "b.md"), []byte("new b"), 0o644))
	prompt, listed := s.prompt(s.rules.Global()), s.rules.Global().List("p1")
	s.warnings()
	close(resume)
	fixture.Must(t, <-done)
	fixture.Has(t, prompt, "old a")
	fixture.Has(t, prompt, "new b")
	fixture.Equal(t, listed, []string{"a.md"})
	fixture.Has(t, s.prompt(s.rules.Global()), "new a")
}

// Else a command could exit with a removal still logged as under way, and readers would wait it out.
func TestCloseWaitsForTheLastWriteOfARemoval(t *testing.T) {
	try(t, "remove", func(r trial) {
		fixture.Must(r, r.change(&store.Step{}))
		var written atomic.Bool
		defer disk.Intercept(func(string) error {
			time.Sleep(time.Minute)
			written.Store(true)
			return nil
		})()
		time.Sleep(time.Second)
		r.rules.Close()
		closedEarly := !written.Load()
		time.Sleep(time.Hour)
		fixture.Equal(r, closedEarly, false)
	})
}
