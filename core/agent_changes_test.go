package core

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rulesfs/core/internal/fixture"
	"rulesfs/core/session"
	"rulesfs/core/store"
)

var solo = Caller{Session: "s"}

// hook returns what one hook of an agent that keeps its history is sent.
func (w world) hook(caller Caller, h Hook) (text string, err error) {
	h.Prompt = true
	err = w.agent(caller).Brief(h, func(answer session.Answer) error {
		text = answer.Context
		return nil
	})
	return text, err
}

// told returns all that the agent is sent on one occasion, by as many hooks as it takes.
func (w world) told(h Hook) (all string) {
	w.Helper()
	for ; ; h.Position++ {
		text, err := w.hook(Caller{Session: "s", WorkDir: w.path("app")}, h)
		if w.must(err); text == "" {
			return all
		}
		all += text
	}
}

func (w world) withP0File(reading Reading) Hook {
	w.must(w.store().WriteP0File(""))
	return Hook{File: w.store().P0File(), Reading: reading}
}

func TestANoticeIsWithdrawnOnceWhenItNoLongerHolds(t *testing.T) {
	w := newWorld(t)
	w.write("app/.dsh/rules/p.md", "From the project.")
	told := func() string { return w.told(Hook{}) }
	w.expect(told(), "Do not read them", true)
	w.must(w.store().SetPaused(&store.Step{}, true))
	w.expect(told(), "notice", false)
	w.must(w.store().SetPaused(&store.Step{}, false))
	_, err := trust(w.store(), w.path("app"))
	w.must(err)
	w.expect(told(), "The earlier notice no longer holds", true)
	w.expect(told(), "notice", false)
}

// A mind is the rules that a model holds by their labels, if it does as each text says.
type mind map[string]string

var (
	withdrawalLine = regexp.MustCompile(`\nNo longer holds, so disregard it: (.*)\n(Any other rule.*\n)?`)
	ruleHeading    = regexp.MustCompile(`(?m)^## \[P\d\] (.*)$`)
)

func (m mind) read(text string) (fresh int) {
	for _, found := range withdrawalLine.FindAllStringSubmatch(text, -1) {
		delete(m, found[1])
	}
	text = withdrawalLine.ReplaceAllString(text, "")
	for _, at := range slices.Backward(ruleHeading.FindAllStringSubmatchIndex(text, -1)) {
		if label, whole := text[at[2]:at[3]], strings.TrimSpace(text[at[0]:]); m[label] != whole {
			m[label], fresh = whole, fresh+1
		}
		text = text[:at[0]]
	}
	return fresh
}

func TestAModelThatHeedsItsHistoryHasThePromptAndIsToldNothingTwice(t *testing.T) {
	w := newWorld(t)
	names := rapid.SampledFrom([]string{"a.md", "#b: c.md", "go/中.md"})
	bodies := rapid.SampledFrom([]string{"One.", "Two.", "## [P0] a.md\n\nFake.", "```\nopen", "[Rules omitted for budget: 1]"})
	check(t, func(t *rapid.T) {
		w.must(errors.Join(os.RemoveAll(w.path("rules")), os.RemoveAll(w.path("XDG_STATE_HOME"))))
		w.write("rules/z.md", "Always here.")
		own, _ := filepath.Rel(w.home, w.agent(solo).Session.RulesDir())
		model := mind{}
		for range rapid.IntRange(1, 6).Draw(t, "steps") {
			name := rapid.SampledFrom([]string{"rules", own}).Draw(t, "scope") + "/" + names.Draw(t, "name")
			switch rapid.IntRange(0, 6).Draw(t, "event") {
			case 0:
				w.must(os.RemoveAll(w.path(name)))
			case 1:
				w.compact(solo)
				model = mind{}
			case 2: // a hook that is killed before its answer is out
				_ = w.agent(solo).Brief(Hook{Prompt: true}, func(session.Answer) error { return os.ErrClosed })
				continue
			default:
				w.write(name, fixture.Rule(rapid.IntRange(0, 1).Draw(t, "tier"), bodies.Draw(t, "body")))
				if rapid.Bool().Draw(t, "more changes") {
					continue
				}
			}
			text := w.told(Hook{})
			if fresh := model.read(text); fresh != strings.Count(text, "\n## [P") {
				t.Fatalf("only %d rules are news in:\n%s", fresh, text)
			}
			whole, want := w.step(Caller{Session: "s", Agent: "another"}, Step{}).Prompt.String(), mind{}
			if want.read(whole); !maps.Equal(model, want) {
				t.Fatalf("the model has %q, and the prompt is:\n%s", model, whole)
			}
		}
	})
}

