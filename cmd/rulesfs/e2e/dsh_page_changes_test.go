package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// TestTheRulesPageDoesWhatItSays is one visit with no mount. Each stage starts where the last one ended.
func TestTheRulesPageDoesWhatItSays(t *testing.T) {
	t.Parallel()
	h := newHarness(newBox(t))
	h.write(rulesDir+"old.md", "Written long ago.")
	h.write(rulesDir+"git.md", at(0, redLine))
	h.sh("mkdir -p site/.git; rulesfs connect dsh")
	s := h.serve()
	s.open("other", "site", "standard")
	s.say("other")
	s.api("session.rename", object{"sessionId": "other", "title": "In site"}, nil)
	s.open("chat", "app", "standard")
	s.say("chat")
	p := s.visit()
	p.pair(p.sh("rulesfs pair 2>/dev/null"))

	p.restoreOnlyTheText()
	p.undoWhatWasNamed()
	p.promiseNothingFalse()
	p.actOnWhatASearchFound()
	p.keepDraftsApart()
	p.takeTrustBack()
	p.addBeforeTheFirstMessage()
	p.equal(p.do("", "thrown"), "[]")
}

// isReadable checks the contrast of all that is on show, in both themes.
func (p rulesPage) isReadable() {
	p.Helper()
	script, err := os.ReadFile(filepath.Join(repository, "testdata/dsh/contrast.js"))
	p.must(err)
	for range 2 {
		p.do("", "evaluate", "document.body.toggleAttribute('data-ds-dark-theme')")
		p.do("", "evaluate", "Promise.allSettled(document.querySelector('.rfs').getAnimations({subtree: true}).map((fade) => fade.finished)).then(() => {})")
		p.equal(p.do("", "evaluate", string(script)), "[]")
	}
}

func (p rulesPage) keepsFocus() {
	p.Helper()
	p.sees(".rfs :focus")
}

func (p rulesPage) edit(tier, name, text string) {
	p.Helper()
	p.do(row(tier, name), "click")
	p.fill("Text", text)
	p.click("button", "Save")
	p.sees(row(tier, name) + ":focus")
}

func (p rulesPage) restoreOnlyTheText() {
	p.edit("P0 Highest", "git.md", at(0, "From the page."))
	p.write(rulesDir+"git.md", at(3, "From a shell."))
	p.sh("rulesfs rm old; rulesfs move git p1; rulesfs move git disabled")

	// A draft that is refused and then discarded is no version.
	p.do(row("Disabled", "git.md"), "click")
	p.fill("Text", "Discarded.")
	p.write(rulesDir+"git.md.disabled", at(1, "Theirs."))
	p.press("Control+Enter")
	p.says("Not saved")
	p.isReadable()
	p.click("button", "Keep the saved text")
	p.click("button", "Discard")
	p.sees(row("Disabled", "git.md") + ":focus")

	p.click("tab", "History")
	p.sees(`role=button[name=/^git.md/]`)
	p.has(p.do(named("tabpanel", "History"), "innerText"), "old.md", "deleted", "git.md")
	p.do("role=searchbox", "fill", "discarded")
	p.says("No rule has that")
	p.do("role=searchbox", "fill", "the PAGE")
	p.do(`role=button[name=/^git.md/]`, "click")
	p.says("The rule stays in Disabled.")
	p.isReadable()
	p.click("button", "Restore this text")
	p.says("git.md is disabled, so the model does not get it.")
	p.equal(p.ls(rulesDir)+"\n"+p.read(rulesDir+"git.md.disabled"), "git.md.disabled\n"+at(1, "From the page."))
	p.keepsFocus()

	p.sh("rulesfs rm git")
	p.do("role=searchbox", "fill", "")
	p.says("The rule comes back in Disabled.")
	p.sees(`role=button[name=/^old.md/]`)
	p.has(p.do(named("tabpanel", "History"), "innerText"), "git.md", "old.md")
	p.click("button", "Restore this text")
	p.awaitText(rulesDir+"git.md.disabled", "From the page.")
	p.click("tab", "List")
	p.choose("git.md", "Enable")
	p.sees(row("P1 High", "git.md"))
}

