package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

const (
	vim  = `vim -u DEFAULTS -i NONE --not-a-term -c 'set backupskip='`
	nvim = `nvim --clean --headless -c 'set backupskip='`
	// inTerminal runs a program in a private tmux, and defines keys, and shows, which waits for text on its screen.
	inTerminal = `tmux() { command tmux -S "$TMPDIR/tmux" "$@"; }; keys() { tmux send-keys "$@"; }
		shows() { for _ in $(seq 600); do tmux capture-pane -p | grep -- "$1" >/dev/null && return; sleep 0.05; done; tmux capture-pane -p; return 1; }
		trap 'tmux kill-server 2>/dev/null || true' EXIT
		tmux -f /dev/null new-session -d -x 160 `
)

// Each tool turns "hello" into "bye" in a.md, from inside p1/. ~/new/a.md has the new text, with no header.
var editors = []struct{ name, needs, script string }{
	{"vim, renaming", "vim", vim + ` -c 'set backupcopy=no' -c '%s/hello/bye/' -c 'redir! > ~/said | w | checktime | w | redir END' -c q a.md >/dev/null 2>&1; ! grep -E '[EW][0-9]+:|WARNING' ~/said`},
	{"vim, copying", "vim", vim + ` -c 'set backupcopy=yes' -c '%s/hello/bye/' -c 'redir! > ~/said | w | checktime | w | redir END' -c q a.md >/dev/null 2>&1; ! grep -E '[EW][0-9]+:|WARNING' ~/said`},
	{"vim, header deleted", "vim", vim + ` -c '1,3d | %s/hello/bye/' -c 'redir! > ~/said | w | checktime | redir END' -c q a.md >/dev/null 2>&1; ! grep -E '[EW][0-9]+:|WARNING' ~/said`},
	{"nvim", "nvim", nvim + ` -c '%s/hello/bye/' -c 'w | checktime' -c q a.md > ~/said 2>&1; ! grep -E '[EW][0-9]+:|WARNING' ~/said`},
	{"emacs", "emacs", `emacs -Q --batch --eval '(progn (setq backup-enable-predicate (lambda (_) t)) (find-file "a.md") (search-forward "hello")
		(replace-match "bye") (do-auto-save t) (save-buffer) (kill-emacs (if (verify-visited-file-modtime) 0 1)))'`},
	{"nano", "nano tmux", inTerminal + `'nano -I --locking a.md; echo exit $?; sleep 60'; shows hello
		keys 'C-\' hello Enter bye Enter a; shows 'Replaced 1'; keys C-s; shows Wrote; keys C-x; shows 'exit 0'`},
	{"gio save", "gio", `gio save a.md < ~/new/a.md`},
	{"gio save -b", "gio", `gio save -b a.md < ~/new/a.md`},
	{"gio copy", "gio", `gio copy ~/new/a.md a.md`},
	{"sed -i", "sed", `sed -i s/hello/bye/ a.md`},
	{"sed -i.bak", "sed", `sed -i.bak s/hello/bye/ a.md`},
	{"perl -i", "perl", `perl -i -pe s/hello/bye/ a.md`},
	{"perl -i.bak", "perl", `perl -i.bak -pe s/hello/bye/ a.md`},
	{"patch", "patch", `{ sed s/hello/bye/ a.md | diff -u a.md - || true; } > ~/diff; patch -s a.md ~/diff`},
	{"cp", "cp", `cp ~/new/a.md .`},
	{"cp -a", "cp", `cp -a ~/new/. .`},
	{"mv from another disk", "mv", `mv ~/new/a.md .`},
	{"install", "install", `install -m 644 ~/new/a.md .`},
	{"tar", "tar", `tar -C ~/new -cf - . | tar -xf -`},
	{"rsync", "rsync", `rsync -a ~/new/ .`},
	{"rsync --inplace", "rsync", `rsync -a --inplace ~/new/ .`},
	{"git checkout", "git", `git -C ~/new init -q -b main; git -C ~/new add a.md; git --git-dir ~/new/.git --work-tree . checkout -q -- a.md`},
	{">", "bash", `cat ~/new/a.md > a.md`},
	{"{ a; b; } >", "bash", `{ head -c 3000 ~/new/a.md; sleep 0.2; tail -c +3001 ~/new/a.md; } > a.md`},
	{"DSH's write tool", "bash", `mkdir .a.md.1.uuid.tmpdir; cp ~/new/a.md .a.md.1.uuid.tmpdir/a.md.tmp; mv -T .a.md.1.uuid.tmpdir/a.md.tmp a.md; rmdir .a.md.1.uuid.tmpdir`},
}

// long takes several writes with any tool's buffer.
func long(word string) string {
	return word + "\n" + strings.Repeat("一行规则 a line\n", 1000) + "the end"
}

// watchRule reads the prompt all the while, and insists on one of two whole versions of a rule.
func watchRule(b *box, name string, bodies ...string) (stop func()) {
	return b.alongside(func() error {
		text, err := readBySize(b.path(rendered))
		for _, body := range bodies {
			if strings.HasSuffix(text, "[P1] "+name+"\n\n"+body+"\n") {
				return nil
			}
		}
		return fmt.Errorf("the rule was missing, demoted or half written (%w): %d bytes, %.400q", err, len(text), text)
	})
}

