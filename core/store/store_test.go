package store_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
	"rulesfs/core/store"
)

var plain = disk.Attr{Mode: 0o644}

type bench struct {
	*testing.T
	store *store.Store
	dir   store.Dir
}

func newBench(t *testing.T, files fixture.Files) bench {
	return bench{t, store.New(disk.State(fixture.Dir(t, nil))), store.Dir{Scope: disk.GlobalScope, Path: fixture.Dir(t, files)}}
}

func (b bench) files() fixture.Files { return fixture.Read(b, b.dir.Path) }

func (b bench) expect(files fixture.Files) {
	b.Helper()
	fixture.Equal(b, b.files(), files)
}

func (b bench) write(step *store.Step, file, text string) {
	b.Helper()
	fixture.Must(b, b.store.Change(step, func(tx *store.Tx) error { return tx.Write(b.dir, file, text, plain) }))
}

// undo also checks that a dry run changes nothing, and foresees all.
func (b bench) undo() []store.Reverted {
	b.Helper()
	before := b.files()
	foreseen, err := b.store.Undo(store.UndoOptions{DryRun: true})
	fixture.Must(b, err)
	b.expect(before)
	done, err := b.store.Undo(store.UndoOptions{Step: foreseen.Step})
	fixture.Must(b, err)
	fixture.Equal(b, spelled(foreseen.Files), spelled(done.Files))
	return done.Files
}

func spelled(files []store.Reverted) (lines []string) {
	for _, r := range files {
		text := "no file"
		if r.Now != nil {
			text = r.Now.Data
		}
		lines = append(lines, fmt.Sprint(r.File, r.Renamed, text, r.Err))
	}
	return lines
}

func (b bench) history() []string {
	return slices.Sorted(maps.Values(fixture.Read(b, b.store.State.Path(disk.GlobalScope, "history"))))
}

func TestUndoWalksBackThroughRandomChanges(t *testing.T) {
	t.Parallel()
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			b, random := newBench(t, fixture.Files{"0.md": "first"}), rand.New(rand.NewPCG(seed, 0))
			states := []fixture.Files{b.files()}
			for n := range 15 {
				want := maps.Clone(states[n])
				fixture.Must(t, b.store.Change(&store.Step{}, func(tx *store.Tx) (err error) {
					for part := range 1 + random.IntN(3) {
						err = errors.Join(err, b.planAny(tx, random, want, fmt.Sprint("text ", n, part)))
					}
					return errors.Join(err, tx.Write(b.dir, "count.md", strconv.Itoa(n), plain))
				}))
				want["count.md"] = strconv.Itoa(n)
				b.expect(want)
				states = append(states, want)
			}
			for _, earlier := range slices.Backward(states[:len(states)-1]) {
				b.undo()
				b.expect(earlier)
			}
			fixture.Equal(t, len(b.undo()), 0)
		})
	}
}

// planAny plans a write, a removal or a rename, and makes it in the model.
func (b bench) planAny(tx *store.Tx, random *rand.Rand, model fixture.Files, text string) error {
	file, other := fmt.Sprint(random.IntN(3), ".md"), fmt.Sprint(random.IntN(3), ".md")
	old, exists := model[file]
	switch kind := random.IntN(3); {
	case exists && kind == 0:
		delete(model, file)
		return tx.Remove(b.dir, file)
	case exists && kind == 1 && file != other:
		delete(model, file)
		model[other] = old
		return tx.Rename(b.dir, file, other)
	}
	model[file] = text
	return tx.Write(b.dir, file, text, plain)
}

