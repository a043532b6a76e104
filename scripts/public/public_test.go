// Package public pins what releases have made public: commands, flags, JSON fields and settings.
//
// Each testdata/public/*.txt lists the facts of one release, one to a line. They must all still hold,
// and new ones are free. To record a release:
//
//	go test ./scripts/public -run TestReleasedFactsHold -record v2.txt
package public

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const snapshots = "../../testdata/public"

var (
	source = flag.String("source", "../..", "the source tree to observe")
	record = flag.String("record", "", "write what is observed to this file in testdata/public")
)

func TestReleasedFactsHold(t *testing.T) {
	binary := build(t)
	facts := slices.Concat(commandFacts(t, binary), settingFacts(t, binary), answerFacts(t, binary), requestFacts(t, binary))
	recordIfAsked(t, facts)
	releases, _ := filepath.Glob(filepath.Join(snapshots, "*.txt"))
	if len(releases) == 0 {
		t.Fatalf("there is no snapshot in %s", snapshots)
	}
	for _, release := range releases {
		for _, fact := range broken(readFacts(t, release), facts) {
			t.Errorf("%s: removed or changed: %s", filepath.Base(release), fact)
		}
	}
}

// broken returns the promised facts that no longer hold.
func broken(promised, observed []string) []string {
	return slices.DeleteFunc(slices.Clone(promised), func(fact string) bool { return slices.Contains(observed, fact) })
}

func readFacts(t *testing.T, path string) []string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

func recordIfAsked(t *testing.T, facts []string) {
	t.Helper()
	if *record != "" {
		text := strings.Join(slices.Compact(slices.Sorted(slices.Values(facts))), "\n") + "\n"
		must(t, os.WriteFile(filepath.Join(snapshots, *record), []byte(text), 0o644))
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
