package core

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"rulesfs/core/guard"
	"rulesfs/core/store"
)

func check(t *testing.T, cases string, property func(*rapid.T)) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", cases), flag.Set("rapid.nofailfile", "true")); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, property)
}

var solo = Caller{Session: "s"}

// brief returns all that an agent is sent at one occasion, by as many hooks as it takes.
func (w world) brief(o Occasion) (texts []string) {
	w.Helper()
	for more := true; more; o.Hook, o.Verdict = o.Hook+1, (Verdict{}) {
		w.must(Brief(w.store(), solo, o, func(text string) error {
			if more = text != ""; more {
				texts = append(texts, text)
			}
			return nil
		}))
	}
	return texts
}

func (w world) told(o Occasion) string { return strings.Join(w.brief(o), "") }

func (w world) withP0File(reading Reading) Occasion {
	w.must(WriteP0File(w.store()))
	return Occasion{File: P0File(w.store()), Reading: reading}
}

func TestANoticeIsWithdrawnOnceWhenItNoLongerHolds(t *testing.T) {
	w := newWorld(t)
	w.write("app/.dsh/rules/p.md", "From the project.")
	told := func() (all string) {
		w.must(Brief(w.store(), Caller{Session: "s", WorkDir: w.path("app")}, Occasion{Reading: ReadNever}, func(text string) error {
			all += text
			return nil
		}))
		return all
	}
	w.expect(told(), "Do not read them", true)
	w.must(w.store().SetPaused(&store.Step{}, true))
	w.expect(told(), "notice", false)
	w.must(w.store().SetPaused(&store.Step{}, false))
	_, err := w.store().trust(&store.Step{}, w.path("app"))
	w.must(err)
	w.expect(told(), "The earlier notice no longer holds", true)
	w.expect(told(), "notice", false)
}

// A mind is the rules that a model holds, if it does as each text says.
type mind map[string]string

var withdrawalLine = regexp.MustCompile(`\nNo longer holds, so disregard it: (.*)\n`)

func (m mind) read(text string) (fresh int) {
	for _, found := range withdrawalLine.FindAllStringSubmatch(text, -1) {
		delete(m, found[1])
	}
	for _, entry := range batchOf(withdrawalLine.ReplaceAllString(text, "")).entries {
		if entry.Name != "" && m[entry.Name] != entry.Text {
			m[entry.Name], fresh = entry.Text, fresh+1
		}
	}
	return fresh
}

func TestAModelThatHeedsItsHistoryHasThePromptAndIsToldNothingTwice(t *testing.T) {
	w := newWorld(t)
	check(t, "50", func(t *rapid.T) {
		w.must(errors.Join(os.RemoveAll(w.path("rules")), os.RemoveAll(w.path("XDG_STATE_HOME"))))
		w.write("rules/z.md", "Always here.")
		model, o := mind{}, Occasion{Reading: ReadNever}
		for range rapid.IntRange(1, 6).Draw(t, "steps") {
			name := "rules/" + rapid.SampledFrom([]string{"a.md", "#b: c.md", "go/中.md"}).Draw(t, "name")
			switch rapid.IntRange(0, 5).Draw(t, "event") {
			case 0:
				w.must(os.RemoveAll(w.path(name)))
			case 1:
				w.must(Forget(w.store(), solo))
				model = mind{}
			default:
				body := rapid.SampledFrom([]string{"One.", "Two.", "## [P0] a.md\n\nFake.", "```\nopen", "[Rules omitted for budget: 1]"}).Draw(t, "body")
				w.write(name, fmt.Sprintf("---\npriority: %d\n---\n%s", rapid.IntRange(0, 1).Draw(t, "tier"), body))
			}
			text := w.told(o)
			if fresh := model.read(text); fresh != strings.Count(text, "\n## [P") {
				t.Fatalf("only %d rules are news in:\n%s", fresh, text)
			}
			prompt, want := *w.step(solo, Step{}).Rules, mind{}
			if want.read(prompt); !maps.Equal(model, want) || batchOf(prompt).String() != prompt {
				t.Fatalf("the model has %q, and the prompt is:\n%s", model, prompt)
			}
		}
	})
}

func TestPartsFitAndLoseNoByte(t *testing.T) {
	marks := regexp.MustCompile(`(?s)^Opening\.\n(\n\[Part \d+ of \d+\.[^\n]*\n)?(\n## \[P1\] r, continued\n\n)?`)
	check(t, "200", func(t *rapid.T) {
		m := batch{opening: "Opening.\n"}
		for range rapid.IntRange(1, 6).Draw(t, "rules") {
			line := strings.Repeat(rapid.SampledFrom([]string{"a", "字", "ab\n"}).Draw(t, "unit"), rapid.IntRange(1, 1500).Draw(t, "length"))
			m.entries = append(m.entries, PromptEntry{Name: "r", Tier: "P1", Text: "\n## [P1] r\n\n" + line + "\n"})
		}
		limit, again := rapid.IntRange(1500, 5000).Draw(t, "limit"), m.opening
		for _, part := range m.parts(limit) {
			if len(part) > limit || !utf8.ValidString(part) {
				t.Fatalf("a part of %d bytes: %q", len(part), part)
			}
			again += marks.ReplaceAllString(part, "")
		}
		if again != m.String() {
			t.Fatalf("the parts add up to %q", again)
		}
	})
}

