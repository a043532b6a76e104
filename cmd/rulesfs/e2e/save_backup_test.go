package e2e

import (
	"strings"
	"testing"
)

const copyOut = "rsync -a rules/ backup/"

var backupTools = []struct {
	name, backUp, restore string
	deletes               bool // what the backup lacks, and so can take a rule back to its old tier
}{
	{"tar", "tar -C rules -cf backup . || [ $? = 1 ]", "tar -C rules -xf backup", false},
	{"cp -a", "cp -a rules backup", "cp -a backup/. rules", false},
	{"install", "cp -a rules backup", `cd backup; for file in p?/* disabled/* settings/*; do install -m 644 $file ~/rules/$file; done`, false},
	{"rsync -a", copyOut, "rsync -a backup/ rules/", false},
	{"rsync --inplace", copyOut, "rsync -a --inplace backup/ rules/", false},
	{"rsync --delay-updates", copyOut, "rsync -a --delay-updates backup/ rules/", false},
	{"rsync --delete", copyOut, "rsync -a --delete backup/ rules/", true},
	{"rsync --delete-after", copyOut, "rsync -a --delete-after backup/ rules/", true},
}

func TestRestoringABackupOfTheMountLosesNothing(t *testing.T) {
	t.Parallel()
	const (
		listRules = "cd rules; shopt -s nullglob; echo p?/*.md disabled/*.md"
		settings  = "cd rules/settings; grep . *"
	)
	for _, tool := range backupTools {
		t.Run(tool.name, func(t *testing.T) {
			t.Parallel()
			need(t, "rsync", "timeout")
			b := mounted(t, "edited.md", at(0, "text of edited.md"), "removed.md", at(3, "text of removed.md"),
				"up.md", at(2, "text of up.md"), "down.md", at(1, "text of down.md"),
				"off.md", at(1, "text of off.md"), "on.md.disabled", at(2, "text of on.md"))
			t.Cleanup(func() { b.sh("chmod -R u+w backup") })
			b.sh("rulesfs set budget 64k; rulesfs set overflow drop; " + tool.backUp)
			want, wantSettings := b.sh(listRules), b.sh(settings)

			// Each new text has another length, or rsync could take it for the old one.
			b.sh(`cd rules; mv p2/up.md p0/; mv p1/down.md p3/; mv p1/off.md disabled/; mv disabled/on.md p2/
				echo later > p0/edited.md; rm p3/removed.md
				echo 8k > settings/budget; rm settings/overflow; echo Later > settings/heading`)
			b.write("restore", tool.restore)
			// Every tool fails on the generated files, so its status says only whether it ended.
			said := b.sh("{ timeout 30 bash restore 2>&1 && echo ended || echo ended with $?; } | tail -n 200")
			b.lacks(said, "ended with 124")

			if !tool.deletes {
				want = "p0/edited.md p0/up.md p2/on.md p3/down.md p3/removed.md disabled/off.md\n"
				b.has(said, "File exists")
			}
			b.equal(b.sh(listRules), want)
			prompt := b.read(rendered)
			for path := range strings.FieldsSeq(want) {
				folder, name, _ := strings.Cut(path, "/")
				b.has(b.read("rules/"+path), "text of "+name)
				if folder != "disabled" {
					b.has(prompt, "["+strings.ToUpper(folder)+"] "+name+"\n\ntext of "+name)
				}
			}
			b.equal(b.sh("ls .dsh/rules | sed s/.disabled$// | sort | xargs"), "down.md edited.md off.md on.md removed.md up.md\n")
			b.equal(b.sh(settings), wantSettings)
		})
	}
}
