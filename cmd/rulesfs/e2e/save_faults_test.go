package e2e

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
)

func (b *box) failsWith(errno syscall.Errno, err error) {
	b.Helper()
	if !errors.Is(err, errno) {
		b.Fatalf("got %v, want %v", err, errno)
	}
}

// onSmallDisk returns a box in which dir is a filesystem of its own.
func onSmallDisk(t *testing.T, dir string) *box {
	needRoot(t)
	b := newBox(t)
	b.sh("mkdir -p " + dir + "; mount -t tmpfs -o size=256k small " + dir)
	t.Cleanup(func() { b.sh("rulesfs unmount || true; umount -l " + dir) })
	b.write(rulesDir+"a.md", at(1, "old"))
	b.mount()
	return b
}

func TestAFullRulesDisk(t *testing.T) {
	t.Parallel()
	b := onSmallDisk(t, rulesDir)
	b.fails("cat /dev/zero > .dsh/rules/.filler", "No space")
	b.failsWith(syscall.ENOSPC, os.WriteFile(b.path("rules/p1/a.md"), []byte("new"), 0o644))
	b.failsWith(syscall.ENOSPC, os.Rename(b.path("rules/p1/a.md"), b.path("rules/p0/b.md")))
	b.fails("sed -i s/old/sed/ rules/p1/a.md", "No space")
	b.equal(b.read("rules/p1/a.md"), at(1, "old"))
	b.equal(b.ls(rulesDir), ".filler a.md")
	b.has(b.read(rendered), "[P1] a.md\n\nold")
	b.has(b.log(), "a.md", "no space left")
	b.sh("mv rules/p1/a.md rules/p0/") // a new digit needs no room
	b.equal(b.read(rulesDir+"a.md"), at(0, "old"))
}

func TestAFullStateDiskRefusesWhatHistoryCannotKeep(t *testing.T) {
	t.Parallel()
	b := onSmallDisk(t, ".local")
	b.fails("cat /dev/zero > .local/filler", "No space")
	b.fails("rm rules/p1/a.md", "No space")
	b.failsWith(syscall.ENOSPC, os.WriteFile(b.path("rules/p1/a.md"), []byte("new"), 0o644))
	b.equal(b.read(rulesDir+"a.md"), at(1, "old"))
	b.has(b.read(rendered), "old")
	b.has(b.sh("rulesfs render"), "old")
}

func TestAReadOnlyFilesystem(t *testing.T) {
	t.Parallel()
	b := onSmallDisk(t, rulesDir)
	b.sh("mount -o remount,ro .dsh/rules")
	for _, script := range []string{
		"echo new > rules/p1/a.md", "echo new > rules/p1/b.md", "mv rules/p1/a.md rules/p0/", "rm -f rules/p1/a.md",
		"mv rules/p1/a.md rules/p1/a.md~", "touch rules/PAUSED",
	} {
		b.fails(script, "Read-only file system")
	}
	b.has(b.log(), "~/.dsh/rules is read-only")
	b.has(b.read(rendered), "[P1] a.md\n\nold")
	b.sh("rulesfs unmount; rulesfs mount")
}

func TestAReadOnlyRuleOrDirectory(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "old")
	for _, path := range []string{rulesDir + "a.md", rulesDir} {
		b.sh("chmod a-w " + path)
		_, err := os.OpenFile(b.path("rules/p2/a.md"), os.O_WRONLY|os.O_TRUNC, 0)
		b.sh("chmod u+w " + path)
		b.failsWith(syscall.EACCES, err)
		b.has(b.log(), strings.TrimSuffix(path, "/")+" is read-only")
	}
	b.equal(b.read(rulesDir+"a.md"), "old")
}

func TestAFilePastTheLimit(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "old")
	huge := []byte(strings.Repeat("x", 16<<20+1))
	for _, name := range []string{"a.md", "new.md", "scratch"} {
		b.failsWith(syscall.EFBIG, os.WriteFile(b.path("rules/p2/"+name), huge, 0o644))
	}
	b.failsWith(syscall.EFBIG, os.Truncate(b.path("rules/p2/a.md"), 1<<40))
	b.has(b.read(rendered), "\nold\n")
	b.equal(b.ls(rulesDir), "a.md")
	b.has(b.log(), "16 MiB")
}

func TestTooManyRules(t *testing.T) {
	t.Parallel()
	b := newBox(t)
	b.write(rulesDir+"0.md", "")
	for n := range 50_000 {
		b.must(os.Symlink("0.md", b.path(fmt.Sprint(rulesDir, n+1, ".md"))))
	}
	b.fails("rulesfs render", "at most 50,000 rules")
}

func TestCommandsAndTheMountLockAgainstEachOther(t *testing.T) {
	t.Parallel()
	b := mounted(t)
	b.sh(`for n in $(seq 20); do rulesfs add same >/dev/null & echo $n > rules/p1/m$n.md & done; wait`)
	if rules := b.status("").Rules; len(rules) != 40 {
		t.Fatalf("of 40 rules, there are %v", rules)
	}
	b.sh("for n in $(seq 40); do rulesfs undo; done")
	b.equal(b.ls(rulesDir), "")
}

// A daemon that followed such a link could wait for itself, past even a kill. That takes bad luck, so its calls are traced.
func TestLinksIntoTheMountHangNothing(t *testing.T) {
	t.Parallel()
	need(t, "strace")
	needRoot(t)
	for name, script := range map[string]string{
		"a rule":                   "ln -s $inside .dsh/rules/loop.md",
		"a rule, repointed later":  "ln -s ~/.dsh/rules/a.md hop; ln -s ~/hop .dsh/rules/loop.md; sleep 0.1; cat $inside; ln -sf $inside hop",
		"a subfolder":              "ln -s $inside .dsh/rules/sub",
		"the settings":             "ln -s $inside .dsh/rules/.rulesfs",
		"a setting":                "mkdir .dsh/rules/.rulesfs; ln -s $inside .dsh/rules/.rulesfs/budget",
		"the rules directory":      "mv .dsh/rules old; ln -s $inside .dsh/rules",
		"a session's directory":    "rmdir app; ln -s $inside app",
		"an untrusted project":     "ln -s $inside app/.dsh",
		"a trusted project":        "rulesfs trust app; rm -r app/.dsh; ln -s $inside app/.dsh",
		"a trusted project's rule": "rulesfs trust app; ln -s $inside app/.dsh/rules/loop.md",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, file := range []string{"rendered.md", "status.md"} {
				b := mounted(t, "a.md", "text")
				b.start(b.command("bash", "-c", fmt.Sprintf("exec strace -fp %d -e %%file -o calls 2> tracing", b.pid("daemon"))))
				b.awaitText("tracing", "attached")
				b.sh("mkdir app rules/sessions/s; echo ~/app > rules/sessions/s/project; inside=~/rules/sessions/s/" + file + "; " + script)
				b.has(b.sh("cat rules/sessions/s/"+file+"; stat -f rules"), "a.md")
				b.lacks(b.read("calls"), `AT_FDCWD, "`+b.path("rules")+"/", `("`+b.path("rules")+"/")
			}
		})
	}
}
