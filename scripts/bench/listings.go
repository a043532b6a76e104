//go:build linux

package main

import (
	"fmt"
	"os"
)

func (h home) listing(dir, last string) trial { return h.run("", last, "ls", "-l", dir) }

func measureList(l *lab) {
	small, large := l.mounted(100), l.mounted(1000)
	t := interleave(21, large.listing("rules/p2", "999.md"), small.listing("rules/p2", "99.md"), large.listing(large.bare(bareRules), "999.md"))
	l.atMost("`ls -l p2`, 1,000 rules", t[0], "100 rules", t[1], 12)
	l.atMost("the same", t[0], "1,000 constant files on a bare mount", t[2], 1.5)
}

func measureScopes(l *lab) {
	withProjects := func(count int) home {
		h := l.mounted(100)
		for n := range count {
			dir := h.repository(fmt.Sprint("app", n))
			h.run("", "", "rulesfs", "trust", dir)()
			must(os.Chdir(dir))
			await(h.path("rules/here/rendered.md"), "# Rule 0")
		}
		return h
	}
	small, large := withProjects(100), withProjects(1000)
	for _, folder := range []string{"projects", "workspaces"} {
		t := interleave(21, large.listing("rules/"+folder, "app999"), small.listing("rules/"+folder, "app99"))
		l.atMost("`ls -l "+folder+"`, 1,000 of them", t[0], "100", t[1], 12)
	}
}
