package catalog_test

import (
	"cmp"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"testing"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
	"rulesfs/core/rule"
)

// A filesBench is a Catalog, and the files that its events add up to.
type filesBench struct {
	*testing.T
	rules *catalog.Catalog
	told  fixture.Files
}

// bothWays runs a test on a Catalog that has events, and on one that must poll.
func bothWays(t *testing.T, files fixture.Files, test func(filesBench)) {
	t.Parallel()
	for name, watches := range map[string]bool{"watching": true, "polling": false} {
		t.Run(name, func(t *testing.T) {
			b := filesBench{T: t, told: fixture.Files{}}
			config := catalog.Config{Kind: rule.Global, Dir: filepath.Join(fixture.Dir(t, files), "rules"), InUse: true, OnOutside: b.changed}
			if watches {
				config.Watcher = catalog.NewWatcher(func() {})
				defer config.Watcher.Close()
			}
			b.rules = catalog.New(config)
			fixture.Must(t, b.sync())
			for _, r := range b.rules.Last().Rules {
				b.told[r.File] = b.rules.Peek(r.File).File.Data
			}
			test(b)
		})
	}
}

func (b filesBench) changed(_ *catalog.Catalog, before, after catalog.Entry) {
	file, old, now := cmp.Or(before.Rule, after.Rule).File, before.File, after.File
	if told, known := b.told[file]; known != (old != nil) || known && told != old.Data || disk.SameText(old, now) {
		b.Errorf("%s was %q, and is said to have gone from %+v to %+v", file, told, old, now)
	}
	delete(b.told, file)
	if now != nil {
		b.told[file] = now.Data
	}
}

func (b filesBench) sync() error {
	b.rules.Watcher.Barrier()
	return b.rules.Sync().Err
}

func (b filesBench) expect(files fixture.Files) {
	b.Helper()
	fixture.Must(b, b.sync())
	fixture.Equal(b, b.told, files)
	fixture.Equal(b, len(b.rules.Last().Rules), len(files))
}

func (b filesBench) path(name string) string { return filepath.Join(b.rules.Dir, name) }

func TestRandomChangesAreFollowed(t *testing.T) {
	bothWays(t, fixture.Files{"rules/a.md": "first"}, func(b filesBench) {
		random := rand.New(rand.NewPCG(1, 0))
		folder := func() string { return []string{"x", "y", "x/z", "y/z"}[random.IntN(4)] }
		file := func() string {
			return path.Join([]string{".", folder()}[random.IntN(2)], fmt.Sprint(random.IntN(2), ".md"))
		}
		for n := range 1000 {
			// A call that finds no such name changes nothing, which is as good a case as any.
			switch random.IntN(8) {
			case 0:
				_ = os.Remove(b.path(file()))
			case 1:
				_ = os.Rename(b.path(file()), b.path(file()))
			case 2, 3:
				_ = os.Rename(b.path(folder()), b.path(folder()))
			case 4:
				_ = os.RemoveAll(b.path(folder()))
			default:
				fixture.Write(b, b.rules.Dir, fixture.Files{file(): fmt.Sprintf("%04d", n)}) // of one size, within one tick of the clock
			}
			if random.IntN(3) == 0 {
				b.expect(fixture.Read(b, b.rules.Dir))
			}
		}
	})
}

func TestChangesThatRaiseNoEventAreFound(t *testing.T) {
	bothWays(t, fixture.Files{"rules/link.md": "-> ../target", "target": "old", "twin": "old"}, func(b filesBench) {
		fixture.Must(b, os.Link(b.path("../twin"), b.path("twin.md")))
		b.expect(fixture.Files{"link.md": "old", "twin.md": "old"})
		fixture.Equal(b, b.rules.NeedsPolling(), true)
		fixture.Write(b, b.path(".."), fixture.Files{"target": "new", "twin": "new"})
		b.expect(fixture.Files{"link.md": "new", "twin.md": "new"})
	})
}

func TestARepointedDirectoryIsReadAfresh(t *testing.T) {
	bothWays(t, fixture.Files{"rules": "-> one", "one/a.md": "a", "two/b.md": "b"}, func(b filesBench) {
		fixture.Must(b, os.Remove(b.rules.Dir))
		fixture.Must(b, os.Symlink("two", b.rules.Dir))
		b.expect(fixture.Files{"b.md": "b"})
		fixture.Write(b, b.rules.Dir, fixture.Files{"b.md": "new"})
		b.expect(fixture.Files{"b.md": "new"})
	})
}

func TestAMissingDirectorySaysNothingOfItsFiles(t *testing.T) {
	bothWays(t, fixture.Files{"rules/a.md": "a"}, func(b filesBench) {
		fixture.Must(b, os.Rename(b.rules.Dir, b.rules.Dir+"-away"))
		fixture.Fails(b, b.sync(), fs.ErrNotExist)
		fixture.Equal(b, b.rules.Check("a.md").File.Data, "a")
		fixture.Must(b, os.Mkdir(b.rules.Dir, 0o755))
		b.expect(fixture.Files{})
	})
}

func TestAFolderWithSeveralNamesCountsOnce(t *testing.T) {
	bothWays(t, fixture.Files{"rules/own/a.md": "a", "rules/alias": "-> own", "rules/own/loop": "-> ..", "rules/shared": "-> ../far", "far/b.md": "b"}, func(b filesBench) {
		b.expect(fixture.Files{"own/a.md": "a", "shared/b.md": "b"})
		fixture.Fails(b, b.rules.Last().Gaps["alias"], catalog.ErrSeen)
		fixture.Fails(b, b.rules.Last().Gaps["own/loop"], catalog.ErrSeen)
	})
}

func TestManyNewFilesAreAllRead(t *testing.T) {
	bothWays(t, fixture.Files{"rules/first.md": "first"}, func(b filesBench) {
		files := fixture.Files{"first.md": "first"}
		for n := range 200 {
			files[fmt.Sprint("pack/", n, ".md")] = fmt.Sprint("rule ", n)
		}
		fixture.Write(b, b.rules.Dir, files)
		b.expect(files)
	})
}
