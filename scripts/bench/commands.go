//go:build linux

package main

import (
	"fmt"
	"time"
)

func measureRender(l *lab) {
	peer := l.home().with(1000, ".ruler", plain)
	t := interleave(11, l.unmounted(1000).run("", "# Rule 0", "rulesfs", "render").batch(3),
		peer.run("", "", "ruler", "apply", "--agents", "agentsmd", "--no-mcp", "--no-gitignore", "--no-backup", "--no-skills", "--local-only"))
	await(peer.path("AGENTS.md"), "# Rule 0")
	l.faster("`rulesfs render`, a new process, 1,000 rules", t[0], "`ruler apply`", t[1], 25)
}

func measureCheck(l *lab) {
	h := l.unmounted(10_000)
	t := interleave(9, h.run("", "9999.md", "rulesfs", "check"), h.run("", "# Rule 0", "rulesfs", "render"))
	l.atMost("`rulesfs check`, 10,000 rules", t[0], "`rulesfs render` of them", t[1], 5)
}

func (h home) version() trial { return h.run("", "version", "rulesfs", "--version") }

func measureHook(l *lab) {
	h := l.mounted(100)
	h.write(rulesDir+"/uv.md", "---\nmatch: [pip, install]\nreject: true\n---\nUse uv.\n")
	hook := h.run(fmt.Sprintf(`{"session_id": "s", "cwd": %q, "tool_name": "bash", "tool_input": {"command": "ls"}}`, h.dir), "", "rulesfs", "hook")
	t := interleave(41, h.version().batch(7), hook.batch(7), h.step("s", h.dir).batch(7))
	l.atMost("`rulesfs hook`, 100 rules", t[1], "`rulesfs --version`", t[0], 3)
	l.atMost("the plugin's fetch for one step, 100 rules", t[2], "`rulesfs --version`", t[0], 3)
}

func measureCall(l *lab) {
	h := l.home().with(1000, rulesDir, byKind(1000))
	h.mount()
	dir := h.repository("api", 0, 1, 2)
	h.step("s", dir)()
	write := func(agent int, file, want string) trial {
		const call = `{"session_id": "s", "agent_id": "%d", "cwd": %q, "tool_name": "write", "tool_input": {"file_path": %q}}`
		return h.run(fmt.Sprintf(call, agent, dir, file), want, "rulesfs", "hook")
	}
	agents := 0
	delivery := func() time.Duration {
		agents++
		return write(agents, "new.k500", "# Rule 500")()
	}
	t := interleave(41, write(0, "main.k0", "").batch(7), h.version().batch(7), delivery)
	l.atMost("deciding a tool call that brings nothing, 1,000 glob rules", t[0], "`rulesfs --version`", t[1], 2)
	l.note("one that brings a rule", t[2].String())
}
