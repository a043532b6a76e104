package session

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/workspace"
)

// A mind is a Memory that says of each thing's digest whether it is unseen.
type mind struct {
	marks  map[string]bool
	steps  bool
	broken error
}

func newMind() *mind { return &mind{marks: map[string]bool{}} }

func (m *mind) Has(thing string) bool           { return m.HasDigest(disk.Digest(thing)) }
func (m *mind) Unseen(thing string) bool        { return m.UnseenDigest(disk.Digest(thing)) }
func (m *mind) UnseenDigest(digest string) bool { return m.marks[digest] }

func (m *mind) HasDigest(digest string) bool {
	_, has := m.marks[digest]
	return has
}

func (m *mind) Mark(thing string) error {
	if m.Has(thing) {
		return fs.ErrExist
	}
	if m.broken == nil {
		m.marks[disk.Digest(thing)] = m.steps
	}
	return m.broken
}

func (m *mind) step() {
	m.steps = true
	for digest := range m.marks {
		m.marks[digest] = false
	}
}

// inGoProject renders pairs of a name and a text for the workspace /w, which has only Go files.
func inGoProject(budget int, moved workspace.Shelves, files ...string) Prompt {
	layer := prompt.Layer{Key: "global", Dir: "~/rules", Snapshot: &catalog.Snapshot{}, Order: &workspace.Order{Moves: workspace.Moves{}}}
	for name, shelf := range moved {
		layer.Order.Moves.Set("global", name, shelf)
	}
	var sets []*rule.Globs
	for file := range slices.Chunk(files, 2) {
		r := rule.Parse(file[0], file[1])
		layer.Rules, sets = append(layer.Rules, r), append(sets, r.Globs)
	}
	layer.Unmatched = prompt.NewUnmatched(sets, func(s *rule.Globs) bool { return !s.Match("main.go") })
	options := prompt.Options{Budget: budget, MaxRuleBytes: 1 << 20, Overflow: "truncate", Heading: "Rules", Frame: prompt.Frame}
	return Prompt{Rendering: prompt.RenderLayers(prompt.Scene{Layers: []prompt.Layer{layer}, Options: options}), Roots: map[string]string{"global": "/w"}}
}

func headed(header, body string) string { return "---\n" + header + "\n---\n" + body }
func lines(n int) string                { return strings.Repeat("nineteen characters\n", n) }
func read(path string) Call_            { return Call_{Text: "read " + path, Paths: []string{path}} }
func write(path string) Call_ {
	return Call_{Text: "write " + path, Paths: []string{path}, Writes: true}
}

func outcome(t *testing.T, p Prompt, m *mind, call Call_) string {
	t.Helper()
	answer, err := Fire(p, m, call)
	fixture.Must(t, err)
	var words []string
	if answer.Deny {
		words = append(words, "denied")
	}
	for _, given := range answer.Given {
		words = append(words, fmt.Sprint(string(given.Rule.Name), " ", given.State))
	}
	return strings.Join(words, ", ")
}

func TestOnlyWhatThePromptLacksComesOnTouch(t *testing.T) {
	p := inGoProject(1024, workspace.Shelves{"off.md": rule.Disabled},
		"1-whole.md", headed("globs: *.go", "x"), "2-line.md", headed("globs: *.go\nrender: summary", "x"), "3-cut.md", headed("globs: *.go", lines(28)),
		"kt.md", headed("globs: *.kt", "x"), "kt-line.md", headed("globs: *.kt\nrender: summary", "x"), "off.md", headed("globs: *.kt", "x"),
		"asked.md", headed("globs: *.kt\ntrigger: manual", "x"), "trigger.md", headed("globs: *.kt\nmatch: never", "x"),
	)
	p.Options.Budget = 4096
	m := newMind()
	fixture.Equal(t, outcome(t, p, m, write("/wider/a.kt")), "")
	fixture.Equal(t, outcome(t, p, m, read("/w/a.go")), "3-cut.md included")
	fixture.Equal(t, outcome(t, p, m, write("/w/a.go")), "")
	fixture.Equal(t, outcome(t, p, m, write("/w/new/a.kt")), "denied, kt-line.md summarized, kt.md included")
	fixture.Equal(t, outcome(t, p, m, write("/w/new/a.kt")), "")
}

func TestTriggersAndGlobsComeTogetherInRankOrder(t *testing.T) {
	p := inGoProject(4096, workspace.Shelves{"moved.md": 1},
		"kt.md", headed("globs: *.kt", "x"), "moved.md", headed("match: read\npriority: 3", "x"), "stop.md", headed("match: .kt\nreject: true\npriority: 3", "x"))
	fixture.Equal(t, outcome(t, p, newMind(), read("/w/a.kt")), "denied, moved.md included, kt.md included, stop.md included")
}

