package core

import (
	"path"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestTheNameThatIsOfferedForARuleStandsForIt(t *testing.T) {
	h := newHome(t)
	session, err := h.Session("s")
	h.must(err)
	aRule := rapid.Custom(func(t *rapid.T) namedRule {
		folders := rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b", "p2", "disabled"}), 0, 2).Draw(t, "folders")
		name := path.Join(append(folders, rapid.SampledFrom([]string{"a.md", "a.mdc", "b.md"}).Draw(t, "base"))...)
		scope, tier := rapid.SampledFrom([]*Scope{h.Global(), session}).Draw(t, "scope"), rapid.SampledFrom(Tiers()).Draw(t, "tier")
		return namedRule{Rule: Rule{scope, tier, name}, shown: tier}
	})
	rapid.Check(t, func(t *rapid.T) {
		x := h.Global().index(rapid.SliceOfDistinct(aRule, func(e namedRule) Rule { return e.in("") }).Draw(t, "entries"))
		for _, e := range x.all {
			if got, err := x.pickAll([]string{x.nameOf(e)}, slices.Clip); err != nil || !slices.Equal(got, []namedRule{e}) {
				t.Fatalf("%s gave %v, %v", x.nameOf(e), got, err)
			}
		}
	})
}