func TestEveryToolSavesWhole(t *testing.T) {
	t.Parallel()
	for _, tool := range editors {
		folders := []string{""}
		// One tool for each way of saving that takes the name away, and so may empty the folder.
		if slices.Contains([]string{"vim, renaming", "emacs", "sed -i.bak", "install", "tar", "git checkout", "DSH's write tool"}, tool.name) {
			folders = append(folders, "go/web/")
		}
		for _, folder := range folders {
			t.Run(tool.name+" in p1:"+strings.ReplaceAll(folder, "/", ":"), func(t *testing.T) {
				t.Parallel()
				need(t, strings.Fields(tool.needs)...)
				name := folder + "a.md"
				b := mounted(t, name, at(1, long("hello")))
				b.write("new/a.md", long("bye")+"\n")
				stop := watchRule(b, name, long("hello"), long("bye"))
				b.equal(b.sh("cd rules/p1/"+folder+"; "+tool.script), "")
				b.equal(b.read(rulesDir+name), at(1, long("bye")))
				b.has(b.read(rendered), "[P1] "+name+"\n\nbye\n")
				stop()
				b.equal(b.ls(rulesDir+folder), "a.md")
				b.lacks(b.read("rules/status.md"), "Warnings")
				b.equal(b.sh("cat rules/history/"+name+"/*"), at(1, long("hello")))
				b.sh("rulesfs undo")
				b.equal(b.read("rules/p1/"+name), at(1, long("hello")))
			})
		}
	}
}

func TestAppending(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", at(1, "one"))
	stop := watchRule(b, "a.md", "one", "one\ntwo\nthree")
	b.sh("{ /bin/echo two; sleep 0.2; /bin/echo three; } >> rules/p1/a.md")
	b.equal(b.read(rulesDir+"a.md"), at(1, "one\ntwo\nthree"))
	stop()
}

func TestDSHPublishesANewFileWithLink(t *testing.T) {
	t.Parallel()
	b := mounted(t)
	b.sh("cd rules/p0; mkdir .tmpdir; echo new > .tmpdir/tmp; ln .tmpdir/tmp a.md; rm -r .tmpdir")
	b.equal(b.read(rulesDir+"a.md"), at(0, "new"))
	b.equal(b.ls("rules/p0"), "a.md")
}

func TestEditingThePriorityLineMovesTheRule(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"vim":     vim + ` -c 'set backupcopy=no' -c '2s/1/3/' -c wq a.md >/dev/null 2>&1`,
		"nvim":    nvim + ` -c 'set backupcopy=yes' -c '2s/1/3/' -c wq a.md >/dev/null 2>&1`,
		"sed":     `sed -i 2s/1/3/ a.md`,
		"rsync":   `sed 2s/1/3/ a.md > ~/a.md; touch -d 2001-01-01 ~/a.md; rsync -a --inplace ~/a.md .`,
		"emacs":   `emacs -Q --batch --eval '(progn (find-file "a.md") (search-forward "1") (replace-match "3") (save-buffer))'`,
		"python3": `python3 -c 'import os; t = open("a.md").read(); f = open("a.md", "w"); f.write(t.replace("1", "3")); f.close(); os.chmod("a.md", 0o644)'`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			need(t, name)
			b := mounted(t, "a.md", at(1, "text"))
			b.equal(b.sh("cd rules/p1; "+script), "")
			b.equal(b.read("rules/p3/a.md"), at(3, "text"))
			b.fails("cat rules/p1/a.md", "No such file")
			b.has(b.read("rules/status.md"), "moved from p1/ to p3/")
			b.has(b.sh("rulesfs status"), "moved from p1/ to p3/")
		})
	}
}

func TestVimRecoversAfterARemount(t *testing.T) {
	t.Parallel()
	need(t, "vim")
	b := mounted(t, "a.md", at(1, "hello"))
	_, _ = b.try("cd rules/p1; " + vim + ` -c '%s/hello/unsaved/' -c preserve -c 'call system("kill -9 " . getpid())' a.md`)
	b.sh("rulesfs unmount; rulesfs mount")
	b.equal(b.ls("rules/p1"), ".a.md.swp a.md")
	b.sh("cd rules/p1; " + vim + " -r a.md -c wq </dev/null")
	b.equal(b.read(rulesDir+"a.md"), at(1, "unsaved"))
}

func TestTrashAndRestore(t *testing.T) {
	t.Parallel()
	need(t, "gio")
	b := mounted(t, "规则 a.md", at(0, "keep me"))
	b.sh("gio trash 'rules/p0/规则 a.md'")
	b.equal(b.read(rendered), "")
	b.equal(b.ls(rulesDir), "")
	trash := fmt.Sprintf("rules/.Trash-%d/", os.Getuid())
	b.has(b.sh("cat "+trash+"info/*"), "Path=p0/")
	b.sh("rulesfs unmount; rulesfs mount; gio move " + trash + "files/* rules/p0/")
	b.equal(b.read(rulesDir+"规则 a.md"), at(0, "keep me"))
}

func TestASaveToAPathThatTheRuleHasLeftFails(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", at(1, "text"))
	b.sh("mv rules/p1/a.md rules/p0/")
	b.fails("echo stale > rules/p1/a.md", "File exists")
	b.equal(b.read(rulesDir+"a.md"), at(0, "text"))
	b.has(b.log(), "a.md is in p0/ already")
}
