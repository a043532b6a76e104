package e2e

import (
	"testing"
)

func TestDoctorJudgesDSHByWhatThePluginHasDone(t *testing.T) {
	t.Parallel()
	h := newHarness(newBox(t))
	h.headless() // a session from before is no evidence
	h.sh("rulesfs add '" + redLine + "'; rulesfs connect dsh")
	h.has(h.sh("rulesfs doctor"), "note  dsh has the plugin, which has not answered a step")
	h.headless()
	h.has(h.sh("rulesfs doctor"), "ok    dsh gets the rules from the plugin, which last answered a step at", "in DSH 0.1.0-rc.8")

	// A session in which nothing is said needs no answer.
	s := h.serve()
	s.open("blank", "app", "standard")
	s.slash("blank", "/plan")
	s.await("DSH has stored it", func() bool { return h.sh("find .dsh/sessions -name blank") != "" })
	s.await("doctor finds no fault", func() bool {
		_, err := h.try("rulesfs doctor")
		return err == nil
	})

	// This DSH passes over the plugin without a word, and every file looks right.
	h.write("skip.yml", "- {id: rulesfs, disabled: true}\n")
	_, steps := h.run([]string{"--patch", h.path("skip.yml"), "go"}, nil)
	h.lacks(steps[0].system, redLine)
	h.fails("rulesfs doctor", "the plugin has not answered a step of it")
	h.headless()
	h.sh("rulesfs doctor")
}
