//go:build linux

package main

import (
	"fmt"
	"strings"
	"syscall"
)

const rulesDir = ".dsh/rules"

// ruleText is about 1 KB.
func ruleText(header string, n int) string {
	return fmt.Sprintf("---\n%s\ndescription: Rule number %d\n---\n# Rule %[2]d\n\n%s", header, n, strings.Repeat("Keep each function short, and name it for what it does.\n", 18))
}

// A header gives the header of each rule in a folder.
type header func(n int) string

func plain(int) string { return "priority: 2" }

// byKind shares the rules out among some kinds of file, with patterns of the shapes that collections have.
func byKind(kinds int) header {
	return func(n int) string {
		return fmt.Sprintf("priority: 2\nglobs: **/*.k%d, src/**/*.{a%[1]d,b%[1]d}, Kind%[1]dfile, **/kind%[1]d/**", n%kinds)
	}
}

// with adds this many rules to a folder.
func (h home) with(rules int, folder string, head header) home {
	for n := range rules {
		h.write(fmt.Sprintf("%s/%d.md", folder, n), ruleText(head(n), n))
	}
	syscall.Sync()
	return h
}

func (l *lab) unmounted(rules int) home { return l.home().with(rules, rulesDir, plain) }

func (l *lab) mounted(rules int) home {
	h := l.unmounted(rules)
	h.mount()
	return h
}

// repository makes a workspace that has files of these kinds, and returns its path.
func (h home) repository(name string, kinds ...int) string {
	h.write("code/"+name+"/.git/HEAD", "")
	for _, kind := range kinds {
		h.write(fmt.Sprintf("code/%s/main.k%d", name, kind), "")
	}
	return h.path("code/" + name)
}

// step is a trial of the fetch that DSH's plugin makes, the first of which opens the session.
func (h home) step(session, dir string) trial {
	return h.run(fmt.Sprintf(`{"session": %q, "cwd": %q, "step": 1}`, session, dir), "standing rules", "rulesfs", "dsh-step")
}