// undo opens the dialog, and checks what it says.
func (p rulesPage) undo(says ...string) {
	p.Helper()
	p.click("button", "Undo")
	p.has(p.do("role=dialog[name=/last change/]", "innerText"), says...)
}

func (p rulesPage) undoWhatWasNamed() {
	p.sh("rulesfs add First.; rulesfs add Second.")
	p.do(named("button", "Undo"), "dblclick", object{"delay": 100})
	p.sees(`.rfs-effects:has-text("002-second.md: removed")`)
	p.do(named("button", "Take it back"), "dblclick", object{"delay": 100})
	p.says("Undone: 002-second.md: removed")
	p.equal(p.ls(rulesDir), "001-first.md git.md")
	p.keepsFocus()

	p.undo("001-first.md: removed")
	p.sh("rulesfs move git p2")
	p.click("button", "Take it back")
	p.says("another change has been made since")
	p.sh("echo More. >> .dsh/rules/001-first.md")
	p.undo("git.md: moved back to p1, from p2", "not through rulesfs", "001-first.md")
	p.isReadable()
	p.click("button", "Take it back")
	p.sees(row("P1 High", "git.md"))

	for range 2 {
		p.undo("cannot be taken back", "001-first.md: it was changed by other means")
		p.click("button", "Cancel")
	}
	p.undo()
	p.click("button", "Skip it")
	p.says("Skipped")
	p.undo("git.md: disabled again")
	p.press("Escape")

	p.sh("mkdir pack; for i in $(seq 200); do echo Rule $i. > pack/$i.md; done; rulesfs import --tree pack")
	p.undo("and 192 more")
	p.click("button", "Take it back")
	p.says("and 192 more")
	if height, _ := strconv.Atoi(p.do("", "evaluate", "document.querySelector('.rfs-note').offsetHeight")); height > 200 {
		p.Errorf("the note is %d px tall", height)
	}
}

func (p rulesPage) promiseNothingFalse() {
	p.click("button", "Pause")
	p.sees(row("P1 High", "git.md") + `:has-text("Paused")`)
	p.sees(`button:focus:has-text("Resume")`)
	p.isReadable()
	p.click("tab", "This session")
	p.says("this session gets none")
	p.lacks(strings.ToLower(p.do(".rfs", "innerText")), "included")
	p.nextPrompt()
	p.has(p.sh("cd app; rulesfs why git"), "does not have it")
	p.click("button", "Resume")
	p.click("tab", "List")

	p.sh("rulesfs set budget 1k; rulesfs set overflow drop")
	p.do(row("P2 Normal", "001-first.md"), "click")
	p.says("gets a change at its next step")
	p.fill("Text", strings.Repeat("Long. ", 200))
	p.click("button", "Save")
	p.says("001-first.md is omitted: over budget.")
	p.isReadable()
	p.do(row("P2 Normal", "001-first.md"), "click")
	p.sees(`.rfs-stack .rfs-warn:has-text("is omitted")`)
	p.lacks(p.do(".rfs", "innerText"), "next step")
	p.press("Escape")
	p.sh("rulesfs rm 001-first")

	p.click("tab", "Workspace app")
	p.choose("git.md", "P3 Low")
	p.sees(row("P3 Low", "git.md"))
	p.choose("git.md", "Disable")
	p.sees(row("Disabled", "git.md"))
	p.choose("git.md", "Enable")
	p.sees(row("P3 Low", "git.md"))
	p.click("tab", "Global")
	p.sees(row("P1 High", "git.md"))
	p.choose("git.md", "Disable")
	p.sees(`.rfs-note:has-text("~/app (p3)")`)
	p.sees(row("Disabled", "git.md") + `:has-text("~/app (p3)")`)
}

func (p rulesPage) actOnWhatASearchFound() {
	p.write(rulesDir+"python/lint.md", "Use ruff.")
	p.write(rulesDir+"python/test.md", "Use pytest.")
	p.sees(row("P2 Normal", "python/test.md"))
	p.do("role=searchbox", "fill", "ruff")
	p.seesNo(row("P2 Normal", "python/test.md"))
	p.click("button", "Actions for the 1 rule found in python/")
	p.sees(`role=menu >> text=the 1 rule found in python/`)
	p.isReadable()
	p.click("menuitem", "Delete")
	p.sees(named("dialog", "Delete the 1 rule found in python/?"))
	p.click("button", "Delete")
	p.says("Deleted the 1 rule found in python/.")
	p.equal(p.ls(rulesDir+"python"), "test.md")
	p.seesNo(row("P2 Normal", "python/"))
	p.keepsFocus()
	p.do("role=searchbox", "fill", "")
}

