package main

import (
	"errors"
	"fmt"
	"os"
	"syscall"
	"time"
)

// edit is a trial that writes the first rule of a folder from outside, and waits until output shows it.
func (h home) edit(folder, header, output string) trial {
	serial := 0
	return timed(func() {
		serial++
		mark := fmt.Sprintf("edit %08d", serial)
		// No truncation, which would make ext4 flush the file, and so measure the disk.
		file := get(os.OpenFile(h.path(folder+"/0.md"), os.O_WRONLY, 0))
		get(file.WriteString(ruleText(header, 0) + mark))
		must(file.Close())
		await(h.path(output), mark)
	})
}

// rulesyncWatching starts the peer on 100 rules.
func (l *lab) rulesyncWatching() (edit trial, pid int) {
	const folder, header = ".rulesync/rules", "root: false\ntargets: ['*']"
	h := l.home().with(100, folder, header, 1)
	h.write(folder+"/root.md", ruleText("root: true\ntargets: ['*']", -1))
	pid = h.start("rulesync", "generate", "-t", "dsh", "-f", "rules", "-w")
	await(h.path("AGENTS.md"), "# Rule 0")
	time.Sleep(2 * time.Second) // it starts to watch after its first run
	return h.edit(folder, header, "AGENTS.md"), pid
}

func measureEdit(l *lab) {
	small, large := l.mounted(100).edit(rulesDir, plain, top), l.mounted(10_000).edit(rulesDir, plain, top)
	peer, _ := l.rulesyncWatching()
	t := interleave(21, small.batch(25), large.batch(25), peer)
	l.faster("an outside edit until it shows, 100 rules", t[0], "`rulesync --watch`", t[2], 200)
	l.atMost("the same, 10,000 rules", t[1], "100 rules", t[0], 5)
}

func (h home) durableWrites(count int) trial {
	return timed(func() {
		for n := range count {
			file := get(os.Create(h.path("temp")))
			get(file.WriteString(ruleText(plain, 0)))
			must(errors.Join(file.Sync(), file.Close(), syscall.Rename(file.Name(), h.path(fmt.Sprint(n)))))
			dir := get(os.Open(h.dir))
			must(errors.Join(dir.Sync(), dir.Close()))
		}
	})
}

func measureMove(l *lab) {
	h, from, to := l.mounted(100), "2", "0"
	move := timed(func() {
		must(syscall.Rename(h.path("rules/p"+from+"/0.md"), h.path("rules/p"+to+"/0.md")))
		await(h.path(top), "[P"+to+"] 0.md")
		from, to = to, from
	})
	t := interleave(41, move.batch(10), h.durableWrites(1).batch(10))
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
	h := l.home().with(1000, rulesDir+"/pack", plain, 1).mount()
	untilShown := func(t trial, label string) trial {
		return func() time.Duration {
			defer h.shell("sync; sleep 1")() // the next is not to pay for its writes, or for its events
			return t() + timed(func() { await(h.path(top), label+" pack/0.md") })()
		}
	}
	t := interleave(9, untilShown(h.run("", "", "mv", "rules/p2/pack", "rules/p0/"), "[P0]"),
		untilShown(h.run("", "", "rulesfs", "undo"), "[P2]"), l.home().durableWrites(1000))
	l.atMost("`mv p2/pack p0/`, a folder of 1,000 rules", t[0], "1,000 durable writes", t[2], 0.3)
	l.atMost("its `undo`", t[1], "1,000 durable writes", t[2], 0.3)
}
