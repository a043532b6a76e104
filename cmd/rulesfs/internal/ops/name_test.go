package ops

import (
	"errors"
	"flag"
	"path"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rulesfs/core"
)

func TestTheNameThatIsOfferedForARuleStandsForIt(t *testing.T) {
	d := newDesk(t)
	d.must(errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")))
	session, err := d.store.Session("s")
	d.must(err)
	anEntry := rapid.Custom(func(t *rapid.T) entry {
		folders := rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b", "p2", "disabled"}), 0, 2).Draw(t, "folders")
		name := path.Join(append(folders, rapid.SampledFrom([]string{"a.md", "a.mdc", "b.md"}).Draw(t, "base"))...)
		scope, shelf := rapid.SampledFrom([]*core.Scope{d.store.Global(), session}).Draw(t, "scope"), rapid.SampledFrom(core.Folders()).Draw(t, "shelf")
		return entry{core.Rule{Scope: scope, Folder: shelf, Name: name}, shelf, kindOf(scope)}
	})
	rapid.Check(t, func(t *rapid.T) {
		x := newIndex(rapid.SliceOfDistinct(anEntry, func(e entry) past { return past{e.Scope, e.Name} }).Draw(t, "entries"))
		for _, e := range x.entries {
			if got, err := x.pickAll([]string{x.nameOf(e)}, slices.Clip); err != nil || !slices.Equal(got, []entry{e}) {
				t.Fatalf("%s gave %v, %v", x.nameOf(e), got, err)
			}
		}
	})
}
