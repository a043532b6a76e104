package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// perThread returns the numbers in one of /proc's files, for each thread of a process.
func perThread(pid int, name string) (threads [][]int) {
	for _, path := range get(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/%s", pid, name))) {
		var numbers []int
		for field := range strings.FieldsSeq(string(get(os.ReadFile(path)))) {
			numbers = append(numbers, get(strconv.Atoi(field)))
		}
		threads = append(threads, numbers)
	}
	return threads
}

// withChildren sums a figure over a process and its descendants.
func withChildren[T megabytes | time.Duration](pid int, figure func(pid int) T) T {
	total := figure(pid)
	for _, children := range perThread(pid, "children") {
		for _, child := range children {
			total += withChildren(child, figure)
		}
	}
	return total
}

type megabytes float64

func (mb megabytes) String() string { return fmt.Sprintf("%.1f MB", float64(mb)) }

func resident(pid int) megabytes {
	return megabytes(perThread(pid, "statm")[0][1]*os.Getpagesize()) / 1e6
}

func cpuTime(pid int) (total time.Duration) {
	for _, numbers := range perThread(pid, "schedstat") {
		total += time.Duration(numbers[0])
	}
	return total
}

func (h home) idle() {
	before := withChildren(h.daemon, cpuTime)
	time.Sleep(10 * time.Second)
	used := withChildren(h.daemon, cpuTime) - before
	h.lab.row("its CPU time in 10 idle seconds", show(used), "", "", "", "none", used < time.Millisecond)
}

func measureMemory(l *lab) {
	h := l.mounted(100)
	peerEdit, peer := l.rulesyncWatching()
	interleave(5, h.edit(rulesDir, plain, top), peerEdit)
	time.Sleep(2 * time.Second)
	ours, theirs, alone := withChildren(h.daemon, resident), withChildren(peer, resident), resident(h.daemon)
	l.row("resident memory, 100 rules, with the watchdog", ours, "`rulesync --watch`", theirs,
		fmt.Sprintf("%.2fx", ours/theirs), "at most 0.2x", ours/theirs <= 0.2)
	l.row("the daemon alone", alone, "", "", "", "under 25 MB", alone < 25)
	h.idle()
}

func measureCrowd(l *lab) {
	h, prompts := l.home().with(100, rulesDir, byKind, 40).mount(), map[string]bool{}
	for n := range 1000 {
		dir := h.repository(fmt.Sprint("app", n), n)
		must(os.Chdir(dir))
		prompts[string(read(h.path(here)))] = true
		h.step(fmt.Sprint("s", n), dir)()
	}
	expect(len(prompts) == 1000, "each workspace has a prompt of its own")
	time.Sleep(2 * time.Second)
	used := resident(h.daemon)
	l.row("the daemon's memory with 1,000 workspaces and 1,000 sessions", used, "", "", "", "under 40 MB", used < 40)
	h.idle()
}

func measureSoak(l *lab) {
	h := l.mounted(100)
	edit := h.edit(rulesDir, plain, top)
	edit.repeat(30_000) // by then history is full, and is being pruned
	early := resident(h.daemon)
	edit.repeat(70_000)
	late := resident(h.daemon)
	l.row("the daemon's memory after 100,000 edits and reads", late, "after 30,000", early,
		fmt.Sprintf("%.2fx", late/early), "flat", late/early < 1.25)
}
