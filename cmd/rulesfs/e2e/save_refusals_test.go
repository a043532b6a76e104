package e2e

import (
	"strings"
	"testing"
)

// readOnly covers a directory with a read-only view of itself, which works while files in it are open.
func readOnly(b *box, dir string) {
	b.sh("mount --bind " + dir + " " + dir)
	b.Cleanup(func() { b.sh("umount -l " + dir) })
	b.sh("mount -o remount,bind,ro " + dir)
}

func fill(b *box, dir string) { b.fails("cat /dev/zero > "+dir+"/.filler", "No space") }

// Shells ignore errors from close, so only a refusal at open or write reaches the user.
func TestASaveThatCannotBeStoredFailsInAShell(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]struct {
		dir, why string
		cause    func(b *box, dir string)
	}{
		"full state":      {".local", "No space", fill},
		"full rules":      {rulesDir, "No space", fill},
		"read-only state": {".local", "Read-only file system", readOnly},
		"read-only rules": {rulesDir, "Read-only file system", readOnly},
	} {
		for what, script := range map[string]string{
			"a rule":    "echo new > rules/p1/a.md",
			"an append": "echo new >> rules/p1/a.md",
			"a setting": "echo 8k > rules/settings/budget",
			"install":   "install -m 644 large.md rules/p1/a.md",
		} {
			t.Run(name+", "+what, func(t *testing.T) {
				t.Parallel()
				b := onSmallDisk(t, fault.dir)
				b.sh("rulesfs set budget 64k")
				b.write("large.md", strings.Repeat("new\n", 100_000)) // more than removing the old file frees
				before := b.read(rendered)
				fault.cause(b, fault.dir)
				b.fails(script, fault.why)
				b.equal(b.read(rendered), before)
				b.equal(b.sh("rulesfs render 2>/dev/null"), before)
				b.equal(b.read(rulesDir+"a.md"), at(1, "old"))
				b.equal(b.read("rules/p1/a.md"), at(1, "old"))
				b.equal(b.read("rules/settings/budget"), "65536\n")
			})
		}
	}
}

func TestASaveToADeletedRulesDirectoryFailsInAShell(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", at(1, "old"))
	b.sh("echo new > new.md; rm -r .dsh/rules")
	for script, says := range map[string]string{
		"echo new > rules/p1/a.md":        "rules/p1/a.md: No such file or directory",
		"echo new > rules/p1/b.md":        "rules/p1/b.md: No such file or directory",
		"echo 8k > rules/settings/budget": "write error: No such file or directory",
		"install new.md rules/p1/a.md":    "'rules/p1/a.md': File exists", // its unlink was refused
	} {
		b.fails(script, says)
		b.has(b.read(rendered), "[P1] a.md\n\nold")
	}
	b.equal(b.read("rules/settings/budget"), "32768\n")
	b.equal(b.ls("rules/p1"), "a.md")
	b.has(b.read("rules/status.md"), "has vanished")
	b.has(b.log(), "a.md: the rules directory ~/.dsh/rules has vanished")
	b.lacks(b.log(), "a.md: no such file")
	b.equal(b.ls(".dsh"), "")
}

func TestAnInstallPastTheLimitLeavesTheOldRule(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", at(1, "old"))
	b.write("huge.md", strings.Repeat("x", 16<<20+1))
	b.fails("install -m 644 huge.md rules/p1/a.md", "File too large")
	b.has(b.read(rendered), "[P1] a.md\n\nold\n")
	b.equal(b.read(rulesDir+"a.md"), at(1, "old"))
	b.equal(b.read("rules/p1/a.md"), at(1, "old"))
}
