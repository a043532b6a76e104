package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"rulesfs/core"
	"rulesfs/core/guard"
	"rulesfs/core/prompt"
)

const heading = "| Repository | Prompt | Bytes | Spent on rules that match no file | Rules that match: whole in it | On touch: whole | As a line | Later | Rules for all files: whole in it |\n" +
	"|---|---|--:|--:|--:|--:|--:|--:|--:|"

// A share counts rules, and those of them that are whole in the prompt.
type share struct{ whole, all int }

func (s *share) add(r core.RuleStatus) {
	if s.all++; r.State == prompt.Included {
		s.whole++
	}
}

func (s share) String() string { return fmt.Sprintf("%d of %d", s.whole, s.all) }

// A tally is what one prompt does for one repository.
type tally struct {
	bytes, wasted    int
	matching, always share
	lacking          map[string]string // the matching rules that are not whole, each with a file that it matches
	onTouch          map[string]int    // how many of those come in each state
	disputes         []string
}

func measure(global *core.Scope, budget, dir string) (top, here tally, err error) {
	if dir, err = filepath.Abs(dir); err != nil {
		return top, here, err
	}
	j, err := newJudge(dir)
	if err != nil {
		return top, here, err
	}
	if top, err = count(global, core.View{Budget: budget}, j); err != nil {
		return top, here, err
	}
	view := core.View{Budget: budget, For: dir}
	if here, err = count(global, view, j); err == nil {
		err = here.touch(global, view)
	}
	return top, here, err
}

func count(global *core.Scope, view core.View, j judge) (tally, error) {
	status, err := global.Status(view)
	t := tally{bytes: status.Used, lacking: map[string]string{}}
	for _, r := range status.Rules {
		terms := r.Terms
		if terms.OnRequest || terms.Trigger != nil || r.State == prompt.Disabled || r.State == prompt.Empty {
			continue
		}
		if terms.Globs == "" {
			t.always.add(r)
			continue
		}
		file := j.firstMatch(terms.Globs)
		if (file == "") != (r.State == prompt.Dormant) {
			t.disputes = append(t.disputes, fmt.Sprintf("%s (%s) is %s, and its first match in git's list is %q", r.Name, terms.Globs, r.State, file))
		}
		if file == "" {
			t.wasted += r.Used
		} else if t.matching.add(r); r.State != prompt.Included {
			t.lacking[r.Name] = file
		}
	}
	return t, err
}

// touch asks, for each rule that is lacking, what an agent that has only the prompt gets at a write to its file.
func (t *tally) touch(global *core.Scope, view core.View) error {
	t.onTouch = map[string]int{}
	for name, file := range t.lacking {
		forecast, err := global.Foresee(view, guard.ToolCall{Tool: "write", Paths: []string{filepath.Join(view.For, file)}, Writes: true})
		if err != nil {
			return err
		}
		for _, r := range forecast.Rules {
			if r.Name == name {
				t.onTouch[r.State.String()]++
			}
		}
	}
	return nil
}

func (t tally) row(repository, prompt string) string {
	touched := "| |"
	if t.onTouch != nil {
		whole, line := t.onTouch["included"], t.onTouch["summarized"]
		touched = fmt.Sprintf("%d | %d | %d", whole, line, len(t.lacking)-whole-line)
	}
	row := fmt.Sprintf("| %s | %s | %d | %.0f%% | %v | %s | %v |", repository, prompt, t.bytes, 100*float64(t.wasted)/float64(max(t.bytes, 1)), t.matching, touched, t.always)
	return strings.ReplaceAll(row, "|  |", "| |")
}
