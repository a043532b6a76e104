package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// serveLater starts a DSH that imitates the later versions, with a login, and connects it.
func (h *harness) serveLater() *server {
	h.Helper()
	later, err := filepath.Abs(filepath.Join(repository, "testdata/dsh/later.mjs"))
	h.must(err)
	h.write(".dsh/cordis.patch.yml", fmt.Sprintf("- insert: [{id: later, name: %q}]\n", later))
	h.sh("mkdir moved appended; echo 401 > login")
	s := h.serve()
	s.cookie = "login=yes"
	h.sh("rulesfs connect dsh")
	s.await("the page is there", s.hasPage)
	return s
}

func TestTheRowSurvivesBeingMadeAURL(t *testing.T) {
	t.Parallel()
	h := newHarness(newBox(t))
	h.sh("rulesfs add '" + redLine + "'; rulesfs connect dsh")
	// Later versions do this to each name that is a path.
	h.write(".dsh/cordis.patch.yml", regexp.MustCompile(`name: "/[^"]*`).ReplaceAllStringFunc(h.read(".dsh/cordis.patch.yml"), func(line string) string {
		return `name: "` + (&url.URL{Scheme: "file", Path: strings.TrimPrefix(line, `name: "`)}).String()
	}))
	h.has(h.headless()[0].system, redLine)
}

func TestSessionsOfALaterDSH(t *testing.T) {
	t.Parallel()
	h := newHarness(newBox(t))
	h.write(rulesDir+"a.md", at(0, redLine))
	h.write(rulesDir+"b.md", at(2, "Beta."))
	h.write(rulesDir+"c.md", at(3, "Gamma."))
	h.write("app/.dsh/rules/own.md", "Not trusted.")
	h.sh("rulesfs set dsh-remind-every 2; mkdir -p site/.git; rulesfs add --for site 'Only in site.'")
	s := h.serveLater()

	// A notice, a reminder and the rules as a message all get through, each once.
	s.open("s", "app", "standard")
	h.has(s.say("s").conversation(), "has not trusted")
	got := s.say("s")
	h.equal(got.copies(redLine), "1 in the system prompt, 1 in messages")
	h.equal(got.copies("has not trusted"), onceInMessage)
	s.open("minimal", "app", "minimal")
	s.say("minimal")
	h.equal(s.say("minimal").copies("Beta."), onceInMessage)

	// A change repeats only its own tier, and a tier that is emptied is withdrawn.
	h.sh("rm appended/s; echo More. >> .dsh/rules/b.md; rulesfs rm c")
	s.say("s")
	h.equal(h.read("appended/s"), "rulesfs_p2: ## [P2] b.md\n\nBeta.\nMore.\nrulesfs_p3: no longer applies\n")

	// A fork has the rules of its own origin, and not those of another fork of the same conversation.
	s.slash("s", "/rules add From the origin.")
	first := s.fork("s")
	s.slash(first, "/rules add From the fork.")
	h.has(s.say(first).system, "From the origin.", "From the fork.")
	h.has(s.say(s.fork(first)).system, "From the origin.", "From the fork.")
	second := s.say(s.fork("s")).system
	h.has(second, "From the origin.")
	h.lacks(second, "From the fork.")

	h.write("moved/s", h.path("site"))
	got = s.say("s")
	h.has(got.system, "From the origin.", "Only in site.")
	h.has(got.conversation(), "has not trusted", "no longer holds")
	h.lacks(h.read("web.log"), "failed")
}

func TestThePageInALaterDSH(t *testing.T) {
	t.Parallel()
	h := newHarness(newBox(t))
	h.write(rulesDir+"python/a.md", redLine)
	s := h.serveLater()
	s.open("chat", "app", "standard")
	s.say("chat")

	// Its client has other icons, and no current session.
	const script = ".dsh/node_modules/dsh-rulesfs/client.js"
	const primitives, page = "require('@deepseek-ai/dsh-client-ui-primitives')", "h(RulesPage, { ...props,"
	h.has(h.read(script), primitives, page)
	h.replace(script, strings.NewReplacer(
		primitives, "Object.fromEntries(Object.entries("+primitives+").filter(([name]) => !name.startsWith('Icon')))",
		page, page+` useSessions: (select) => props.useSessions(({ current, byId }) => select({
			byId: Object.fromEntries(Object.entries(byId).map(([id, row]) => [id, { ...row, retainedBy: { mainView: Number(id === current) } }])),
		})),`,
	).Replace(h.read(script)))

	p := s.visit()
	p.click("tab", "Workspace app") // with no code, since the login covers the route
	p.choose("python/a.md", "P0 Highest")
	p.says("moved here from P2 Normal")
	p.has(p.nextPrompt(), "[P0] python/a.md")
	p.has(p.slash("chat", "/rules pause"), "success: The rules are paused")
	p.equal(p.do("", "thrown"), "[]")

	ask := func() string {
		request := p.rpc("/api", "rulesfs", object{"action": "prompt", "page": object{}})
		request.Header.Del("Cookie")
		status, body := p.fetch(request)
		return fmt.Sprint(status, body)
	}
	p.equal(ask(), fmt.Sprint(http.StatusUnauthorized))

	// Any other answer to a stranger is no proof of a login.
	p.sh("rulesfs resume; echo 403 > login")
	p.says("Pair this browser")
	p.sh("rm login")
	p.has(ask(), "not paired")
	p.has(p.slash("chat", "/rules pause"), "error: In a terminal, run `rulesfs pause`")
}