// It takes over every disk write of the process, so it is not parallel.
func TestAChangeOfEveryPartIsTakenBackWhicheverWriteFails(t *testing.T) {
	before := fixture.Files{
		"a.md": "a", "b.md": "b", "c.md": "c", "d.md": "d", "target": "t", "linked.md": "-> target", "link.md": "-> target", "old/e.md": "e",
	}
	for nth := 0; ; nth++ {
		b, n, announced := newBench(t, before), 0, false
		fixture.Must(t, b.store.State.Create())
		stop := disk.Intercept(func(string) error {
			if n++; n-1 == nth {
				return syscall.EIO
			}
			return nil
		})
		err := b.store.Change(&store.Step{}, func(tx *store.Tx) error {
			tx.Then(func() { announced = true })
			return errors.Join(tx.Write(b.dir, "a.md", "new", plain), tx.Write(b.dir, "new.md", "new", plain), tx.Write(b.dir, "linked.md", "new", plain),
				tx.Rename(b.dir, "b.md", "c.md"), tx.Remove(b.dir, "link.md"), tx.Link(b.dir, "d.md", "elsewhere"),
				tx.Write(b.dir, "old/e.md", "new", plain), tx.Rename(b.dir, "old", "young"))
		})
		stop()
		if fixture.Equal(t, announced, err == nil); err == nil {
			b.expect(fixture.Files{"a.md": "new", "new.md": "new", "c.md": "b", "d.md": "-> elsewhere", "target": "new", "linked.md": "-> target", "young/e.md": "new"})
		} else {
			fixture.Fails(t, err, syscall.EIO)
			b.expect(before)
		}
		fixture.Equal(t, len(b.undo()) > 0, err == nil)
		if b.expect(before); n <= nth {
			return
		}
	}
}

func TestAPlanThatFailsTouchesNothing(t *testing.T) {
	t.Parallel()
	b := newBench(t, fixture.Files{"a.md": "old"})
	fixture.Fails(t, b.store.Change(&store.Step{}, func(tx *store.Tx) error {
		return errors.Join(tx.Write(b.dir, "a.md", "new", plain), tx.Remove(b.dir, "missing.md"))
	}), fs.ErrNotExist)
	b.expect(fixture.Files{"a.md": "old"})
	fixture.Equal(t, b.history(), nil)
}

func TestAWriteKeepsTheModeAndTheOldText(t *testing.T) {
	t.Parallel()
	b := newBench(t, fixture.Files{"a.md": "old"})
	path := filepath.Join(b.dir.Path, "a.md")
	fixture.Must(t, os.Chmod(path, 0o600))
	b.write(&store.Step{}, "a.md", "new")
	b.write(&store.Step{}, "a.md", "new")
	fixture.Equal(t, disk.Read(path, nil).Mode, 0o600)
	fixture.Equal(t, b.history(), []string{"old"})
}

func TestAStepEndsAtASecondWriteOfAFileOrAtAnotherStep(t *testing.T) {
	t.Parallel()
	b, step := newBench(t, nil), &store.Step{}
	b.write(step, "a.md", "1")
	b.write(step, "b.md", "1")
	b.write(step, "a.md", "2")
	b.write(&store.Step{}, "c.md", "1")
	b.write(step, "d.md", "1")
	for _, want := range []fixture.Files{{"a.md": "2", "b.md": "1", "c.md": "1"}, {"a.md": "2", "b.md": "1"}, {"a.md": "1", "b.md": "1"}, {}} {
		b.undo()
		b.expect(want)
	}
}

func TestAnAmendmentIsPartOfItsWrite(t *testing.T) {
	t.Parallel()
	b, step := newBench(t, fixture.Files{"a.md": "old"}), &store.Step{}
	b.write(step, "a.md", "half")
	fixture.Must(t, b.store.Change(step, func(tx *store.Tx) error { return tx.Amend(b.dir, "a.md", "whole", plain) }))
	fixture.Equal(t, b.history(), []string{"old"})
	b.undo()
	b.expect(fixture.Files{"a.md": "old"})
}

func TestUndoLeavesWhatOthersChangedSince(t *testing.T) {
	t.Parallel()
	b, step := newBench(t, fixture.Files{"a.md": "old", "b.md": "old"}), &store.Step{}
	b.write(step, "a.md", "new")
	b.write(step, "b.md", "new")
	fixture.Write(t, b.dir.Path, fixture.Files{"a.md": "theirs"})
	done := b.undo()
	b.expect(fixture.Files{"a.md": "theirs", "b.md": "old"})
	fixture.Has(t, fmt.Sprint(done[0].Err), "changed by other means")
	fixture.Equal(t, done[1].Now.Data, "old")
}