func TestRulesPastTheBudgetComeAsSummaries(t *testing.T) {
	var files []string
	for i := range 5 {
		files = append(files, fmt.Sprint(i, ".md"), headed("globs: *.kt", lines(60)))
	}
	p, m := inGoProject(4096, nil, files...), newMind()
	fixture.Equal(t, outcome(t, p, m, write("/w/a.kt")), "denied, 0.md included, 1.md included, 2.md summarized, 3.md summarized, 4.md summarized")
	fixture.Equal(t, outcome(t, p, m, write("/w/a.kt")), "")
}

func TestAWriteWaitsForRulesThatCameInTheSameStep(t *testing.T) {
	p, m := inGoProject(4096, nil, "kt.md", headed("globs: *.kt", "x")), newMind()
	m.step()
	fixture.Equal(t, outcome(t, p, m, read("/w/a.kt")), "kt.md included")
	fixture.Equal(t, outcome(t, p, m, read("/w/b.kt")), "")
	fixture.Equal(t, outcome(t, p, m, write("/w/b.kt")), "denied")
	fixture.Equal(t, outcome(t, p, m, write("/w/b.kt")), "")
	m.step()
	fixture.Equal(t, outcome(t, p, m, write("/w/c.kt")), "")
}

func TestAWriteIsNotDeniedIfThatCannotBeRemembered(t *testing.T) {
	answer, err := Fire(inGoProject(4096, nil, "kt.md", headed("globs: *.kt", "Use val.")), &mind{broken: fs.ErrPermission}, write("/w/a.kt"))
	fixture.Fails(t, err, fs.ErrPermission)
	fixture.Has(t, answer.Text, "Use val.")
	fixture.Equal(t, answer.Deny, false)
}

func TestAReminderFollowsMoves(t *testing.T) {
	p := inGoProject(4096, workspace.Shelves{"up.md": 0, "down.md": 1, "off.md": rule.Disabled},
		"up.md", "x", "down.md", fixture.Rule(0, "x"), "off.md", fixture.Rule(0, "x"), "kt.md", headed("globs: *.kt", "x"))
	fixture.Equal(t, Reminder(p.Rendering), "# Reminder\n\n"+reminderFrame+"\n\n## [P0] up.md\n\nx\n")
}

func TestAWatchlistOfAnotherReleaseIsNotQuiet(t *testing.T) {
	for _, list := range []string{"", "rulesfs watchlist 2\n", watchlistHeading + "new\t-\tx\n", watchlistHeading + "trigger\t-\t[\n"} {
		fixture.Equal(t, Quiet(list, newMind(), Call_{}), false)
	}
}

func TestAnyCallsOnAnyRules(t *testing.T) {
	header := rapid.SampledFrom([]string{
		"globs: *.go", "globs: *.kt", "globs: *.KT\nrender: summary", "globs: src/**, !*.go", "globs: '!src'", "globs: \"{a,文}.[kr]*\"", "priority: 1",
		"match: [write, 're:\\.k.$']\nunless: src", "match: read",
	})
	path := rapid.SampledFrom([]string{"/w/a.go", "/w/A.kt", "/w/src/文.rb", "/w/src/b.kt", "/else/a.kt"})
	rapid.Check(t, func(t *rapid.T) {
		var files []string
		for i := range rapid.IntRange(0, 30).Draw(t, "rules") {
			files = append(files, fmt.Sprint(i, ".md"), headed(header.Draw(t, "header"), lines(rapid.SampledFrom([]int{1, 1, 20, 200}).Draw(t, "lines"))))
		}
		p, m := inGoProject(rapid.IntRange(1024, 6000).Draw(t, "budget"), nil, files...), newMind()
		watchlist := Watchlist(p)
		for range 4 {
			call := rapid.SampledFrom([]func(string) Call_{read, write}).Draw(t, "tool")(path.Draw(t, "path"))
			quiet := Quiet(watchlist, m, call)
			due, _ := gather(p, m, call)
			if quiet != (len(due.dues) == 0) {
				t.Fatalf("quiet is %t with %d rules due", quiet, len(due.dues))
			}
			answer, _ := Fire(p, m, call)
			if len(answer.Text) > p.Options.Budget || answer.Deny && !call.Writes {
				t.Fatalf("got %+v", answer)
			}
			if retry, _ := Fire(p, m, call); retry.Deny {
				t.Fatalf("a retry is denied:\n%s\n\nafter\n\n%s", retry.Text, answer.Text)
			}
		}
	})
}
