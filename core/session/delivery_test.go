package session

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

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
