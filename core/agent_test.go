package core

import (
	"cmp"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
	"rulesfs/core/session"
	"rulesfs/core/store"
)

// A world is a throwaway home, with a P0 rule and a lesser one. Each question opens the store anew, as a hook does.
type world struct {
	*testing.T
	home string
}

func newWorld(t *testing.T) world {
	w := world{t, disk.Resolve(t.TempDir())}
	for _, name := range []string{"HOME", "XDG_STATE_HOME", "DSH_HOME"} {
		t.Setenv(name, w.path(name))
	}
	w.write("rules/a.md", "---\npriority: 0\n---\nRed line.")
	w.write("rules/b.md", "Lesser.")
	w.must(os.Mkdir(w.path("app"), 0o755))
	return w
}

func (w world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w world) path(name string) string { return filepath.Join(w.home, name) }

func (w world) write(name, text string) {
	w.Helper()
	w.must(os.MkdirAll(filepath.Dir(w.path(name)), 0o755))
	w.must(os.WriteFile(w.path(name), []byte(text), 0o644))
}

func (w world) store() *Rules {
	w.Helper()
	rules, err := Open(w.path("rules"), Options{})
	w.must(err)
	return rules
}

func (w world) agent(caller Caller) *Agent { return w.store().Agent(caller) }

func (w world) tryStep(caller Caller, step Step) (briefing Briefing) {
	w.Helper()
	w.must(w.agent(caller).AtStep(step, func(sent Briefing) error {
		briefing = sent
		return nil
	}))
	return briefing
}

func (w world) step(caller Caller, step Step) Briefing {
	w.Helper()
	briefing := w.tryStep(caller, step)
	w.must(briefing.Err)
	return briefing
}

// call makes a tool call in ~/app.
func (w world) call(caller Caller, o session.Occasion, tool, input string) (answer session.Answer) {
	w.Helper()
	caller.WorkDir = w.path("app")
	a := w.agent(caller)
	o.Call, o.Started = a.Describe(tool, input, caller.WorkDir, false), cmp.Or(o.Started, time.Now())
	w.must(a.Brief(Hook{Occasion: o}, func(sent session.Answer) error {
		answer = sent
		return nil
	}))
	return answer
}

func (w world) request(caller Caller) (text string) {
	w.Helper()
	w.must(w.agent(caller).InRequest(func(sent string, _ bool) error {
		text = sent
		return nil
	}))
	return text
}

func (w world) compact(caller Caller) { w.must(w.agent(caller).Compacted((*session.Ledger).Forget)) }

func (w world) expect(text, part string, wanted bool) {
	w.Helper()
	if strings.Contains(text, part) != wanted {
		w.Fatalf("want %q to be there: %v, in:\n%s", part, wanted, text)
	}
}

var lead = Caller{Session: "s", Agent: "s"}

func TestRemindersComeOnTimeWithP0Alone(t *testing.T) {
	w := newWorld(t)
	var reminded []int
	for n := 1; n <= 6; n++ {
		briefing := w.step(lead, Step{Number: n, RemindEvery: 3})
		w.expect(briefing.Prompt.String(), "Lesser.", true)
		w.expect(briefing.Reminder, "Lesser.", false)
		if strings.Contains(briefing.Reminder, "Red line.") {
			reminded = append(reminded, n)
		}
	}
	if !slices.Equal(reminded, []int{3, 6}) {
		t.Errorf("reminded at steps %v", reminded)
	}
}

func TestASubagentSharesItsSessionAndAForkCopiesIt(t *testing.T) {
	w := newWorld(t)
	_, err := w.agent(lead).Join()
	w.must(err)
	add := func(text string) {
		_, err := w.store().Add(Target{Session: "s"}, "p2", text)
		w.must(err)
	}
	sub, fork := Caller{Session: "sub", Parent: "s"}, Caller{Session: "fork", ForkOf: "s"}
	add("Early.")
	w.expect(w.step(fork, Step{}).Prompt.String(), "Early.", true)
	add("Late.")
	w.expect(w.step(fork, Step{}).Prompt.String(), "Late.", false)
	w.expect(w.step(sub, Step{}).Prompt.String(), "Late.", true)
}

func TestAPinHoldsButObeysPauseAndTrust(t *testing.T) {
	w := newWorld(t)
	w.write("app/.dsh/rules/p.md", "From the project.")
	pinned := func() string {
		return w.step(Caller{Session: "s", WorkDir: w.path("app")}, Step{Pin: true}).Prompt.String()
	}
	first := pinned()
	w.write("rules/b.md", "Changed.")
	w.must(w.store().SetPaused(&store.Step{}, true))
	w.expect(pinned(), "Red line.", false)
	w.must(w.store().SetPaused(&store.Step{}, false))
	if now := pinned(); now != first {
		t.Fatalf("the pinned text became:\n%s", now)
	}
	_, err := trust(w.store(), w.path("app"))
	w.must(err)
	w.expect(pinned(), "From the project.", true)

	w.write("rules/b.md", "Changed again.")
	w.expect(w.step(lead, Step{}).Prompt.String(), "Changed again.", true)
	w.expect(pinned(), "Changed again.", true)
}

