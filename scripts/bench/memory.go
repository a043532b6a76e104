//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// perThread returns one of /proc's files for each thread of a process.
func perThread(pid int, name string) (texts []string) {
	for _, path := range get(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/%s", pid, name))) {
		texts = append(texts, string(get(os.ReadFile(path))))
	}
	return texts
}

// withChildren sums a figure over a process and its descendants.
func withChildren(pid int, figure func(pid int) float64) float64 {
	total := figure(pid)
	for child := range strings.FieldsSeq(strings.Join(perThread(pid, "children"), " ")) {
		total += withChildren(get(strconv.Atoi(child)), figure)
	}
	return total
}

func residentMB(pid int) float64 {
	pages := get(strconv.Atoi(strings.Fields(perThread(pid, "statm")[0])[1]))
	return float64(pages*os.Getpagesize()) / 1e6
}

func cpuNanoseconds(pid int) (total float64) {
	for _, text := range perThread(pid, "schedstat") {
		total += get(strconv.ParseFloat(strings.Fields(text)[0], 64))
	}
	return total
}

func (l *lab) idle(daemon int) {
	before := withChildren(daemon, cpuNanoseconds)
	time.Sleep(10 * time.Second)
	used := time.Duration(withChildren(daemon, cpuNanoseconds) - before)
	l.row("its CPU time in 10 idle seconds", show(used), "", "", "", "none", used < time.Millisecond)
}

func measureMemory(l *lab) {
	h := l.unmounted(100)
	daemon := h.mount()
	peerEdit, peer := l.rulesyncWatching(100)
	interleave(5, h.edit(), peerEdit)
	time.Sleep(2 * time.Second)
	ours, theirs, alone := withChildren(daemon, residentMB), withChildren(peer, residentMB), residentMB(daemon)
	l.row("resident memory, 100 rules, with the watchdog", megabytes(ours), "`rulesync --watch`", megabytes(theirs),
		fmt.Sprintf("%.2fx", ours/theirs), "at most 0.2x", ours/theirs <= 0.2)
	l.row("the daemon alone", megabytes(alone), "", "", "", "under 25 MB", alone < 25)
	l.idle(daemon)
}

func measureCrowd(l *lab) {
	h := l.home().with(100, rulesDir, byKind(40))
	daemon, prompts := h.mount(), map[string]bool{}
	for n := range 1000 {
		var kinds []int
		for bit := range 10 {
			if n>>bit&1 == 1 {
				kinds = append(kinds, bit)
			}
		}
		dir := h.repository(fmt.Sprint("app", n), kinds...)
		must(os.Chdir(dir))
		prompts[string(read(h.path("rules/here/rendered.md")))] = true
		h.step(fmt.Sprint("s", n), dir)()
	}
	expect(len(prompts) == 1000, "each workspace has a prompt of its own")
	time.Sleep(2 * time.Second)
	used := residentMB(daemon)
	l.row("the daemon's memory with 1,000 workspaces and 1,000 sessions", megabytes(used), "", "", "", "under 40 MB", used < 40)
	l.idle(daemon)
}

func measureSoak(l *lab) {
	h := l.unmounted(100)
	daemon, edit := h.mount(), h.edit()
	edit.repeat(30_000) // by then history is full, and is being pruned
	early := residentMB(daemon)
	edit.repeat(70_000)
	late := residentMB(daemon)
	l.row("the daemon's memory after 100,000 edits and reads", megabytes(late), "after 30,000", megabytes(early),
		fmt.Sprintf("%.2fx", late/early), "flat", late/early < 1.25)
}
