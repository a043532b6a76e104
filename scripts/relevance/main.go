// Command relevance measures how well a collection of rules serves some repositories:
//
//	go run ./scripts/relevance [-budget SIZE] COLLECTION REPOSITORY...
//
// It imports the collection into a throwaway home, and prints two rows for each repository: the top prompt, and
// the workspace's. It runs git in each, so give it only repositories that you trust.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"rulesfs/core"
	"rulesfs/core/importer"
	"rulesfs/core/prompt"
)

func main() {
	budget := flag.String("budget", "", "the prompt's `SIZE`, such as 64k, in place of the default")
	flag.Parse()
	if flag.NArg() < 2 {
		fmt.Fprintln(os.Stderr, "usage: relevance [-budget SIZE] COLLECTION REPOSITORY...")
		os.Exit(2)
	}
	if err := run(*budget, flag.Arg(0), flag.Args()[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "relevance:", err)
		os.Exit(1)
	}
}

func run(budget, collection string, repositories []string) error {
	home, err := os.MkdirTemp("", "rulesfs-relevance-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	if err := errors.Join(os.Setenv("HOME", home), os.Unsetenv("XDG_STATE_HOME")); err != nil {
		return err
	}
	rules, err := core.Open(filepath.Join(home, ".dsh", "rules"), core.Options{})
	if err != nil {
		return err
	}
	defer rules.Close()
	imported, err := rules.Import(core.Target{}, []string{collection}, importer.Options{})
	if err != nil {
		return fmt.Errorf("%w; `rulesfs import` says more", err)
	}
	if imported.Added == 0 {
		return fmt.Errorf("%s has no rules", collection)
	}
	fmt.Println("| Repository | Prompt | Bytes | Spent on rules that match no file | Rules that match: whole in it " +
		"| On touch: whole | As a line | Only counted | Rules for all files: whole in it |\n" +
		"|---|---|--:|--:|--:|--:|--:|--:|--:|")
	for _, dir := range repositories {
		files, err := listFiles(dir)
		if err != nil {
			return err
		}
		top, err := measure(rules, core.Query{Budget: budget}, files)
		if err != nil {
			return err
		}
		here, err := measure(rules, core.Query{Budget: budget, Target: core.Target{For: dir}}, files)
		if err != nil {
			return err
		}
		whole, line := here.onTouch[prompt.Included], here.onTouch[prompt.Summarized]
		fmt.Printf("| %s | top | %s | | | | %v |\n", filepath.Base(dir), top.figures(), top.always)
		fmt.Printf("| | `here` | %s | %d | %d | %d | %v |\n",
			here.figures(), whole, line, here.matching.all-here.matching.whole-whole-line, here.always)
		for _, dispute := range here.disputes {
			fmt.Fprintf(os.Stderr, "relevance: in %s, %s\n", dir, dispute)
		}
	}
	return nil
}

// A share counts rules, and those of them that are whole in the prompt.
type share struct{ whole, all int }

func (s *share) add(r core.RuleStatus) {
	s.all++
	if r.State == prompt.Included {
		s.whole++
	}
}

func (s share) String() string { return fmt.Sprintf("%d of %d", s.whole, s.all) }

// A tally is what one prompt does for one repository.
type tally struct {
	bytes, wasted    int
	matching, always share
	onTouch          map[prompt.State]int // how the matching rules that are not whole come at a write to their file
	disputes         []string
}

func (t tally) figures() string {
	return fmt.Sprintf("%d | %.0f%% | %v", t.bytes, 100*float64(t.wasted)/float64(max(t.bytes, 1)), t.matching)
}

func measure(rules *core.Rules, view core.Query, files []string) (tally, error) {
	status, err := rules.Status(view)
	t := tally{bytes: status.Used, onTouch: map[prompt.State]int{}}
	for _, r := range status.Rules {
		if r.Terms.OnRequest || r.Terms.Trigger != nil || r.State == prompt.Disabled || r.State == prompt.Empty {
			continue
		}
		if r.Terms.Globs == "" {
			t.always.add(r)
			continue
		}
		file := firstMatch(r.Terms.Globs, files)
		if (file == "") != (r.State == prompt.Dormant) {
			t.disputes = append(t.disputes,
				fmt.Sprintf("%s (%s) is %s, and its first match in git's list is %q", r.Name, r.Terms.Globs, r.State, file))
		}
		if file == "" {
			t.wasted += r.Used
			continue
		}
		t.matching.add(r)
		if r.State == prompt.Included || view.For == "" {
			continue
		}
		forecast, err := rules.Foresee(view, "write", "file_path", file)
		if err != nil {
			return t, err
		}
		for _, brought := range forecast.Rules {
			if brought.Name == r.Name {
				t.onTouch[brought.State]++
			}
		}
	}
	return t, err
}