func TestTheModelHearsOfProjectRulesThatAreNotInForce(t *testing.T) {
	w := newWorld(t)
	w.write("app/.dsh/rules/p.md", "From the project.")
	inApp := Caller{Session: "s", WorkDir: w.path("app")}
	briefing := w.step(inApp, Step{})
	w.expect(briefing.Notice, "has not trusted", true)
	w.expect(briefing.Notice+briefing.Prompt.String(), "From the project.", false)
	w.expect(w.step(Caller{Session: "sub", Parent: "s", WorkDir: inApp.WorkDir}, Step{}).Notice, "project", false)

	_, err := trust(w.store(), inApp.WorkDir)
	w.must(err)
	w.expect(w.step(inApp, Step{}).Notice, "project", false)
	w.must(os.RemoveAll(w.path("app/.dsh")))
	briefing = w.step(inApp, Step{})
	w.expect(briefing.Notice, "changes that the user has not approved", true)
	w.expect(briefing.Prompt.String(), "From the project.", true)

	review, err := w.store().Review(inApp.WorkDir)
	w.must(err)
	w.must(errorOf(w.store().Trust(review, true)))
	w.expect(w.step(inApp, Step{}).Notice, "that folder is gone", true)
}

func TestTheModelHearsOfAPathThatJSONHasGarbled(t *testing.T) {
	w := newWorld(t)
	w.expect(w.step(Caller{Session: "s", WorkDir: w.path("\ufffd\ufffd")}, Step{}).Notice, "is not UTF-8", true)
}

func TestASessionThatCannotBeKeptStillGetsTheGlobalRules(t *testing.T) {
	w := newWorld(t)
	briefing := w.step(Caller{Session: "../s"}, Step{})
	w.expect(briefing.Prompt.String(), "Red line.", true)
	w.expect(briefing.Notice, "cannot be read or kept", true)
}

func TestWithoutTheRulesTheLastCopyComesWithTheCause(t *testing.T) {
	w := newWorld(t)
	_, _, err := w.store().SettleMountpoint(w.path("mount"))
	w.must(err)
	w.must(os.RemoveAll(w.path("rules")))
	briefing := w.tryStep(lead, Step{})
	if briefing.Err == nil {
		t.Fatalf("got %+v", briefing)
	}
	w.expect(briefing.Prompt.String(), "Red line.", true)
}

func TestATriggerDeniesEachAgentOnceUntilACompaction(t *testing.T) {
	w := newWorld(t)
	w.write("rules/uv.md", "---\nmatch: [pip, install]\nreject: true\n---\nUse uv.")
	denied := func(caller Caller, input string) bool {
		denial := w.call(caller, session.Occasion{}, "Bash", input).Denial
		w.expect(denial, "Use uv.", denial != "")
		return denial != ""
	}
	const pip = `{"argv": ["pip", {"then": "install"}]}`
	sub := Caller{Session: "s", Agent: "sub"}
	got := []bool{denied(lead, `{"pip": "install"}`), denied(lead, pip), denied(lead, pip), denied(sub, pip)}
	w.compact(lead)
	got = append(got, denied(lead, pip), denied(sub, pip))
	if want := []bool{false, true, false, true, true, false}; !slices.Equal(got, want) {
		t.Errorf("denied %v, want %v", got, want)
	}
}

// check tries fewer cases than usual, since each writes to the disk.
func check(t *testing.T, property func(*rapid.T)) {
	if usual := flag.Lookup("rapid.checks").Value.String(); usual == "300" { // else the user has asked for a number
		fixture.Must(t, flag.Set("rapid.checks", "40"))
		defer func() { fixture.Must(t, flag.Set("rapid.checks", usual)) }()
	}
	rapid.Check(t, property)
}

func TestAPinThatCannotBeRemovedIsNotTakenForUnreadableRules(t *testing.T) {
	w := newWorld(t)
	scope, err := w.agent(lead).Join()
	w.must(err)
	w.must(errors.Join(os.Remove(w.path("rules/a.md")), os.Remove(w.path("rules/b.md"))))
	w.must(os.MkdirAll(filepath.Join(scope.Dir(), "..", "pinned", "in the way"), 0o700))
	fixture.Equal(t, w.step(lead, Step{Pin: true}).Prompt.String(), "")
}
