package e2e

import (
	"os"
	"strings"
	"testing"
)

func TestAnUnreadableFolderWakesOnlyWhatCouldMatchInItAndLast(t *testing.T) {
	t.Parallel()
	need(t, "git", "setpriv")
	b := newBox(t)
	rulesfs := "rulesfs "
	if os.Geteuid() == 0 {
		rulesfs = "setpriv --bounding-set=-dac_override,-dac_read_search rulesfs "
	}
	for name, globs := range map[string]string{"go": "*.go", "sql": "*.sql", "web": "web/**"} {
		b.write(rulesDir+name+".md", "---\nglobs: "+globs+"\n---\nRule for "+name+".\n")
	}
	b.write("android.md", "---\nglobs: *.kt\n---\n"+strings.Repeat("Rule for Android.\n", 3000))
	b.sh(`git init -q app; cd app; mkdir -p data src/cmd; touch src/cmd/main.go data/a.sql; git add data; chmod 0 data
		rulesfs set budget 4k; rulesfs add --for . - < ~/android.md`)
	t.Cleanup(func() { b.sh("chmod 755 app/data") })
	states := func() string {
		return b.sh("cd app; " + rulesfs + `status --json --for . | grep -E '"(name|state)"' | cut -d'"' -f4 | xargs`)
	}
	b.equal(states(), "go.md included sql.md included web.md dormant 001-rule-for-android-rule-for-android.md truncated ~/app\n")
	b.has(b.sh("cd app; "+rulesfs+"status --for ."), `"./data/" cannot be read`, "last in their tiers")
	b.has(b.sh("cd app; "+rulesfs+"why --for . 001-rule-for-android-rule-for-android"), "no file that could be seen matches *.kt")

	// A session holds to its doubt, says so, and still gets the rule when it touches such a file.
	step := `dsh-step <<< '{"session": "s", "cwd": "'"$HOME"'/app", "step": 1}'`
	first := b.sh(rulesfs + step)
	b.has(first, "Rule for go.")
	b.sh("chmod 755 app/data")
	b.has(b.sh("rulesfs status --session s"), "no file that could be seen matches *.kt", "when this session began")
	b.has(b.sh(`rulesfs why --session s --file app/a.kt`), "android.md")

	for _, pattern := range []string{"data", "data/*"} {
		b.sh("chmod 0 app/data; echo '" + pattern + "' > app/.gitignore")
		b.equal(states(), "001-rule-for-android-rule-for-android.md dormant go.md included sql.md included web.md dormant\n")
	}
}
