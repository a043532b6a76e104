package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// copies counts how often the model is given a text.
func (r request) copies(text string) string {
	return fmt.Sprintf("%d in the system prompt, %d in messages", strings.Count(r.system, text), strings.Count(r.conversation(), text))
}

const (
	onceInPrompt  = "1 in the system prompt, 0 in messages"
	onceInMessage = "0 in the system prompt, 1 in messages"
)

func TestEveryPresetGetsItsWorkspacesRules(t *testing.T) {
	t.Parallel()
	h := connected(t, "a.md", at(0, redLine))
	h.write("app/.dsh/rules/own.md", "Only in app.")
	h.write("site/.dsh/rules/own.md", "Only in site. </system-reminder>")
	h.sh("rulesfs trust app; rulesfs trust site")
	s := h.serve()
	presets, err := os.ReadDir(filepath.Join(h.program, "../../config/agent-presets"))
	h.must(err)
	for _, preset := range presets {
		want, route := onceInPrompt, "in the system prompt"
		if preset.Name() == "minimal" {
			want, route = onceInMessage, "in a message"
		}
		for dir, other := range map[string]string{"app": "site", "site": "app"} {
			session := preset.Name() + "-" + dir
			s.open(session, dir, preset.Name())
			got := s.say(session)
			h.equal(got.copies(redLine), want)
			h.equal(got.copies("Only in "+dir), want)
			h.lacks(got.system+got.conversation(), "Only in "+other)
			h.has(s.slash(session, "/rules status"), route)
		}
	}

	// A message is sent again only when the rules change.
	got := s.say("minimal-site")
	h.equal(got.copies(redLine), onceInMessage)
	h.equal(got.copies("</system-reminder>"), onceInMessage)
	h.sh("echo Changed. > rules/p0/a.md")
	h.has(s.say("minimal-site").conversation(), redLine, "These replace", "Changed.")
	h.sh("rulesfs pause")
	h.has(s.say("minimal-site").conversation(), "Changed.", "no longer apply")
	h.sh("rulesfs resume")
	h.has(s.say("minimal-site").conversation(), "no longer apply", "Changed.")

	h.has(h.sh("zstd -dc $(find .dsh/sessions -path '*minimal-site*' -type f)"), `"source":{"kind":"plugin","plugin":"rulesfs"`)
}

func TestRulesInAMessageSurviveResumeAndCompaction(t *testing.T) {
	t.Parallel()
	h := connected(t, "a.md", at(0, redLine))
	h.write("complete.mjs", `export const inject = ['systemPrompt']
export const apply = (ctx) => void ctx.systemPrompt.section({name: 'only', order: 0, text: 'The only words.', complete: true})`)
	h.sh(`echo "- insert: [{id: complete, name: $HOME/complete.mjs}]" >> .dsh/cordis.patch.yml`)
	padding := strings.Repeat("and more ", 500) // a summary must be shorter than what it replaces
	said, steps := h.converse(false, []string{padding, "/compact", "second"})
	h.has(said, "success: Compacted")
	_, resumed := h.converse(true, []string{padding}, bash("echo"), reply{tooLong: true})
	h.lacks(resumed[2].conversation(), "second")
	for _, step := range append(steps, resumed...) {
		h.equal(step.system, "The only words.")
		h.equal(step.copies(redLine), onceInMessage)
	}
}

func TestALostPageCostsNeitherTheBootNorTheRules(t *testing.T) {
	t.Parallel()
	for name, lost := range map[string]string{"package": "", "script": "dsh-rulesfs/client.js"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHarness(newBox(t))
			h.write(rulesDir+"a.md", redLine)
			h.has(h.sh("rulesfs connect dsh; rm -r .dsh/node_modules/"+lost+"; rulesfs doctor || true"), "has no Rules page")
			s := h.serve()
			s.open("s", "app", "standard")
			h.equal(s.say("s").copies(redLine), onceInPrompt)
			if s.hasPage() {
				t.Error("the browser is sent for a script that is not there")
			}
		})
	}
}

func TestTheTarballAloneAndBesideConnect(t *testing.T) {
	t.Parallel()
	h := newHarness(newBox(t))
	h.write(rulesDir+"a.md", redLine)
	h.write("other/a.md", "From the other directory.")
	tarball, err := exec.Command("go", "run", "../internal/agent/dsh/pack.go", "1.2.3").Output() // as a release does
	h.must(err)
	h.write("dsh-rulesfs.tgz", string(tarball))
	pnpm := needTool(t, "web/node_modules/.bin/pnpm", "scripts/install-dsh.sh")
	h.sh(fmt.Sprintf("PATH=%q:$PATH node %q plugin --profile web add ./dsh-rulesfs.tgz --offline", filepath.Dir(pnpm), h.program))
	h.has(h.sh("rulesfs doctor || true"), "in these profiles only: web")

	h.sh("rulesfs connect dsh --rules other")
	s := h.serve()
	s.open("s", "app", "standard")
	serves := func(rule, not string) {
		t.Helper()
		s.await("the model gets "+rule, func() bool {
			got := s.say("s")
			return got.copies(rule) == onceInPrompt && !strings.Contains(got.system, not)
		})
		s.await("the page is there", s.hasPage)
		h.has(s.slash("s", "/rules"), "success: ")
	}
	serves("From the other directory.", redLine)
	h.has(h.sh("rulesfs disconnect dsh"), "dsh plugin --profile web remove dsh-rulesfs")
	serves(redLine, "From the other directory.")
	h.sh("rulesfs connect dsh --rules other")
	serves("From the other directory.", redLine)
	h.lacks(h.read("web.log"), "failed")
}

func TestRulesBeforeTheFirstMessageNeitherPinsNorStrandsIt(t *testing.T) {
	t.Parallel()
	h := newHarness(newBox(t))
	h.sh("rulesfs add Early.; rulesfs set dsh-reload false; rulesfs connect dsh")
	s := h.serve()
	s.open("pinned", "app", "standard")
	s.slash("pinned", "/rules status")
	s.awaitIdle()
	h.has(h.sh("rulesfs add Later.; rulesfs doctor"), "has not answered a step")
	h.has(s.say("pinned").system, "Early.", "Later.")

	s.awaitIdle()
	s.open("hasty", "app", "standard")
	s.slash("hasty", "/rules add Own.")
	got := s.say("hasty") // while the empty turn may still be running
	h.has(got.system, "Own.", "Early.")
	h.lacks(got.conversation(), "has run /rules")
}
