package catalog_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"rulesfs/core/catalog"
	"rulesfs/core/internal/fixture"
	"rulesfs/core/rule"
	"rulesfs/core/settings"
)

func watched(t *testing.T, files fixture.Files) *bench {
	t.Parallel()
	watcher := catalog.NewWatcher(func() {})
	t.Cleanup(watcher.Close)
	rules := catalog.New(catalog.Config{
		Kind: rule.Global, Dir: fixture.Dir(t, files), InUse: true, Watcher: watcher, Guard: func(string) error { return nil },
	})
	fixture.Must(t, rules.Sync().Err)
	return &bench{T: t, rules: rules}
}

func TestLacksAgreesWithUnder(t *testing.T) {
	b, random := watched(t, nil), rand.New(rand.NewPCG(1, 0))
	folders := []string{".", "go", "go/web", "golang"}
	for range 200 {
		folder := folders[random.IntN(len(folders))]
		switch file := folder + []string{"/a.md", "/b.md", "/b.md.disabled"}[random.IntN(3)]; {
		case random.IntN(3) > 0:
			b.write(file, fixture.Rule(random.IntN(2), "text"))
		case folder != "." && random.IntN(2) == 0:
			b.remove(folder)
		default:
			b.remove(file)
		}
		for _, folder := range folders {
			for tier := range rule.Disabled + 1 {
				lacks := b.rules.Lacks(tier, folder)
				fixture.Equal(t, lacks, !slices.ContainsFunc(b.rules.Under(folder), func(r *rule.Rule) bool { return r.Address().Tier == tier }))
			}
		}
	}
}

func TestCheckHeedsAnIgnoreFileThatWasJustChanged(t *testing.T) {
	b := watched(t, fixture.Files{"a.md": "a"})
	for range 20 {
		b.write(settings.IgnoreFile, "a.md")
		fixture.Equal(t, b.rules.Check("a.md").Rule == nil, true)
		b.rules.Sync()
		b.write(settings.IgnoreFile, "b.md")
		fixture.Equal(t, b.rules.Check("a.md").Rule == nil, false)
		b.rules.Sync()
	}
}