func TestADryRunSeesIntoAFolderThatItWouldRenameBack(t *testing.T) {
	t.Parallel()
	b := newBench(t, fixture.Files{"py/a.md": "old"})
	fixture.Must(t, b.store.Change(&store.Step{}, func(tx *store.Tx) error {
		return errors.Join(tx.Write(b.dir, "py/a.md", "new", plain), tx.Rename(b.dir, "py", "python"))
	}))
	b.expect(fixture.Files{"python/a.md": "new"})
	fixture.Equal(t, len(b.undo()), 2)
	b.expect(fixture.Files{"py/a.md": "old"})
}

func TestUndoDoesNotMakeAVanishedDirectoryAgain(t *testing.T) {
	t.Parallel()
	b := newBench(t, fixture.Files{"a.md": "old"})
	fixture.Must(t, b.store.Change(&store.Step{}, func(tx *store.Tx) error { return tx.Remove(b.dir, "a.md") }))
	fixture.Must(t, os.Remove(b.dir.Path))
	_, err := b.store.Undo(store.UndoOptions{})
	fixture.Has(t, fmt.Sprint(err), "has vanished")
	fixture.Must(t, os.Mkdir(b.dir.Path, 0o755))
	b.undo()
	b.expect(fixture.Files{"a.md": "old"})
}

func TestATornRecordCostsNoOtherStep(t *testing.T) {
	t.Parallel()
	b := newBench(t, fixture.Files{"a.md": "1"})
	b.write(&store.Step{}, "a.md", "2")
	fixture.Must(t, disk.Append(b.store.State.Path("undo.jsonl"), "\n{\"step\":\"to"))
	b.write(&store.Step{}, "a.md", "3")
	b.undo()
	b.undo()
	b.expect(fixture.Files{"a.md": "1"})
}

func TestStoresThatShareTheirStateLoseNoUpdate(t *testing.T) {
	t.Parallel()
	b := newBench(t, fixture.Files{"a.md": ""})
	var writers sync.WaitGroup
	for range 4 {
		own := store.New(b.store.State)
		writers.Go(func() {
			for range 10 {
				if err := own.Change(&store.Step{}, func(tx *store.Tx) error {
					return tx.Write(b.dir, "a.md", tx.Look(b.dir, "a.md").Data+"x", plain)
				}); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	fixture.Equal(t, len(b.files()["a.md"]), 40)
}

func TestAWriterOutwaitsALongChange(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		state, start := disk.State(t.TempDir()), time.Now()
		long := func(*store.Tx) error {
			time.Sleep(time.Minute)
			return fs.ErrClosed
		}
		go func() { _ = store.New(state).Change(&store.Step{}, long) }()
		synctest.Wait()
		fixture.Must(t, store.New(state).Locked(func() error { return nil }))
		fixture.Equal(t, time.Since(start).Round(time.Second), time.Minute)
	})
}

func TestAWriterGivesUpOnAHolderThatWasStopped(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		state, nothing := disk.State(t.TempDir()), func() error { return nil }
		resume, err := state.Lock("lock", time.Second) // with no heartbeat
		fixture.Must(t, err)
		fixture.Must(t, os.Chtimes(state.Path("lock"), time.Time{}, time.Now()))
		fixture.Fails(t, store.New(state).Locked(nothing), context.DeadlineExceeded)

		resume()
		fixture.Must(t, store.New(state).Locked(nothing)) // so giving up has left the queue
	})
}

const inP1, inP2 = "---\npriority: 1\n---\ntext\n", "---\npriority: 2\n---\ntext\n"

func (b bench) retier() error {
	return b.store.Change(&store.Step{}, func(tx *store.Tx) error { return tx.Retier(b.dir, "a.md", inP2) })
}