func (p rulesPage) keepDraftsApart() {
	p.click("tab", "Workspace app")
	p.click("button", "New rule")
	p.fill("Text", "Begun in app.")

	p.do("", "tab", 1)
	p.do("", "goto", p.url)
	p.enter("Done.")
	p.click("tab", "Workspace app")
	p.click("button", "New rule")
	p.fill("Text", "From the second tab.")
	p.says("It ends: Begun in app.")
	p.click("button", "Save")
	p.says("Saved 001-from-the-second-tab.md")

	// In another workspace the draft is offered by name, and is saved where it was begun.
	p.do("", "tab", 0)
	p.do("", "mouse.click", 5, 5)
	p.enter("In site")
	p.sees(named("tab", "Workspace site"))
	// It keeps its tier, also as an earlier release stored that.
	p.do("", "evaluate", `Object.entries(localStorage).filter(([id]) => id.startsWith('rulesfs.draft.'))
		.forEach(([id, text]) => localStorage.setItem(id, JSON.stringify({...JSON.parse(text), shelf: 'p1'})))`)
	p.do("", "reload")
	p.show()
	p.says("unsaved draft for the workspace app: Begun in app.")
	p.click("button", "Continue editing")
	p.says("New rule in app")
	p.click("button", "Save")
	p.says("in P1 High, for the workspace app")
	p.has(p.nextPrompt(), "Begun in app.", "From the second tab.")
	p.lacks(p.say("other").system, "Begun in app.")
	p.seesNo(named("button", "Continue editing"))
	p.do("", "mouse.click", 5, 5)
	p.enter("Done.")
}

func (p rulesPage) takeTrustBack() {
	p.write("app/.dsh/rules/team.md", at(1, strings.Repeat("Team. ", 60)))
	p.has(p.say("chat").conversation(), "Do not read them")
	p.click("tab", "Workspace app")
	p.click("button", "Read them")
	p.says("With them the prompt goes from")
	p.says("would be cut or left out for lack of room")
	p.isReadable()
	foreseen := p.do(".rfs-review .rfs-warn", "innerText")
	p.click("button", "Trust these rules")
	p.says("Now cut or left out")
	p.has(foreseen, fmt.Sprintf("to %d B", p.status("--for app").Used))
	p.keepsFocus()
	got := p.say("chat")
	p.has(got.system, "Team.")
	p.has(got.conversation(), "Do not read them", "no longer holds")

	p.undo("~/app: no longer trusted")
	p.click("button", "Take it back")
	p.click("button", "Read them")
	p.click("button", "Trust these rules")
	p.click("button", "Stop trusting")
	p.says("no longer in force")
	got = p.say("chat")
	p.lacks(got.system, "Team.")
	p.has(got.conversation(), "no longer holds", "Do not read them")
	p.do("", "mouse.click", 5, 5)
}

func (p rulesPage) addBeforeTheFirstMessage() {
	p.sh("rulesfs set budget 32k")
	send := func(text string) {
		p.do("textarea", "fill", text)
		p.do(named("button", "Send message"), "click")
	}
	p.do(named("button", "New session")+" >> nth=0", "click")
	p.seesNo("text=Hello.")
	p.forgetRequests()
	send("/rules add Only this once.")
	p.sees("text=Added 001-only-this-once.md to this session")
	send("First words.")
	first := p.nextRequest()
	p.has(first.system, "Only this once.")
	p.has(first.conversation(), "First words.")
	p.lacks(first.conversation(), "has run /rules")

	p.do(named("button", "New session")+" >> nth=0", "click")
	p.seesNo("text=First words.")
	send("/rules add Not for the next.")
	p.sees("text=Added 001-not-for-the-next.md")
	p.do(named("button", "New session")+" >> nth=0", "click")
	p.seesNo("text=Added 001-not-for-the-next.md")
	p.forgetRequests()
	send("Other words.")
	p.lacks(p.nextRequest().system, "Not for the next.")
}
