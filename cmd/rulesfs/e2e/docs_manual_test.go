package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// An exchange is one `$` line of a console block, and the output that the page shows for it.
type exchange struct {
	command string
	output  []string // "..." stands for any lines, or none
}

// Each page has one home and one shell. Its quick start runs first, or else just `rulesfs mount`;
// then testdata/manual/PAGE.sh, if there is one; then its console blocks, in order.
func TestManualsTranscripts(t *testing.T) {
	t.Parallel()
	looksLikeOne := regexp.MustCompile("(?m)^[ \t>]*\\$ ")
	ran := 0
	for _, p := range pages(t) {
		exchanges, err := p.exchanges()
		if err != nil {
			t.Errorf("%s: %v", p.name, err)
		} else if shown := len(looksLikeOne.FindAllString(p.source, -1)); shown != len(exchanges) {
			t.Errorf("%s has %d `$` lines, of which %d are commands in console blocks, and would run", p.name, shown, len(exchanges))
		}
		if len(exchanges) == 0 {
			continue
		}
		ran++
		t.Run(filepath.Base(p.name), func(t *testing.T) {
			t.Parallel()
			needFUSE(t)
			newBox(t).follow(p, exchanges)
		})
	}
	if ran == 0 {
		t.Error("no page has a transcript")
	}
}

func (p page) exchanges() (all []exchange, err error) {
	for _, block := range p.blocks {
		if block.language != "console" {
			continue
		}
		if !strings.HasPrefix(block.text, "$ ") {
			return nil, fmt.Errorf("this console block does not start with a command:\n%s", block.text)
		}
		for line := range strings.SplitSeq(strings.TrimSuffix(block.text, "\n"), "\n") {
			if command, found := strings.CutPrefix(line, "$ "); found {
				all = append(all, exchange{command: command})
			} else {
				last := &all[len(all)-1]
				last.output = append(last.output, line)
			}
		}
	}
	return all, nil
}

// quickStart returns what follows `go install` in the block that starts with it.
func (p page) quickStart() string {
	for _, block := range p.blocks {
		if first, rest, _ := strings.Cut(block.text, "\n"); block.language == "sh" && strings.HasPrefix(first, "go install ") {
			return rest
		}
	}
	return "rulesfs mount"
}

// follow does what a page says. Every command must succeed, and print what the page shows.
func (b *box) follow(p page, exchanges []exchange) {
	b.sh(p.quickStart())
	setUp, err := os.ReadFile(filepath.Join(repository, "testdata", "manual", strings.TrimSuffix(filepath.Base(p.name), ".md")+".sh"))
	if !os.IsNotExist(err) {
		b.must(err)
		b.sh(string(setUp))
	}
	var script strings.Builder
	for _, e := range exchanges {
		fmt.Fprintf(&script, "%s\nstatus=$?; printf '\\0'; [ $status = 0 ] || exit $status\n", e.command)
	}
	printed, err := b.command("bash", "-c", script.String()).CombinedOutput()
	outputs := strings.Split(string(printed), "\x00")
	if err != nil {
		last := max(len(outputs)-2, 0)
		b.Fatalf("$ %s\n%s%v", exchanges[last].command, outputs[last], err)
	}
	for i, e := range exchanges {
		if !e.matches(outputs[i]) {
			b.Errorf("$ %s\nprints:\n%s\nbut the page has:\n%s", e.command, outputs[i], strings.Join(e.output, "\n"))
		}
	}
}

func (e exchange) matches(printed string) bool {
	var pattern strings.Builder
	for _, line := range e.output {
		if line == "..." {
			pattern.WriteString(`(.*\n)*`)
		} else {
			pattern.WriteString(regexp.QuoteMeta(line) + `\n`)
		}
	}
	return regexp.MustCompile(`\A` + pattern.String() + `\z`).MatchString(printed)
}
