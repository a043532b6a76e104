package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestRemovingTheRulesDirectoryKeepsTheWholeLastText(t *testing.T) {
	t.Parallel()
	b := newBox(t)
	for n := range 6 { // together they need more than the default budget
		b.write(fmt.Sprint(rulesDir, n, ".md"), strings.Repeat(fmt.Sprintf("rule %d\n", n), 1300))
	}
	b.sh("rulesfs set budget 64k")
	readCopy := b.mountOverCopy()
	whole := b.read(rendered)
	b.lacks(whole, "omitted")

	b.sh("rm -r .dsh/rules/{0,1,2}.md .dsh/rules/.rulesfs; cat rules/rendered.md; rm -r .dsh/rules")
	b.has(b.read(rendered), whole)
	b.has(b.read("rules/status.md"), "has vanished")
	b.eventually("the copy has the whole text", func() bool { return strings.Contains(readCopy(), whole) })
	b.sh("rulesfs unmount")
	b.has(b.read(rendered), whole)
}

func TestASaveIsStoredWhileAnOldHandleIsOpen(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", at(1, "first"))
	idle, err := os.OpenFile(b.path("rules/p1/a.md"), os.O_WRONLY|os.O_APPEND, 0)
	b.must(err)
	defer idle.Close()
	b.write("moving", at(0, "second"))
	b.sh("cp moving rules/p1/a.md")
	b.has(b.read(rendered), "[P0] a.md\n\nsecond")
	b.sh("rulesfs undo; echo third > rules/p1/a.md")
	b.equal(b.read(rulesDir+"a.md"), at(1, "third"))
	b.must(idle.Close())
	b.has(b.read(rendered), "[P1] a.md\n\nthird")
	b.equal(b.read(rulesDir+"a.md"), at(1, "third"))
}

func TestConcurrentAppendsLoseNoLine(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "start\n")
	b.sh(`for writer in a b c d; do
			for n in $(seq 50); do echo $writer$n >> rules/p2/a.md; done & writers+=($!)
		done
		for pid in "${writers[@]}"; do wait $pid; done`)
	b.equal(b.sh("sort .dsh/rules/a.md"), b.sh(`printf '%s\n' start {a..d}{1..50} | sort`))
	b.has(b.read(rendered), b.read(rulesDir+"a.md"))
}

func TestALinkedRuleComesBackFromTheTrashAsALink(t *testing.T) {
	t.Parallel()
	need(t, "gio")
	b := mounted(t)
	b.write("team/a.md", at(1, "shared"))
	b.sh("ln -s ~/team/a.md .dsh/rules/; gio trash rules/p1/a.md")
	b.equal(b.read(rendered), "")
	b.sh("rulesfs unmount; rulesfs mount; gio move rules/.Trash-*/files/a.md rules/p1/")
	target, err := os.Readlink(b.path(rulesDir + "a.md"))
	b.must(err)
	b.equal(target, b.path("team/a.md"))
	b.equal(b.read("team/a.md"), at(1, "shared"))
	b.has(b.read(rendered), "[P1] a.md\n\nshared")
}

func TestALinkedRulesDirectoryAndItsTargetAreOneStore(t *testing.T) {
	t.Parallel()
	b := newBox(t)
	b.write("target/a.md", "first\n")
	b.write("app/.dsh/rules/p.md", "Project rule.")
	b.sh("mkdir .dsh; ln -s ~/target .dsh/rules")
	b.mount()
	b.sh("rulesfs trust app; echo second > rules/p2/a.md; rulesfs unmount")

	b.has(b.sh("rulesfs render --rules target --project app"), "Project rule.")
	b.sh("rulesfs mount --rules target")
	b.equal(b.sh("cat rules/history/a.md/*"), "first\n")
	b.sh("rulesfs undo --rules target")
	b.equal(b.read(rulesDir+"a.md"), "first\n")
}
