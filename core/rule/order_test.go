package rule

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestNamesSortNaturally(t *testing.T) {
	want := []string{"02-a.md", "2-b.md", "10-a.md", "99999999999999999999999-a.md", "a2.md", "A10.md", "b.md", "规则.md"}
	var index Index
	for _, name := range slices.Backward(want) {
		index.Set(name, Parse(name, "x"))
	}
	var got []string
	for _, r := range index.Sorted() {
		got = append(got, string(r.Name))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAnIndexStaysSortedThroughAnyChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var index Index
		want := map[string]*Rule{}
		for _, changes := range rapid.SliceOfN(rapid.SampledFrom([]int{1, 5, maxPlaced, maxPlaced + 1}), 1, 4).Draw(t, "batches") {
			for range changes {
				file := rapid.SampledFrom([]string{"a.md", "A.md", "a.md.disabled", "2.md", "10.md", "x/1.md"}).Draw(t, "file")
				delete(want, file)
				if priority := rapid.SampledFrom([]string{"", "0", "3"}).Draw(t, "priority"); priority != "" {
					want[file] = Parse(file, fileWith("priority: "+priority))
				}
				index.Set(file, want[file])
			}
			if got := index.Sorted(); !slices.Equal(got, slices.SortedFunc(maps.Values(want), Compare)) {
				t.Fatalf("got %v", got)
			}
		}
	})
}
