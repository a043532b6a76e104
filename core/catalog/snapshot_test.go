package catalog_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
	"rulesfs/core/rule"
	"rulesfs/core/settings"
)

type bench struct {
	*testing.T
	rules  *catalog.Catalog
	events []string
}

func newBench(t *testing.T, files fixture.Files) *bench {
	t.Parallel()
	b := &bench{T: t}
	b.rules = catalog.New(catalog.Config{
		Kind: rule.Global, Dir: fixture.Dir(t, files), InUse: true,
		OnOutside: func(_ *catalog.Catalog, before, after catalog.Entry) {
			b.events = append(b.events, describe(before.Rule)+" -> "+describe(after.Rule))
		},
	})
	fixture.Must(t, b.rules.Sync().Err)
	return b
}

func (b *bench) write(file, text string) { fixture.Write(b, b.rules.Dir, fixture.Files{file: text}) }
func (b *bench) remove(file string)      { fixture.Must(b, os.RemoveAll(filepath.Join(b.rules.Dir, file))) }

func (b *bench) expectEvents(want ...string) {
	b.Helper()
	b.rules.Sync()
	fixture.Equal(b, b.events, want)
	b.events = nil
}

func describe(r *rule.Rule) string {
	if r == nil {
		return ""
	}
	return fmt.Sprintf("%s/%s %s", r.Tier, r.Name, r.Body)
}

func expectRules(t testing.TB, s *catalog.Snapshot, want ...string) {
	t.Helper()
	var got []string
	for _, r := range s.Rules {
		got = append(got, describe(r))
	}
	fixture.Equal(t, got, want)
}

func TestEachChangeFromOutsideIsOneEvent(t *testing.T) {
	b := newBench(t, fixture.Files{"first.md": "the first read is no change"})
	b.write("a.md", fixture.Rule(1, "one"))
	b.expectEvents(" -> p1/a.md one")
	b.write("a.md", fixture.Rule(1, "two"))
	b.expectEvents("p1/a.md one -> p1/a.md two")
	done := b.rules.Changing("a.md")
	b.write("a.md", fixture.Rule(0, "two"))
	done()
	b.expectEvents()
	b.remove("a.md")
	b.expectEvents("p0/a.md two -> ")
}

func TestASnapshotNeverChangesAndIsReplacedOnlyForACause(t *testing.T) {
	b := newBench(t, fixture.Files{"a.md": fixture.Rule(1, "old")})
	first := b.rules.Sync()
	b.write("a.md", fixture.Rule(1, "old"))
	b.write("notes.txt", "no rule")
	fixture.Equal(t, b.rules.Sync() == first, true)

	b.write("a.md", fixture.Rule(1, "new"))
	b.write(settings.File("budget"), "8k")
	b.write(settings.PausedFile, "")
	second := b.rules.Sync()
	expectRules(t, first, "p1/a.md old")
	expectRules(t, second, "p1/a.md new")
	fixture.Equal(t, []any{first.Settings.Values["budget"], first.Settings.Paused}, []any{"32768", false})
	fixture.Equal(t, []any{second.Settings.Values["budget"], second.Settings.Paused}, []any{"8192", true})
}

func TestAHoldHidesOnlyThisProcesssChange(t *testing.T) {
	b := newBench(t, fixture.Files{"a.md": fixture.Rule(1, "old")})
	hold, done := b.rules.Hold("a.md", b.rules.Peek("a.md").Rule), b.rules.Changing("a.md")
	b.remove("a.md")
	done()
	expectRules(t, b.rules.Sync(), "p1/a.md old")
	b.write("a.md", fixture.Rule(1, "theirs"))
	expectRules(t, b.rules.Sync(), "p1/a.md theirs")

	later := b.rules.Hold("a.md", nil)
	hold.Release()
	expectRules(t, b.rules.Sync())
	later.Release()
	expectRules(t, b.rules.Sync(), "p1/a.md theirs")
}

func TestADirectoryThatIsRemovedFileByFileKeepsItsWholeLastText(t *testing.T) {
	b := newBench(t, fixture.Files{"a.md": fixture.Rule(1, "a"), "b.md": fixture.Rule(1, "b")})
	b.remove("a.md")
	expectRules(t, b.rules.Sync(), "p1/b.md b")
	b.remove(".")
	gone := b.rules.Sync()
	fixture.Fails(t, gone.Err, fs.ErrNotExist)
	expectRules(t, gone, "p1/a.md a", "p1/b.md b")
	fixture.Fails(t, b.rules.Open(), fs.ErrNotExist)

	b.write("c.md", fixture.Rule(1, "c"))
	fixture.Must(t, b.rules.Sync().Err)
	expectRules(t, b.rules.Last(), "p1/c.md c")
}

func TestAProjectThatHangsKeepsItsLastRulesAndSaysWhy(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		answers := make(chan error, 1)
		rules := catalog.New(catalog.Config{
			Kind: rule.Project, Dir: fixture.Dir(t, fixture.Files{"a.md": fixture.Rule(1, "a")}),
			Guard: func(string) error { return <-answers },
		})
		answers <- nil
		fixture.Must(t, rules.Sync().Err)
		hung := rules.Sync()
		fixture.Fails(t, hung.Err, disk.ErrHung)
		expectRules(t, hung, "p1/a.md a")
		fixture.Fails(t, rules.Open(), disk.ErrHung)

		close(answers)
		synctest.Wait()
		fixture.Must(t, rules.Sync().Err)
	})
}
