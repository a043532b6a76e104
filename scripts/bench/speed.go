//go:build linux

package main

import (
	"fmt"
	"os"
	"syscall"
	"time"
)

func measureRead(l *lab) {
	small, _ := l.mounted(100)
	large, _ := l.mounted(10_000)
	must(os.Mkdir(small.path("bare"), 0o755))
	small.start(get(os.Executable()), bareCommand, small.path("bare"))
	await(small.path("bare/file"), "constant")
	reading := func(path string) trial {
		return timed(func() {
			if len(read(path)) < 31<<10 {
				panic(path + " is short")
			}
		})
	}
	t := medians(50, 200, reading(small.path("rules/rendered.md")), reading(small.path("bare/file")), reading(large.path("rules/rendered.md")))
	atMost("open, read, close an unchanged 32 KiB `rendered.md`, 100 rules", t[0], "a constant file on a bare go-fuse mount", t[1], 1.3)
	atMost("the same, 10,000 rules", t[2], "100 rules", t[0], 1.5)
}

func measureEdit(l *lab) {
	small, _ := l.mounted(100)
	large, _ := l.mounted(10_000)
	peer, _ := l.rulesyncWatching(100)
	t := medians(20, 25, small.edit(), large.edit())
	faster("outside edit until it shows, 100 rules", t[0], "`rulesync --watch`", medians(15, 1, peer)[0], 200)
	atMost("the same, 10,000 rules", t[1], "100 rules", t[0], 5)
}

func measureMove(l *lab) {
	h, _ := l.mounted(100)
	tiers := []int{2, 0}
	move := timed(func() {
		must(syscall.Rename(h.path(fmt.Sprintf("rules/p%d/0.md", tiers[0])), h.path(fmt.Sprintf("rules/p%d/0.md", tiers[1]))))
		await(h.path("rules/rendered.md"), fmt.Sprintf("[P%d] 0.md", tiers[1]))
		tiers[0], tiers[1] = tiers[1], tiers[0]
	})
	durableWrite := timed(func() {
		file := get(os.Create(h.path("temp")))
		get(file.WriteString(ruleText("priority: 2", 0)))
		must(file.Sync())
		must(file.Close())
		must(syscall.Rename(h.path("temp"), h.path("bare")))
		dir := get(os.Open(h.dir))
		must(dir.Sync())
		must(dir.Close())
	})
	t := medians(20, 20, move, durableWrite)
	atMost("`mv` until it shows", t[0], "one bare durable write", t[1], 3)
}

func measureRender(l *lab) {
	peer := l.homeWith(1000, ".ruler", "priority: 2")
	t := medians(11, 1, l.unmounted(1000).run("", "# Rule 0", "rulesfs", "render"),
		peer.run("", "", "ruler", "apply", "--agents", "agentsmd", "--no-mcp", "--no-gitignore", "--no-backup", "--no-skills", "--local-only"))
	await(peer.path("AGENTS.md"), "# Rule 0")
	faster("`rulesfs render`, a new process, 1,000 rules", t[0], "`ruler apply`", t[1], 25)
}

func measureCheck(l *lab) {
	h := l.unmounted(10_000)
	t := medians(7, 1, h.run("", "9999.md", "rulesfs", "check"), h.run("", "# Rule 0", "rulesfs", "render"))
	atMost("`rulesfs check`, 10,000 rules", t[0], "`rulesfs render` of them", t[1], 5)
}

func measureList(l *lab) {
	small, _ := l.mounted(100)
	large, _ := l.mounted(1000)
	t := medians(15, 1, large.run("", "999.md", "ls", "-l", "rules/p2"), small.run("", "99.md", "ls", "-l", "rules/p2"))
	atMost("`ls -l p2`, 1,000 rules", t[0], "100 rules", t[1], 12)
	moveAll := func(h home) trial {
		return func() time.Duration {
			defer h.run("", "", "sh", "-c", "mv rules/p0/* rules/p2/")()
			return h.run("", "", "sh", "-c", "mv rules/p2/* rules/p0/")()
		}
	}
	t = medians(5, 1, moveAll(large), moveAll(small))
	atMost("`mv p2/* p0/`, 1,000 rules", t[0], "100 rules", t[1], 12)
}

func measureHook(l *lab) {
	h, _ := l.mounted(100)
	must(os.WriteFile(h.path(".dsh/rules/uv.md"), []byte("---\nmatch: [pip, install]\nreject: true\n---\nUse uv.\n"), 0o644))
	t := medians(30, 10, h.run("", "version", "rulesfs", "--version"),
		h.run(fmt.Sprintf(`{"session_id": "s", "cwd": %q, "tool_name": "bash", "tool_input": {"command": "ls"}}`, h.dir), "", "rulesfs", "hook"),
		h.run(fmt.Sprintf(`{"session": "s", "cwd": %q, "step": 1}`, h.dir), "# Rule 0", "rulesfs", "dsh-step"))
	atMost("`rulesfs hook`, 100 rules", t[1], "`rulesfs --version`", t[0], 3)
	atMost("the plugin's fetch for one step, 100 rules", t[2], "`rulesfs --version`", t[0], 3)
}
