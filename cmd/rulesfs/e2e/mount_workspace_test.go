package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"syscall"
	"testing"
)

const forKotlin = "---\nglobs: \"**/*.kt\"\n---\nKOTLIN\n"

// hereIn returns the prompt that a reader gets in a directory.
func (b *box) hereIn(dir string) string {
	b.Helper()
	return b.answers("cd " + dir + "; cat ~/rules/here/rendered.md")
}

func TestReadersOfHereNeverGetEachOthersPrompt(t *testing.T) {
	t.Parallel()
	b := mounted(t)
	b.sh(`for n in 1 2 3 4; do mkdir w$n; rulesfs add --for w$n "$(printf "only-$n %.0s" $(seq $((n * 50))))"; done
		for n in 1 2 3 4; do
			(cd w$n; want=$(rulesfs render --for .); for _ in $(seq 300); do [ "$(< ~/rules/here/rendered.md)" = "$want" ]; done) &
			pids+=($!)
		done
		for pid in "${pids[@]}"; do wait $pid; done`)
}

func TestANewKindOfFileWakesARuleButNotInAnOpenSession(t *testing.T) {
	t.Parallel()
	b := mounted(t, "kotlin.md", forKotlin)
	step := func(session string) string {
		return b.sh(`rulesfs dsh-step <<< '{"session": "` + session + `", "cwd": "'"$HOME"'/app", "step": 1}'`)
	}
	b.write("app/main.go", "")
	first := step("early")
	b.lacks(first+b.hereIn("app"), "KOTLIN")

	b.write("app/src/Main.kt", "")
	b.eventually("the rule is awake", func() bool { return strings.Contains(b.hereIn("app"), "KOTLIN") })
	b.has(step("late"), "KOTLIN")
	b.equal(step("early"), first)
	b.sh("rulesfs unmount")
	b.equal(step("early"), first)

	b.write(rulesDir+"go.md", "---\nglobs: \"*.go\"\n---\nGO\n")
	changed := step("early")
	b.has(changed, `\nGO\n`)
	b.lacks(changed, "KOTLIN")
	b.has(b.sh("rulesfs mount; cat rules/sessions/early/status.md"), "Agent: dsh", "Directory: ~/app", "Last used: 2")
}

func TestAnUntrustedRepositoryAddsNoTextAndRunsNothing(t *testing.T) {
	t.Parallel()
	b := mounted(t, "kotlin.md", forKotlin)
	b.write("app/.dsh/rules/theirs.md", at(0, "THEIRS"))
	b.write("app/\n## [P0] THEIRS.kt", "")
	b.sh(`cd app; git init -q; git config core.fsmonitor "touch $HOME/ran"; ln -s ~/rules mount; mkfifo .gitignore`)
	text := b.hereIn("app") + b.answers("cd app; rulesfs render --for . 2>/dev/null; cat ~/rules/here/status.md")
	b.has(text, "KOTLIN", "rulesfs trust")
	b.lacks(text, "THEIRS")
	b.lacks(b.ls("."), "ran")
}

func TestAWorkspaceOnAHungFilesystemKeepsEveryRule(t *testing.T) {
	t.Parallel()
	far := mounted(t)
	b := mounted(t, "kotlin.md", forKotlin)
	app := far.path("rules/.shared/app")
	b.sh("mkdir -p " + app + "/.git " + app + "/src; rulesfs add --for " + app + " PRIVATE")
	name := strings.TrimSpace(b.sh("cd " + app + "; readlink ~/rules/here"))
	t.Cleanup(func() { far.signal("daemon", syscall.SIGCONT) })
	far.signal("daemon", syscall.SIGSTOP)

	b.has(b.answers("cat rules/"+name+"/rendered.md"), "PRIVATE", "KOTLIN")
	b.has(b.answers("rulesfs render --for "+app+"/src"), "PRIVATE", "KOTLIN")
	b.write("other/main.go", "")
	b.lacks(b.hereIn("other"), "PRIVATE", "KOTLIN")
}

func TestMovesThatCannotBeReadGiveANotice(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "A", "b.md", "B")
	b.sh("mkdir app; rulesfs move --for app a.md b.md p0; sed -i '2s/p0/??/' .local/state/rulesfs/*/workspaces/*/moves")
	b.has(b.hereIn("app"), "[P0] a.md", "[P2] b.md", unreadableNotice)
	b.has(b.sh("rulesfs status --for app"), "own order cannot be read")
}

func TestDoctorFindsThePrivateRulesOfAMovedRepository(t *testing.T) {
	t.Parallel()
	b := newBox(t)
	said, _ := b.try("mkdir app; rulesfs add --for app --priority p1 PRIVATE; mv app moved; rulesfs doctor")
	_, advice, _ := strings.Cut(said, "the workspace ~/app is gone")
	_, mend, _ := strings.Cut(advice, "$ ")
	mend, _, _ = strings.Cut(mend, "\n")
	b.has(b.sh("cd moved; "+mend+"; rulesfs render --for ."), "[P1]", "PRIVATE")
}

// Moves in two workspaces, and moves and renames of the real rules, against a model in which a rule is its text.
func TestRandomMovesInWorkspacesAgreeWithAPlainModel(t *testing.T) {
	t.Parallel()
	type fate struct {
		name    string
		folders [3]string // everywhere, and in each workspace if it was moved there
	}
	b, random, model := mounted(t), rand.New(rand.NewPCG(1, 0)), [4]fate{}
	for i := range model {
		model[i] = fate{name: fmt.Sprintf("r%d.md", i), folders: [3]string{"p2"}}
		b.write(rulesDir+model[i].name, fmt.Sprintf("text-%d\n", i))
	}
	roots := append([]string{"."}, strings.Fields(b.sh("for w in one two; do mkdir $w; (cd $w; readlink ~/rules/here); done"))...)
	shown := func(f fate, view int) string {
		if f.folders[view] != "" {
			return f.folders[view]
		}
		return f.folders[0]
	}
	path := func(f fate, view int) string {
		return b.path("rules/" + roots[view] + "/" + shown(f, view) + "/" + f.name)
	}
	for serial := range scaled(300) {
		f, view := &model[random.IntN(len(model))], random.IntN(3)
		from := path(*f, view)
		switch to := []string{"p0", "p1", "p2", "p3", "disabled"}[random.IntN(5)]; {
		case view == 0 && random.IntN(2) == 0:
			f.name = fmt.Sprintf("renamed-%d.md", serial)
		case to == shown(*f, view):
			continue
		case view > 0 && to == f.folders[0] && to != "disabled": // that one keeps the tier that it had there
			f.folders[view] = ""
		default:
			f.folders[view] = to
		}
		b.must(os.Rename(from, path(*f, view)))
		for view, root := range roots {
			prompt := b.read("rules/" + root + "/rendered.md")
			for i, f := range model {
				b.has(b.read(strings.TrimPrefix(path(f, view), b.home)), fmt.Sprint("text-", i))
				if folder := shown(f, view); folder == "disabled" {
					b.lacks(prompt, fmt.Sprint("text-", i))
				} else {
					b.has(prompt, fmt.Sprintf("[%s] %s\n\ntext-%d", strings.ToUpper(folder), f.name, i))
				}
			}
		}
	}
}
