package core

import (
	"errors"
	"flag"
	"path"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestTheNameThatIsOfferedForARuleStandsForIt(t *testing.T) {
	d := newDesk(t)
	d.must(errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")))
	session, err := d.Session("s")
	d.must(err)
	anEntry := rapid.Custom(func(t *rapid.T) named {
		folders := rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b", "p2", "disabled"}), 0, 2).Draw(t, "folders")
		name := path.Join(append(folders, rapid.SampledFrom([]string{"a.md", "a.mdc", "b.md"}).Draw(t, "base"))...)
		scope, shelf := rapid.SampledFrom([]*Scope{d.Global(), session}).Draw(t, "scope"), rapid.SampledFrom(Tiers()).Draw(t, "shelf")
		return named{Rule{Scope: scope, Tier: shelf, Name: name}, shelf, scope.Kind()}
	})
	rapid.Check(t, func(t *rapid.T) {
		x := newIndex(rapid.SliceOfDistinct(anEntry, func(e named) past { return past{e.Scope, e.Name} }).Draw(t, "entries"))
		for _, e := range x.entries {
			if got, err := x.pickAll([]string{x.nameOf(e)}, slices.Clip); err != nil || !slices.Equal(got, []named{e}) {
				t.Fatalf("%s gave %v, %v", x.nameOf(e), got, err)
			}
		}
	})
}
