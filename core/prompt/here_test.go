package prompt

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rulesfs/core/rule"
	"rulesfs/core/workspace"
)

// having returns the globs of a source that match none of some files.
func having(s Source, files ...string) workspace.Unmatched {
	var sets []*rule.Globs
	for _, r := range s.Rules {
		if r.Globs != nil && !slices.ContainsFunc(files, r.Globs.Match) {
			sets = append(sets, r.Globs)
		}
	}
	return workspace.NewUnmatched(sets, nil)
}

func anyMoves(t *rapid.T, s Source) Here {
	here := Here{Moved: map[rule.Name]rule.Tier{}}
	for _, r := range s.Rules {
		if shelf := rule.Tier(rapid.IntRange(0, 15).Draw(t, "moved to")); shelf <= rule.Disabled {
			here.Moved[r.Name] = shelf
		}
	}
	return here
}

func headed(header string) string { return "---\n" + header + "\n---\ntext" }

func TestWhatAWorkspaceMakesOfEachHeader(t *testing.T) {
	s := source(rule.Global,
		"a-go.md", headed("globs: *.go"), "b-kotlin.md", headed("globs: **/*.kt"), "c-asked.md", headed("trigger: manual"),
		"d-marked.md", headed("globs: *.kt\nalwaysApply: true"), "e-bad.md", headed("globs: *.{kt"), "f-trigger.md", headed("match: x"),
		"p0.md", headed("globs: *.kt\npriority: 0"), "moved.md", headed("globs: *.kt"), "on.md.disabled", "text", "off.md", "text",
	)
	s.Here = Here{Moved: map[rule.Name]rule.Tier{"moved.md": 1, "on.md": 3, "off.md": rule.Disabled}, Unmatched: having(s, "cmd/main.go")}
	text, fates := rendered([]Source{s}, options("truncate", 4096))
	var got []string
	for _, f := range fates {
		got = append(got, strings.TrimSpace(fmt.Sprint(f.Place, " ", string(f.Rule.Name), " ", f.State, " ", f.Reason())))
	}
	if want := []string{
		"p0 p0.md included", "p1 moved.md included", "p2 d-marked.md included", "p2 e-bad.md included", "p2 f-trigger.md dormant waits for its trigger",
		"disabled off.md disabled disabled in this workspace", "p2 a-go.md included", "p2 b-kotlin.md dormant no file here matches **/*.kt",
		"p2 c-asked.md summarized on request", "p3 on.md included",
	}; !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
	for _, want := range []string{"## [P1] moved.md\n", "d-marked.md\n\ntext", "text\n" + indexHeading + "- **/*.kt: ~/global/b-kotlin.md\n"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestTheIndexCountsWhatItHasNoRoomFor(t *testing.T) {
	var files []string
	for i := range 100 {
		files = append(files, fmt.Sprint(i, ".md"), headed("globs: *.kt"))
	}
	s := source(rule.Global, files...)
	s.Here = Here{Unmatched: having(s)}
	text, _ := rendered([]Source{s}, options("truncate", 1024))
	listed := strings.Count(text, "- *.kt: ")
	if listed < 20 || !strings.Contains(text, fmt.Sprintf("- and %d more", 100-listed)) || len(text) > 1024 {
		t.Error(text)
	}
}

func TestTheIndexIsText(t *testing.T) {
	s := source(rule.Global, "a\n- [P0] b.md", headed("globs: '[P0] x.kt'"), "c.md", "[Rules for other files. None.]")
	s.Here = Here{Unmatched: having(s)}
	text, _ := rendered([]Source{s}, options("truncate", 1024))
	if want := "\\[Rules for other files. None.]\n" + indexHeading + `- \[P0] x.kt: "~/global/a\n- \[P0] b.md"` + "\n"; !strings.HasSuffix(text, want) {
		t.Error(text)
	}
}

func TestRankedInAnyWorkspace(t *testing.T) {
	forEachMode(t, func(t *rapid.T, sources []Source, opt Options) {
		_, fates := rendered(sources, opt)
		var before []int
		for _, f := range fates {
			s, tier, conditional := sources[f.Source], f.Rule.Tier, 0
			var shelf rule.Tier
			var moved bool
			if s.Here.Moved != nil {
				shelf, moved = s.Here.Moved[f.Rule.Name]
			}
			if moved && shelf != rule.Disabled {
				tier = shelf
			}
			if s.Here.heedsModes() && !moved && tier > 0 && f.Rule.Mode != rule.Always {
				conditional = 1
			}
			scope := slices.Index([]rule.Scope{rule.Session, rule.Workspace, rule.Project, rule.Global}, s.Scope)
			if tier == 0 && s.Scope == rule.Global {
				scope = -1
			}
			place := []int{int(tier), scope, conditional, -f.Source}
			if slices.Compare(before, place) > 0 || f.Tier != tier {
				t.Fatalf("%s has place %v, after %v", f.Rule.Name, place, before)
			}
			asleep := conditional == 1 && f.Rule.Mode == rule.ByFile && !f.Rule.Globs.Match("main.go")
			if before = place; f.State == Dormant && f.Rule.Trigger == nil && !asleep || asleep && len(f.Text) > 0 {
				t.Fatalf("%s is %s", f.Rule.Name, f.State)
			}
		}
	})
}

func TestDormantRulesCostOthersNothing(t *testing.T) {
	forEachMode(t, func(t *rapid.T, sources []Source, opt Options) {
		text, fates := rendered(sources, opt)
		awake := slices.Clone(sources)
		for i := range awake {
			awake[i].Rules = slices.DeleteFunc(slices.Clone(awake[i].Rules), func(r *rule.Rule) bool {
				return slices.ContainsFunc(fates, func(f Entry) bool { return f.Rule == r && f.State == Dormant })
			})
		}
		without, _ := rendered(awake, opt)
		if got, _, _ := strings.Cut(text, indexHeading); without != "" && got != without {
			t.Fatalf("with dormant rules:\n%s\nwithout:\n%s", text, without)
		}
	})
}

func TestUsesRankByEvidenceAndTheUnusedCostOneLine(t *testing.T) {
	forEachMode(t, func(t *rapid.T, _ []Source, opt Options) {
		var files []string
		for i := range rapid.IntRange(0, 30).Draw(t, "rules") {
			header := rapid.SampledFrom([]string{"x: 1", fmt.Sprint("uses: lib", i, "x")}).Draw(t, "header")
			files = append(files, fmt.Sprint(i, ".md"), headed(header)+strings.Repeat(" more", rapid.IntRange(0, 99).Draw(t, "size")))
		}
		s := source(rule.Global, files...)
		var asked rule.Conditions
		for _, r := range s.Rules {
			asked.Add(r)
		}
		s.Here = Here{Unmatched: having(s), Evidence: workspace.NewEvidence(asked.Uses, func(*rule.Uses) workspace.Sign {
			return workspace.Sign{Strength: workspace.Strength(rapid.IntRange(0, int(workspace.OwnName)).Draw(t, "strength"))}
		})}
		p, last := Render([]Source{s}, opt), workspace.OwnName+1
		for _, e := range p.Entries {
			strength := e.Sign.Strength
			if e.Uses == nil {
				strength = workspace.OwnName + 1
			}
			if (e.State == Dormant) != (strength == workspace.Unused) || strength > last {
				t.Fatalf("%s is %s with strength %d, after %d", e.Name, e.State, strength, last)
			} else if e.State != Dormant {
				last = strength
			}
		}
		s.Rules = slices.DeleteFunc(slices.Clone(s.Rules), func(r *rule.Rule) bool {
			return r.Uses != nil && s.Here.Evidence.Of(r.Uses).Strength == workspace.Unused
		})
		rules := func(p Prompt) string { return Prompt{Entries: p.Entries}.String() }
		if text := p.String(); rules(p) != rules(Render([]Source{s}, opt)) || len(text) > opt.Budget ||
			strings.Count(text, "not used here") > 1 {
			t.Fatal(text)
		}
	})
}

func TestRelevanceOffChangesNoByte(t *testing.T) {
	forEachMode(t, func(t *rapid.T, sources []Source, opt Options) {
		var texts []string
		for _, here := range []Here{{}, {Moved: map[rule.Name]rule.Tier{"none.md": 1}}} {
			for i := range sources {
				sources[i].Here = here
			}
			text, _ := rendered(sources, opt)
			texts = append(texts, text)
		}
		if texts[0] != texts[1] {
			t.Fatalf("%q", texts)
		}
	})
}