func TestAMovesOldVersionIsLikeAnyOther(t *testing.T) {
	t.Parallel()
	for _, hasSecondName := range []bool{false, true} {
		b, start := newBench(t, fixture.Files{"a.md": inP1}), time.Now().Add(-time.Second)
		path, second := filepath.Join(b.dir.Path, "a.md"), filepath.Join(t.TempDir(), "second")
		fixture.Must(t, os.Chtimes(path, time.Time{}, time.Unix(1, 0)))
		if hasSecondName {
			fixture.Must(t, os.Link(path, second))
		}
		fixture.Must(t, b.retier())
		fixture.Must(t, os.WriteFile(second, []byte("changed through the other name"), 0o644))

		kept := b.store.History
		version := disk.Read(kept.Path(disk.GlobalScope, "a.md", kept.Versions(disk.GlobalScope, "a.md")[0]), nil)
		fixture.Equal(t, []any{version.Data, version.Mode, version.ModTime.After(start)}, []any{inP1, fs.FileMode(0o600), true})
		b.undo()
		b.expect(fixture.Files{"a.md": inP1})
		fixture.Equal(t, b.history(), []string{inP1, inP2})
	}
}

func TestAProgramThatHasARuleOpenAcrossAMoveCannotChangeItsHistory(t *testing.T) {
	t.Parallel()
	b := newBench(t, fixture.Files{"a.md": inP1})
	open, err := os.OpenFile(filepath.Join(b.dir.Path, "a.md"), os.O_WRONLY|os.O_APPEND, 0)
	fixture.Must(t, err)
	fixture.Must(t, b.retier())
	_, err = open.WriteString("more\n")
	fixture.Must(t, errors.Join(err, open.Close()))
	fixture.Equal(t, b.history(), []string{inP1})
}

func TestAMoveLeavesARulesOtherNamesAlone(t *testing.T) {
	t.Parallel()
	b := newBench(t, fixture.Files{"a.md": inP1})
	fixture.Must(t, os.Link(filepath.Join(b.dir.Path, "a.md"), filepath.Join(b.dir.Path, "backup")))
	fixture.Must(t, b.retier())
	b.expect(fixture.Files{"a.md": inP2, "backup": inP1})
}

func TestAMoveNeverWritesItsDigitIntoAnotherText(t *testing.T) {
	t.Parallel()
	b := newBench(t, fixture.Files{"a.md": inP1})
	fixture.Must(t, b.store.Change(&store.Step{}, func(tx *store.Tx) error {
		return errors.Join(tx.Retier(b.dir, "a.md", inP2), os.WriteFile(filepath.Join(b.dir.Path, "a.md"), []byte("a text from outside, as long"), 0o644))
	}))
	b.expect(fixture.Files{"a.md": inP2})
}

// It takes over every disk write of the process, so it is not parallel.
func TestAMoveIsWholeAndTiesNoVersionToTheRuleWhereverItStops(t *testing.T) {
	for failing := 0; ; failing++ {
		b, calls := newBench(t, fixture.Files{"a.md": inP1}), 0
		fixture.Must(t, b.store.State.Create())
		stop := disk.Intercept(func(string) error {
			fixture.Equal(t, disk.Read(filepath.Join(b.dir.Path, "a.md"), nil).Shared(), false) // as a crash would leave it
			if calls++; calls == failing+1 {
				return syscall.EIO
			}
			return nil
		})
		err := b.retier()
		stop()
		if err == nil {
			b.expect(fixture.Files{"a.md": inP2})
			return
		}
		b.expect(fixture.Files{"a.md": inP1})
	}
}

// It takes over every disk write of the process, so it is not parallel.
func TestAWatcherThatLooksDuringAMoveKeepsNoSecondVersion(t *testing.T) {
	b := newBench(t, fixture.Files{"a.md": inP1})
	time.Sleep(20 * time.Millisecond) // for the filesystem's clock to tick
	var seen *disk.File
	stop := disk.Intercept(func(string) error {
		if f := disk.Read(filepath.Join(b.dir.Path, "a.md"), nil); f.Data == inP1 {
			seen = f
		}
		return nil
	})
	err := b.retier()
	stop()
	fixture.Must(t, err)
	_, err = b.store.History.Keep(disk.GlobalScope, "a.md", seen.Data, seen.Changed(), store.Plain, false)
	fixture.Must(t, err)
	fixture.Equal(t, b.history(), []string{inP1})
}
