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

func megabytes(mb float64) string { return fmt.Sprintf("%.1f MB", mb) }

func measureMemory(l *lab) {
	h, daemon := l.mounted(100)
	peerEdit, peer := l.rulesyncWatching(100)
	medians(5, 1, h.edit(), peerEdit)
	time.Sleep(2 * time.Second)
	ours, theirs, alone := withChildren(daemon, residentMB), withChildren(peer, residentMB), residentMB(daemon)
	row("resident memory, 100 rules, with the watchdog", megabytes(ours), "`rulesync --watch`", megabytes(theirs),
		fmt.Sprintf("%.2fx", ours/theirs), "at most 0.2x", ours/theirs <= 0.2)
	row("the daemon alone", megabytes(alone), "", "", "", "under 25 MB", alone < 25)
	before := withChildren(daemon, cpuNanoseconds)
	time.Sleep(10 * time.Second)
	idle := time.Duration(withChildren(daemon, cpuNanoseconds) - before)
	row("CPU time in 10 idle seconds", show(idle), "", "", "", "none", idle < time.Millisecond)
}

func measureSoak(l *lab) {
	h, daemon := l.mounted(100)
	edit := h.edit()
	var early float64
	for n := range 100_000 {
		if edit(); n == 30_000 { // by now history is full, and is being pruned
			early = residentMB(daemon)
		}
	}
	late := residentMB(daemon)
	row("the daemon's memory after 100,000 edits and reads", megabytes(late), "after 30,000", megabytes(early),
		fmt.Sprintf("%.2fx", late/early), "flat", late/early < 1.25)
}
