//go:build linux

package main

import (
	"fmt"
	"os"
	"time"
)

// reading is a trial of a prompt that fills the budget.
func reading(path string) trial {
	return timed(func() { expect(len(read(path)) > 31<<10, "the prompt is full") })
}

func (h home) reading() trial { return reading(h.path("rules/rendered.md")) }

func measureRead(l *lab) {
	small, large := l.mounted(100), l.mounted(10_000)
	t := interleave(100, small.reading().batch(100), reading(small.bare(barePrompt)+"/0.md").batch(100), large.reading().batch(100))
	l.atMost("open, read, close an unchanged 32 KiB `rendered.md`, 100 rules", t[0], "a constant file on a bare mount", t[1], 1.3)
	l.atMost("the same, 10,000 rules", t[2], "100 rules", t[0], 1.5)
}

func measureHere(l *lab) {
	h := l.home().with(100, rulesDir, byKind(2))
	h.mount()
	must(os.Chdir(h.repository("api", 0)))
	here := h.path("rules/here/rendered.md")
	expect(!shows(here, "# Rule 1\n"), "a rule is dormant")
	t := interleave(100, reading(here).batch(100), h.reading().batch(100))
	l.atMost("the same of `here/rendered.md`, 100 glob rules", t[0], "the top `rendered.md`", t[1], 1.5)
}

func measureWalk(l *lab) {
	h := l.home().with(300, rulesDir, byKind(300))
	h.write("0/.gitignore", "node_modules/\n/dist\n*.log\n*.o\n.env\n")
	for n := range 100_000 { // ten to a folder
		h.write(fmt.Sprintf("0/src/%d/%d/%d/file%d.k%d", n/5000, n/250%20, n/10%25, n, n%10), "")
	}
	h.shell("cd 0; git init -q; git add .; sync")()
	h.mount()
	serial := 0
	firstRead := func() time.Duration {
		serial++ // under a new name, it is a new workspace
		must(os.Rename(h.path(fmt.Sprint(serial-1)), h.path(fmt.Sprint(serial))))
		must(os.Chdir(h.path(fmt.Sprint(serial))))
		return timed(func() { expect(shows(h.path("rules/here/rendered.md"), "Rules for other files"), "the walk has ended") })()
	}
	listing := timed(func() {
		git := h.command("git", "ls-files", "-co", "--exclude-standard")
		git.Dir = h.path(fmt.Sprint(serial))
		must(git.Run())
	})
	t := interleave(21, firstRead, listing)
	l.atMost("the first read in a workspace of 100,000 files, 300 glob rules", t[0], "`git ls-files -co --exclude-standard`", t[1], 1.5)
}
