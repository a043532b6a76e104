package save_test

import (
	"io"
	"log"
	"strings"
	"testing"
	"testing/synctest"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
	"rulesfs/core/rule"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// A setup is the saves of one directory, whose tests are all about the rule a.md.
type setup struct {
	*testing.T
	saves *save.Saves
	rules *catalog.Catalog
	store *store.Store
	notes *save.Notes
	step  *store.Step
}

// withSetup runs a test in parallel with others, under a fake clock that only waiting advances.
func withSetup(t *testing.T, files fixture.Files, test func(setup)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		dir := disk.State(fixture.Dir(t, nil))
		b := setup{T: t, store: store.New(dir), step: &store.Step{}}
		b.notes = &save.Notes{State: dir, Log: log.New(io.Discard, "", 0), Changed: func() {}}
		b.rules = catalog.New(catalog.Config{Key: disk.GlobalScope, Kind: rule.Global, Dir: fixture.Dir(t, files), InUse: true, OnStale: func() {}})
		b.saves = save.New(b.store, b.notes, func(save.Place) {})
		defer b.saves.Close()
		fixture.Must(t, b.rules.Sync().Err)
		test(b)
	})
}

func oldRule() fixture.Files { return fixture.Files{"a.md": fixture.Rule(1, "old")} }

func (b setup) in(tier int) save.Place {
	return save.Place{In: b.rules, Address: rule.Address{Tier: rule.Tier(tier), Name: "a.md"}}
}

func (b setup) open(tier int) *save.Draft {
	b.Helper()
	d, err := b.saves.Edit(b.step, b.in(tier), disk.Attr{Mode: 0o644})
	fixture.Must(b, err)
	return d
}

func (b setup) move(from, to int) error {
	return b.saves.MoveAll(b.step, save.Batch{Moves: []save.Move{{From: b.in(from), To: b.in(to)}}})
}

func write(d *save.Draft, text string, offset int64) error {
	_, err := d.WriteAt([]byte(text), offset)
	return err
}

// rewrite begins what `echo text > p1/a.md` does.
func (b setup) rewrite(text string) *save.Draft {
	b.Helper()
	d := b.open(1)
	fixture.Must(b, d.Truncate(0))
	fixture.Must(b, write(d, text, 0))
	return d
}

// inForce returns the tier and the words of the rule that a prompt would have, or "none".
func (b setup) inForce() string {
	b.saves.Await(b.rules)
	for _, r := range b.rules.Sync().Rules {
		return strings.Join(append([]string{r.Tier.String()}, strings.Fields(r.Body)...), " ")
	}
	return "none"
}

func (b setup) expect(inForce string) {
	b.Helper()
	fixture.Equal(b, b.inForce(), inForce)
}

func (b setup) history() string {
	var all strings.Builder
	for _, text := range fixture.Read(b, b.store.State.Path(disk.GlobalScope, "history")) {
		all.WriteString(text)
	}
	return all.String()
}

func (b setup) noted() string {
	for _, note := range b.notes.Of(b.rules) {
		return note.English
	}
	return ""
}