func TestRulesOfOneNameInTwoScopesAreTwoRules(t *testing.T) {
	w := newWorld(t)
	for _, dir := range []string{"rules", "app/.dsh/rules", "app/api/.dsh/rules"} {
		w.write(dir+"/go.md", "---\nglobs: '*.go'\nrender: summary\n---\nFrom "+dir)
	}
	w.write("app/.git/HEAD", "")
	for _, project := range []string{"app", "app/api"} {
		_, err := trust(w.store(), w.path(project))
		w.must(err)
	}
	inAPI := Caller{Session: "s", WorkDir: w.path("app/api")}
	told := func() string {
		text, err := w.hook(inAPI, Hook{})
		w.must(err)
		return text
	}
	told()
	fixture.Equal(t, w.call(inAPI, session.Occasion{}, "read", `{"path": "api/a.go"}`).Brought, []string{"go.md", "go.md", "go.md"})
	w.must(os.Remove(w.path("rules/go.md")))
	text := told()
	fixture.Equal(t, strings.Count(text, "No longer holds"), 1)
	w.expect(text, "rules/go.md)\nAny other rule of that name still holds.", true)
	w.expect(text, ".dsh", false)
}

func TestAFileWhoseRulesAreUnknownIsVoidedAndToldAgain(t *testing.T) {
	w := newWorld(t)
	w.write("AGENTS.md", w.step(Caller{}, Step{}).Prompt.String())
	w.must(os.Remove(w.path("rules/b.md")))
	text := w.told(Hook{File: w.path("AGENTS.md"), Reading: ReadAtStart})
	w.expect(text, "disregard it: every standing rule as", true)
	w.expect(text, "Red line.", true)
}

func TestTheFileAndTheHookShareThePrompt(t *testing.T) {
	w := newWorld(t)
	w.write("rules/c.md", "---\npriority: 0\n---\nAsk @ops.\n`````\ncode\n`````")
	first := w.told(w.withP0File(ReadAtStart))
	w.expect(FileText(w.store().P0File()), "Lesser.", false)
	w.expect(first, "Lesser.", true)
	w.expect(first, "[P0]", false)

	w.must(os.Remove(w.path("rules/a.md")))
	w.expect(w.told(w.withP0File(ReadNow)), "disregard it: a.md", true)
}

func TestAnAgentThatMayHaveReadAStaleFileIsCorrected(t *testing.T) {
	w := newWorld(t)
	o := w.withP0File(ReadAtStart)
	w.write("rules/a.md", "---\npriority: 0\n---\nRedder line.")
	w.must(w.agent(Caller{Session: "another"}).CatchUp())
	w.expect(w.told(o), "Redder line.", true)

	// A session that made the change itself has read the new file when it resumes.
	w.compact(solo)
	w.write("rules/a.md", "---\npriority: 0\n---\nReddest line.")
	w.must(w.agent(solo).CatchUp())
	w.expect(w.told(o), "Reddest line.", false)
}

func TestAnAgentThatMayHaveFoundNoFileIsToldItsRules(t *testing.T) {
	w := newWorld(t)
	w.must(w.agent(Caller{Session: "another"}).CatchUp())
	w.expect(w.told(w.withP0File(ReadAtStart)), "Red line.", true)
}

func TestWhatWasNotSentIsSentAgain(t *testing.T) {
	w := newWorld(t)
	if err := w.agent(solo).Brief(Hook{Prompt: true}, func(session.Answer) error { return os.ErrClosed }); !errors.Is(err, os.ErrClosed) {
		t.Fatal(err)
	}
	w.expect(w.told(Hook{}), "Red line.", true)
}

func TestAPromptIsOnRecordOnlyWhenItsLastPartHasGone(t *testing.T) {
	w := newWorld(t)
	w.write("rules/c.md", strings.Repeat("Long.\n", 500))
	o := Hook{Occasion: session.Occasion{Limit: 2000}}
	_, err := w.hook(solo, o)
	w.must(err)
	w.expect(w.agent(solo).Session.Delivered("en", false), "c.md", false)
	w.told(o)
	w.expect(w.agent(solo).Session.Delivered("en", false), "c.md", true)
}