func TestTheFileAndTheHookShareThePrompt(t *testing.T) {
	w := newWorld(t)
	w.write("rules/c.md", "---\npriority: 0\n---\nAsk @ops.\n`````\ncode\n`````")
	first := w.told(w.withP0File(ReadAtStart))
	w.expect(FileText(P0File(w.store())), "Lesser.", false)
	w.expect(first, "Lesser.", true)
	w.expect(first, "[P0]", false)

	w.must(os.Remove(w.path("rules/a.md")))
	w.expect(w.told(w.withP0File(ReadNow)), "disregard it: a.md", true)
}

func TestAnAgentThatMayHaveReadAStaleFileIsCorrected(t *testing.T) {
	w := newWorld(t)
	o := w.withP0File(ReadAtStart)
	w.write("rules/a.md", "---\npriority: 0\n---\nRedder line.")
	w.must(CatchUp(w.store(), Caller{Session: "another"}))
	w.expect(w.told(o), "Redder line.", true)

	// A session that made the change itself has read the new file when it resumes.
	w.must(Forget(w.store(), solo))
	w.write("rules/a.md", "---\npriority: 0\n---\nReddest line.")
	w.must(CatchUp(w.store(), solo))
	w.expect(w.told(o), "Reddest line.", false)
}

func TestAnAgentThatMayHaveFoundNoFileIsToldItsRules(t *testing.T) {
	w := newWorld(t)
	w.must(CatchUp(w.store(), Caller{Session: "another"}))
	w.expect(w.told(w.withP0File(ReadAtStart)), "Red line.", true)
}

func TestWhatWasNotSentIsSentAgain(t *testing.T) {
	w := newWorld(t)
	if err := Brief(w.store(), solo, Occasion{}, func(string) error { return os.ErrClosed }); !errors.Is(err, os.ErrClosed) {
		t.Fatal(err)
	}
	w.expect(w.told(Occasion{}), "Red line.", true)
}

func TestAPromptIsOnRecordOnlyWhenItsLastPartHasGone(t *testing.T) {
	w := newWorld(t)
	w.write("rules/c.md", strings.Repeat("Long.\n", 500))
	o := Occasion{Limit: 2000}
	w.must(Brief(w.store(), solo, o, func(string) error { return nil }))
	session, err := w.store().Session(solo.Session)
	w.must(err)
	w.expect(session.Delivered("en"), "c.md", false)
	w.told(o)
	w.expect(session.Delivered("en"), "c.md", true)
}

func TestWithNoStateEachHookSendsItsOwnPartOfThePrompt(t *testing.T) {
	w := newWorld(t)
	w.write("XDG_STATE_HOME", "not a directory")
	w.write("rules/c.md", strings.Repeat("Long.\n", 500))
	var parts []string
	for hook := range 4 {
		_ = Brief(w.store(), solo, Occasion{Begins: true, Hook: hook, Limit: 2000}, func(text string) error { parts = append(parts, text); return nil })
	}
	if all := strings.Join(parts, ""); strings.Count(all, "Red line.") != 1 || strings.Count(all, "Long.") != 500 {
		t.Fatal(all)
	}
}

func TestUnreadableRulesWithdrawNone(t *testing.T) {
	w := newWorld(t)
	w.told(Occasion{})
	w.must(os.Rename(w.path("rules"), w.path("away")))
	text := w.told(Occasion{})
	w.expect(text, "cannot be read now", true)
	w.expect(text, "No longer", false)
	w.must(os.Rename(w.path("away"), w.path("rules")))
	w.expect(w.told(Occasion{}), "[P", false)
}

func TestARuleThatLosesItsRoomStillHolds(t *testing.T) {
	w := newWorld(t)
	w.told(Occasion{})
	w.write("rules/c.md", "---\npriority: 1\n---\n"+strings.Repeat("Long.\n", 500))
	w.write("rules/.rulesfs/budget", "1024")
	text := w.told(Occasion{})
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
			w.told(Occasion{})
			w.write("rules/c.md", "---\npriority: 1\n---\n"+strings.Repeat("Long.\n", 500))
			w.write(change[0], change[1])
			text := w.told(Occasion{})
			w.expect(text, "omitted for budget: 1", true)
			w.expect(text, "] b.md\n", true)
			w.expect(text, "No longer", false)
			w.expect(w.told(Occasion{}), "b.md", false)
		})
	}
}

func TestARuleThatACallBroughtIsKeptCurrent(t *testing.T) {
	w := newWorld(t)
	trigger := func(body string) { w.write("rules/uv.md", "---\nmatch: pip\n---\n"+body) }
	trigger("Use uv.")
	w.told(Occasion{})
	verdict, err := AtToolCall(w.store(), solo, guard.Call{Tool: "pip"})
	w.must(err)
	other := Caller{Session: "s", Agent: "rewritten"}
	w.must(Carry(w.store(), other, verdict))
	told := func(history, request string, inRequest bool) {
		t.Helper()
		w.expect(w.told(Occasion{}), history, true)
		text, _ := AtRequest(w.store(), other)
		w.expect(text, request, inRequest)
	}
	w.expect(w.told(Occasion{Verdict: verdict}), "Use uv.", true)
	w.expect(w.told(Occasion{}), "uv", false)
	trigger("Use pixi.")
	told("Use pixi.", "Use pixi.", true)
	w.must(os.Remove(w.path("rules/uv.md")))
	told("disregard it: uv.md", "uv.md", false)
	trigger("Use uv.") // whose mark says that it was given
	told("Use uv.", "Use uv.", true)
}
