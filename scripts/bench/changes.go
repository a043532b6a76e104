//go:build linux

package main

import (
	"fmt"
	"os"
	"syscall"
	"time"
)

// edit is a trial that writes a rule from outside, and waits until output shows it.
func edit(rule, header, output string) trial {
	serial := 0
	return timed(func() {
		serial++
		mark := fmt.Sprintf("edit %08d", serial)
		// No truncation, which would make ext4 flush the file, and so measure the disk.
		file := get(os.OpenFile(rule, os.O_WRONLY, 0))
		get(file.WriteString(ruleText(header, 0) + mark))
		must(file.Close())
		await(output, mark)
	})
}

func (h home) edit() trial {
	return edit(h.path(rulesDir+"/0.md"), plain(0), h.path("rules/rendered.md"))
}

// rulesyncWatching returns a trial of an edit, and the process's id.
func (l *lab) rulesyncWatching(rules int) (trial, int) {
	const head = "root: false\ntargets: ['*']"
	h := l.home().with(rules, ".rulesync/rules", func(int) string { return head })
	h.write(".rulesync/rules/root.md", ruleText("root: true\ntargets: ['*']", -1))
	pid := h.start("rulesync", "generate", "-t", "dsh", "-f", "rules", "-w")
	await(h.path("AGENTS.md"), "# Rule 0")
	time.Sleep(2 * time.Second) // it starts to watch after its first run
	return edit(h.path(".rulesync/rules/0.md"), head, h.path("AGENTS.md")), pid
}

func measureEdit(l *lab) {
	small, large := l.mounted(100), l.mounted(10_000)
	peer, _ := l.rulesyncWatching(100)
	t := interleave(21, small.edit().batch(25), large.edit().batch(25), peer)
	l.faster("an outside edit until it shows, 100 rules", t[0], "`rulesync --watch`", t[2], 200)
	l.atMost("the same, 10,000 rules", t[1], "100 rules", t[0], 5)
}

func (h home) writeDurably(name string) {
	file := get(os.Create(h.path("temp")))
	get(file.WriteString(ruleText(plain(0), 0)))
	must(file.Sync())
	must(file.Close())
	must(syscall.Rename(h.path("temp"), h.path(name)))
	dir := get(os.Open(h.dir))
	must(dir.Sync())
	must(dir.Close())
}

func measureMove(l *lab) {
	h, from, to := l.mounted(100), 2, 0
	move := timed(func() {
		must(syscall.Rename(h.path(fmt.Sprintf("rules/p%d/0.md", from)), h.path(fmt.Sprintf("rules/p%d/0.md", to))))
		await(h.path("rules/rendered.md"), fmt.Sprintf("[P%d] 0.md", to))
		from, to = to, from
	})
	t := interleave(41, move.batch(10), timed(func() { h.writeDurably("bare") }).batch(10))
	l.atMost("`mv` until it shows", t[0], "one durable write", t[1], 3)
}

func measureBulk(l *lab) {
	moveAll := func(h home) trial {
		return func() time.Duration {
			defer h.shell("mv rules/p0/* rules/p2/")()
			return h.shell("mv rules/p2/* rules/p0/")()
		}
	}
	t := interleave(7, moveAll(l.mounted(1000)), moveAll(l.mounted(100)))
	l.atMost("`mv p2/* p0/`, 1,000 rules", t[0], "100 rules", t[1], 12)
}

func measureFolder(l *lab) {
	h, bare := l.home().with(1000, rulesDir+"/pack", plain), l.home()
	h.mount()
	untilShown := func(t trial, label string) trial {
		return func() time.Duration {
			defer h.shell("sync; sleep 1")() // the next is not to pay for its writes, or for its events
			return t() + timed(func() { await(h.path("rules/rendered.md"), label+" pack/0.md") })()
		}
	}
	t := interleave(9,
		untilShown(h.run("", "", "mv", "rules/p2/pack", "rules/p0/"), "[P0]"),
		untilShown(h.run("", "", "rulesfs", "undo"), "[P2]"),
		timed(func() {
			for n := range 1000 {
				bare.writeDurably(fmt.Sprint(n))
			}
		}))
	l.atMost("`mv p2/pack p0/`, a folder of 1,000 rules", t[0], "1,000 durable writes", t[2], 0.3)
	l.atMost("its `undo`", t[1], "1,000 durable writes", t[2], 0.3)
}