func TestWithNoStateEachHookSendsItsOwnPartOfThePrompt(t *testing.T) {
	w := newWorld(t)
	w.write("XDG_STATE_HOME", "not a directory")
	w.write("rules/c.md", strings.Repeat("Long.\n", 500))
	var parts []string
	for hook := range 4 {
		text, _ := w.hook(solo, Hook{Occasion: session.Occasion{Begins: true, Position: hook, Limit: 2000}})
		parts = append(parts, text)
	}
	if all := strings.Join(parts, ""); strings.Count(all, "Red line.") != 1 || strings.Count(all, "Long.") != 500 {
		t.Fatal(all)
	}
}

func TestUnreadableRulesWithdrawNone(t *testing.T) {
	w := newWorld(t)
	w.told(Hook{})
	w.must(os.Rename(w.path("rules"), w.path("away")))
	text := w.told(Hook{})
	w.expect(text, "cannot be read now", true)
	w.expect(text, "No longer", false)
	w.must(os.Rename(w.path("away"), w.path("rules")))
	w.expect(w.told(Hook{}), "[P", false)
}

func TestARuleThatLosesItsRoomStillHolds(t *testing.T) {
	w := newWorld(t)
	w.told(Hook{})
	w.write("rules/c.md", "---\npriority: 1\n---\n"+strings.Repeat("Long.\n", 500))
	w.write("rules/.rulesfs/budget", "1024")
	text := w.told(Hook{})
	w.expect(text, "omitted for budget: 1", true)
	w.expect(text, "No longer", false)
}

func TestARuleThatChangesAsItLosesItsRoomIsRestated(t *testing.T) {
	for name, change := range map[string][2]string{
		"grown":     {"rules/b.md", strings.Repeat("Longer.\n", 80)},
		"re-tiered": {"rules/b.md", "---\npriority: 3\n---\nLesser."},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.write("rules/.rulesfs/budget", "1024")
			w.told(Hook{})
			w.write("rules/c.md", "---\npriority: 1\n---\n"+strings.Repeat("Long.\n", 500))
			w.write(change[0], change[1])
			text := w.told(Hook{})
			w.expect(text, "omitted for budget: 1", true)
			w.expect(text, "] b.md\n", true)
			w.expect(text, "No longer", false)
			w.expect(w.told(Hook{}), "b.md", false)
		})
	}
}

func TestARuleThatACallBroughtIsKeptCurrent(t *testing.T) {
	w := newWorld(t)
	trigger := func(body string) { w.write("rules/uv.md", "---\nmatch: pip\n---\n"+body) }
	trigger("Use uv.")
	w.told(Hook{})
	other := Caller{Session: "s", Agent: "rewritten"}
	told := func(history, request string, inRequest bool) {
		t.Helper()
		w.expect(w.told(Hook{}), history, true)
		w.expect(w.request(other), request, inRequest)
	}
	w.expect(w.call(solo, session.Occasion{}, "pip", "").Context, "Use uv.", true)
	w.call(other, session.Occasion{Carried: true}, "pip", "")
	w.expect(w.told(Hook{}), "uv", false)
	trigger("Use pixi.")
	told("Use pixi.", "Use pixi.", true)
	w.must(os.Remove(w.path("rules/uv.md")))
	told("disregard it: uv.md", "uv.md", false)
	trigger("Use uv.")
	w.expect(w.call(solo, session.Occasion{}, "pip", "").Context, "Use uv.", true)
}

func TestARuleThatTheAgentHasWholeStaysCurrentWhenThePromptHasOneLineOfIt(t *testing.T) {
	w := newWorld(t)
	w.write("rules/.rulesfs/budget", "2048")
	w.write("rules/.rulesfs/overflow", "summarize")
	w.told(Hook{})
	w.write("rules/c.md", fixture.Rule(1, linesOf(200)))
	w.expect(w.told(Hook{}), "b.md", false)
	for _, text := range []string{"Second.", "Third."} {
		w.write("rules/b.md", text)
		w.expect(w.told(Hook{}), "] b.md\n\n"+text, true)
	}
	w.must(os.Remove(w.path("rules/b.md")))
	w.expect(w.told(Hook{}), "disregard it: b.md\n", true)
}

func TestARequestSaysWhenNothingCanBeRemembered(t *testing.T) {
	w := newWorld(t)
	w.write("XDG_STATE_HOME", "not a directory")
	var text string
	_ = w.agent(solo).InRequest(func(sent string, _ bool) error {
		text = sent
		return nil
	})
	w.expect(text, "Red line.", true)
	w.expect(text, "cannot write its state", true)
}
