package public

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// TestCorpusRendersAsReleased reads a folder of real rule files, of which the repository holds only digests.
func TestCorpusRendersAsReleased(t *testing.T) {
	dir := os.Getenv("RULESFS_CORPUS")
	switch {
	case dir == "" && os.Getenv("CI") != "":
		t.Fatal("CI lacks RULESFS_CORPUS")
	case dir == "":
		t.Skip("this test needs RULESFS_CORPUS")
	}
	h := newHome(t, build(t))
	files, _ := filepath.Glob(filepath.Join(dir, "*", "*.mdc"))
	corpus := sha256.New()
	for i, file := range files {
		data, err := os.ReadFile(file)
		must(t, err)
		name := fmt.Sprint(i, "-", filepath.Base(file))
		h.write(".dsh/rules/"+name, string(data))
		fmt.Fprintf(corpus, "%q %q\n", name, data)
	}
	input := fmt.Sprintf("corpus of %d files %x", len(files), corpus.Sum(nil))
	facts := []string{input}
	for _, overflow := range []string{"truncate", "drop", "summarize"} {
		for _, budget := range []string{"1k", "8k", "32k", "100k", "512k", "4m"} {
			args := []string{"render", "--overflow", overflow, "--budget", budget}
			text := h.run("", args...)
			facts = append(facts, fmt.Sprintf("%s gives %d bytes %x", strings.Join(args, " "), len(text), sha256.Sum256([]byte(text))))
		}
	}
	recordIfAsked(t, facts)
	released := readFacts(t, filepath.Join(snapshots, "v1.corpus"))
	if released[0] != input {
		t.Fatalf("the digests are for a %s, and %s is a %s", released[0], dir, input)
	}
	for _, fact := range broken(released, facts) {
		t.Errorf("no longer true: %s", fact)
	}
}
