package save_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
	"rulesfs/core/rule"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

func TestFolderOrText(t *testing.T) {
	t.Parallel()
	removed := func(b setup) { fixture.Must(b, b.saves.TakeAway(b.step, b.in(1), save.Removal{})) }
	setAside := func(b setup) { fixture.Must(b, b.saves.TakeAway(b.step, b.in(1), save.Removal{SetAside: true})) }
	movedHere := func(b setup) { fixture.Must(b, b.move(1, 0)) }
	movedOutside := func(b setup) { fixture.Write(b, b.rules.Dir, fixture.Files{"a.md": fixture.Rule(0, "old")}) }
	for name, c := range map[string]struct {
		before, during      func(setup)
		text, want, remarks string
	}{
		"no priority line keeps the tier":            {text: "new", want: "p1 new"},
		"the text moves a rule, and that is noted":   {text: fixture.Rule(3, "new"), want: "p3 new", remarks: "moved from p1/ to p3/"},
		"the folder decides for a new name":          {before: removed, text: fixture.Rule(3, "new"), want: "p1 new"},
		"a demotion by the folder is noted":          {before: removed, text: fixture.Rule(0, "new"), want: "p1 new", remarks: "its text said p0"},
		"an editor's backup makes no new name":       {before: setAside, text: fixture.Rule(0, "new"), want: "p0 new", remarks: "moved from p1/ to p0/"},
		"a stale line does not undo a move":          {during: movedHere, text: fixture.Rule(1, "new"), want: "p0 new"},
		"a stale line does not undo an outside move": {during: movedOutside, text: fixture.Rule(1, "new"), want: "p0 new"},
	} {
		t.Run(name, func(t *testing.T) {
			withSetup(t, oldRule(), func(b setup) {
				if c.before != nil {
					c.before(b)
				}
				d := b.rewrite(c.text)
				if c.during != nil {
					c.during(b)
				}
				fixture.Must(b, d.Close())
				b.expect(c.want)
				fixture.Has(b, b.noted(), c.remarks)
				fixture.Equal(b, b.noted() == "", c.remarks == "")
			})
		})
	}
}

func TestANameThatReturnsWasNeverAway(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(setup) error{
		"removed":   func(b setup) error { return b.saves.TakeAway(b.step, b.in(1), save.Removal{}) },
		"set aside": func(b setup) error { return b.saves.TakeAway(b.step, b.in(1), save.Removal{SetAside: true}) },
	} {
		run := func(what string, test func(setup)) {
			t.Run(name+", "+what, func(t *testing.T) {
				withSetup(t, oldRule(), func(b setup) {
					fixture.Must(b, leave(b))
					_, err := b.saves.Stat(b.in(1))
					fixture.Fails(b, err, fs.ErrNotExist)
					test(b)
				})
			})
		}
		run("and written again", func(b setup) {
			read := make(chan string, 1)
			go func() { read <- b.inForce() }()
			synctest.Wait()
			d := b.rewrite("new")
			fixture.Equal(b, <-read, "p1 old")
			time.Sleep(time.Minute)
			b.expect("p1 old")
			fixture.Must(b, d.Close())
			b.expect("p1 new")
			_, err := b.store.Undo(store.UndoOptions{})
			fixture.Must(b, err)
			b.expect("p1 old")
		})
		run("and its writer killed", func(b setup) {
			d := b.rewrite("half")
			fixture.Must(b, errors.Join(d.CloseDescriptor(save.Killed), d.Close()))
			fixture.Equal(b, fixture.Read(b, b.rules.Dir), oldRule())
			fixture.Has(b, b.history(), "half")
			fixture.Has(b, b.noted(), "killed")
		})
		run("for good", func(b setup) {
			b.expect("none")
			synctest.Wait()
			fixture.Equal(b, fixture.Read(b, b.rules.Dir), fixture.Files{})
			fixture.Has(b, b.history(), "old")
		})
		run("and the directory with it", func(b setup) {
			fixture.Must(b, os.RemoveAll(b.rules.Dir))
			_, err := b.saves.Edit(b.step, b.in(1), disk.Attr{Mode: 0o644})
			fixture.Fails(b, err, fs.ErrNotExist)
			_, err = os.Stat(b.rules.Dir)
			fixture.Fails(b, err, fs.ErrNotExist) // made again, it would say that all other rules are gone
		})
	}
}

func TestASlowToolKeepsItsRuleInForceButNotForLong(t *testing.T) {
	t.Parallel()
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		backup       bool
		delay, limit time.Duration
	}{
		"a removal":                   {limit: 250 * ms},
		"a removal on a busy machine": {delay: 400 * ms, limit: 650 * ms},
		"a removal that never runs":   {delay: time.Hour, limit: 1000 * ms},
		"a backup":                    {backup: true, limit: 1500 * ms},
		"a backup on a busy machine":  {backup: true, delay: 2000 * ms, limit: 3500 * ms},
		"a backup that never runs":    {backup: true, delay: time.Hour, limit: 6000 * ms},
	} {
		for pause, want := range map[time.Duration]string{c.limit - ms: "p1 old", c.limit + ms: "none"} {
			t.Run(name+", "+want, func(t *testing.T) {
				withSetup(t, oldRule(), func(b setup) {
					fixture.Must(b, b.saves.TakeAway(b.step, b.in(1), save.Removal{
						SetAside: c.backup,
						Editing:  func() bool { return c.backup },
						Delay:    func() time.Duration { return c.delay },
					}))
					read := make(chan string, 1)
					go func() { read <- b.inForce() }()
					time.Sleep(pause)
					d := b.rewrite("new")
					fixture.Equal(b, <-read, want)
					fixture.Must(b, d.Close())
					b.expect("p1 new")
				})
			})
		}
	}
}

func TestAReaderWaitsForAnUncertainCloseButNotForLong(t *testing.T) {
	withSetup(t, oldRule(), func(b setup) {
		d, start := b.rewrite("new"), time.Now()
		fixture.Must(b, d.CloseDescriptor(save.Uncertain))
		b.expect("p1 old")
		fixture.Equal(b, time.Since(start), time.Second)

		fixture.Must(b, d.CloseDescriptor(save.Uncertain))
		time.AfterFunc(time.Millisecond, func() { _ = d.Close() })
		b.expect("p1 new")
	})
}

func TestAWritePastTheLimitSpoilsTheWholeSave(t *testing.T) {
	withSetup(t, oldRule(), func(b setup) {
		d := b.rewrite("the start")
		fixture.Fails(b, write(d, "x", disk.MaxFile), disk.ErrTooLarge)
		fixture.Fails(b, d.Append([]byte("the end")), disk.ErrTooLarge)
		fixture.Fails(b, d.Sync(), disk.ErrTooLarge)
		_ = d.Close()
		b.expect("p1 old")
	})
}

func TestAWriteAfterCloseIsRefused(t *testing.T) {
	withSetup(t, oldRule(), func(b setup) {
		d := b.rewrite("unsaved")
		b.saves.Close()
		fixture.Fails(b, d.Append([]byte("late")), fs.ErrClosed)
		b.expect("p1 old")
		fixture.Has(b, b.history(), "unsaved")
	})
}

func TestASaveOverAnOutsideEditSaysSo(t *testing.T) {
	withSetup(t, oldRule(), func(b setup) {
		d := b.rewrite("mine")
		fixture.Write(b, b.rules.Dir, fixture.Files{"a.md": fixture.Rule(1, "theirs")})
		fixture.Must(b, d.Close())
		b.expect("p1 mine")
		fixture.Has(b, b.history(), "theirs")
		fixture.Has(b, b.noted(), "changed from outside")
	})
}

func TestASaveDoesNotEnableARuleThatWasDisabledFromOutside(t *testing.T) {
	withSetup(t, oldRule(), func(b setup) {
		d, file := b.rewrite("new"), filepath.Join(b.rules.Dir, "a.md")
		fixture.Must(b, os.Rename(file, file+rule.DisabledSuffix))
		fixture.Fails(b, d.Close(), fs.ErrExist)
		fixture.Equal(b, fixture.Read(b, b.rules.Dir), fixture.Files{"a.md.disabled": fixture.Rule(1, "old")})
		fixture.Has(b, b.history(), "new")
	})
}

func TestANameCannotBeInTwoTiers(t *testing.T) {
	withSetup(t, oldRule(), func(b setup) {
		_, err := b.saves.Edit(b.step, b.in(2), disk.Attr{Mode: 0o644})
		fixture.Fails(b, err, save.ErrTaken)
	})
}

func TestAReadOnlyRuleIsRefusedAtOpen(t *testing.T) {
	withSetup(t, oldRule(), func(b setup) {
		fixture.Must(b, os.Chmod(filepath.Join(b.rules.Dir, "a.md"), 0o444))
		_, err := b.saves.Edit(b.step, b.in(1), disk.Attr{})
		fixture.Fails(b, err, fs.ErrPermission)
	})
}

func TestABareTruncationIsTheStartOfAnotherWritersSave(t *testing.T) {
	withSetup(t, oldRule(), func(b setup) {
		writer, truncator := b.open(1), b.open(1)
		fixture.Must(b, errors.Join(truncator.Truncate(0), truncator.Close()))
		b.expect("p1 old")
		fixture.Must(b, errors.Join(write(writer, "new", 0), writer.Close()))
		b.expect("p1 new")
	})
}

func TestARuleThatStaysUnsavedIsNamed(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{"with a new text": "new", "emptied": ""} {
		t.Run(name, func(t *testing.T) {
			withSetup(t, oldRule(), func(b setup) {
				d := b.rewrite(text)
				fixture.Equal(b, b.saves.Unfinished(b.rules, time.Second), nil)
				time.Sleep(time.Minute)
				b.expect("p1 old")
				fixture.Equal(b, b.saves.Unfinished(b.rules, time.Second), []rule.Name{"a.md"})
				fixture.Must(b, d.Close())
				fixture.Equal(b, b.saves.Unfinished(b.rules, time.Second), nil)
			})
		})
	}
}
