package workspace

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// tree takes "path" or "path=text".
func tree(t testing.TB, files ...string) string {
	root := disk.Resolve(t.TempDir())
	add(t, root, files...)
	return root
}

func add(t testing.TB, root string, files ...string) {
	for _, file := range files {
		path, text, _ := strings.Cut(file, "=")
		must(t, os.MkdirAll(filepath.Join(root, filepath.Dir(path)), 0o700))
		must(t, os.WriteFile(filepath.Join(root, path), []byte(text), 0o600))
	}
}

func sets(t testing.TB, values ...string) (sets []*rule.Globs) {
	for _, value := range values {
		set, err := rule.NewGlobs(rule.SplitGlobs(value))
		must(t, err)
		sets = append(sets, set)
	}
	return sets
}

func git(t testing.TB, dir string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil && os.Getenv("CI") == "" {
		t.Skip("this test needs git")
	}
	cmd := exec.Command("git", append([]string{"-C", dir, "-c", "user.name=t", "-c", "user.email=t@example.com"}, args...)...)
	cmd.Env = []string{"HOME=" + t.TempDir(), "GIT_CONFIG_NOSYSTEM=1", "PATH=" + os.Getenv("PATH")}
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("git %s: %v: %s", args, err, out)
	}
	return string(out)
}

func limited(by limits) *Files {
	files := NewFiles("")
	files.limits = by
	return files
}

// patient has no deadline that a busy machine could miss.
func patient() *Files { return limited(limits{usual.entries, time.Minute, time.Hour}) }

func unmatched(f *Files, root string, sets []*rule.Globs, verdicts string) (Unmatched, *message.Message) {
	found := f.Find(root, rule.Conditions{Globs: sets}, verdicts)
	return found.Unmatched, found.Doubt
}

// awake returns those of some patterns that are not certain to match nothing.
func awake(t *testing.T, c *Files, root, patterns string) (string, *message.Message) {
	asked := sets(t, strings.Fields(patterns)...)
	result, doubt := unmatched(c, root, asked, "")
	var left []string
	for _, set := range slices.DeleteFunc(asked, result.Has) {
		left = append(left, set.String())
	}
	return strings.Join(left, " "), doubt
}

func TestTheFilesAreThoseOfGit(t *testing.T) {
	t.Parallel()
	files := []string{
		".gitignore=\ufeffbuild/\r\n*.log\n!keep.log\n/top.*\n", "a.log", "keep.log", "forced.log", "top.c", "文档/说明.md",
		"build/out.o", "build/forced/x.sh", "build-tools/y.py", "web/.gitignore=!build/\n*.js", "web/build/page.html", "web/a.js", "web/top.h", "web/z.log",
		"web/forced.js", "lib/b.js", "lib/private.txt", "web/private.txt",
	}
	for name, c := range map[string]struct{ init, index, in string }{
		"plain":        {},
		"compressed":   {index: "--index-version=4"},
		"split":        {index: "--split-index"},
		"extended":     {index: "--skip-worktree a0"},
		"SHA-256":      {init: "--object-format=sha256"},
		"git file":     {init: "--separate-git-dir=" + filepath.Join(t.TempDir(), "git")},
		"in subfolder": {in: "web"},
	} {
		t.Run(name, func(t *testing.T) {
			top := tree(t, append(files, "a0")...)
			git(t, top, strings.Fields("init "+c.init)...)
			add(t, strings.TrimSpace(git(t, top, "rev-parse", "--absolute-git-dir")), "info/exclude=private.*")
			git(t, top, "add", "-f", "a0", "forced.log", "build/forced", "web/forced.js", "lib/b.js")
			git(t, top, strings.Fields("update-index "+c.index)...)
			root := filepath.Join(top, c.in)
			listed := strings.Split(git(t, root, "ls-files", "-zco", "--exclude-standard"), "\x00")
			asked := sets(t, "HEAD", "web/**", "*.kt")
			for _, file := range files {
				path, _, _ := strings.Cut(file, "=")
				asked = append(asked, sets(t, "/"+strings.TrimPrefix(path, c.in+"/"))...)
			}
			result, doubt := unmatched(patient(), root, asked, "")
			for _, set := range asked {
				if want := !slices.ContainsFunc(listed, set.Match); result.Has(set) != want {
					t.Errorf("%s: unmatched is %t; doubt %q", set, !want, doubt)
				}
			}
		})
	}
}

func TestALinkedWorktreeSharesExcludes(t *testing.T) {
	t.Parallel()
	top := tree(t, "main/a.go")
	git(t, top+"/main", "init")
	git(t, top+"/main", "commit", "--allow-empty", "-m", "first")
	git(t, top+"/main", "worktree", "add", "../linked")
	add(t, top, "main/.git/info/exclude=*.kt", "linked/a.kt", "linked/a.rb")
	if got, _ := awake(t, patient(), top+"/linked", "*.go *.kt *.rb"); got != "*.rb" {
		t.Error(got)
	}
}

func TestARepositoryThatIgnoresTheRootIsNotItsOwn(t *testing.T) {
	t.Parallel()
	if got, _ := awake(t, patient(), tree(t, ".git/HEAD", ".gitignore=*", "p/a.go")+"/p", "*.go *.kt"); got != "*.go" {
		t.Error(got)
	}
}

func TestLinksAndMountsAreNotEntered(t *testing.T) {
	t.Parallel()
	root, outside := tree(t, "a.go", "mount/p0/a.md"), tree(t, "a.kt", "ignore=*.go")
	must(t, os.Symlink(outside, root+"/link"))
	must(t, os.Symlink(outside+"/ignore", root+"/.gitignore"))
	disk.Avoid(root + "/mount")
	if got, _ := awake(t, patient(), root, "*.go *.kt *.md link"); got != "*.go link" {
		t.Error(got)
	}
}

func TestDoubtLeavesEverySetAwake(t *testing.T) {
	t.Parallel()
	inMount := tree(t, "p0/a.md")
	disk.Avoid(inMount)
	for says, c := range map[string]struct {
		root  string
		cache *Files
	}{
		"more than 2 files": {tree(t, "a", "b/c"), limited(limits{2, time.Minute, time.Hour})},
		"within a second":   {tree(t, "a"), limited(limits{entries: 9})},
		"cannot be read":    {tree(t) + "/gone", patient()},
		"in a mount":        {inMount + "/p0", patient()},
		".git/index":        {tree(t, ".git/index=DIRC", ".gitignore=x", "x/y"), patient()},
	} {
		if got, doubt := awake(t, c.cache, c.root, "*.kt"); got != "*.kt" || !strings.Contains(doubt.Error(), says) {
			t.Errorf("awake %q, doubt %q; want %q", got, doubt, says)
		}
	}
}

func TestWhatWasSeenBeforeALimitIsKnown(t *testing.T) {
	t.Parallel()
	root, asked := tree(t, "a.go", "b/c", "b/d", "b/e/tracked.rb"), sets(t, "*.go", "*.rb", "*.kt")
	git(t, root, "init")
	git(t, root, "add", "b/e")
	if got, doubt := unmatched(limited(limits{4, time.Minute, time.Hour}), root, asked, ""); got != NewUnmatched(nil, asked[2:]) || doubt == nil {
		t.Errorf("not just *.kt is in doubt: %q", doubt)
	}

	c := NewFiles("")
	a := c.answerTo(root, rule.Conditions{Globs: asked})
	a.began, a.walking, a.matched = time.Now().Add(-usual.time), make(chan struct{}), map[uint64]bool{asked[0].Hash(): true}
	if got, _ := unmatched(c, root, asked, ""); got != NewUnmatched(nil, asked[1:]) {
		t.Error("a walk that hangs has lost its match")
	}
}

func TestWhichGlobsCouldMatchInAFolder(t *testing.T) {
	t.Parallel()
	for globs, want := range map[string]bool{
		"*.kt": true, "data/**": true, "DATA/pg/*.conf": true, "/d*": true, "data/*/x/*.sql": true, "data/[p]g/x": true, "*.kt, !*.tmp": true,
		"src/**": false, "/*.md": false, "data/my/**": false, "*.kt, !data/**": false, "*.kt, !pg": false,
	} {
		if sets(t, globs)[0].MayMatchIn("data/pg/") != want {
			t.Errorf("%s: want %t", globs, want)
		}
	}
}

func TestAWalkStopsOnceAllAreDecided(t *testing.T) {
	t.Parallel()
	if _, doubt := awake(t, limited(limits{2, time.Minute, time.Hour}), tree(t, "a.go", "b/c"), "*.go"); doubt != nil {
		t.Error(doubt)
	}
}

func TestAnAnswerServesUntilItIsOld(t *testing.T) {
	t.Parallel()
	c, root := patient(), tree(t, "a.go")
	age := func() {
		for _, a := range c.answers.Values() {
			a.asOf = a.asOf.Add(-2 * time.Hour)
		}
	}
	first, _ := unmatched(c, root, sets(t, "*.go", "*.kt"), "")
	age()
	if again, _ := unmatched(c, root, sets(t, "*.go", "*.kt"), ""); again != first {
		t.Error("the same answer is not equal")
	}
	add(t, root, "b.kt")
	if got, _ := awake(t, c, root, "*.go *.kt"); got != "*.go" {
		t.Errorf("a fresh answer was not used: %s", got)
	}
	age()
	if got, _ := awake(t, c, root, "*.go *.kt"); got != "*.go *.kt" {
		t.Errorf("an old answer was used: %s", got)
	}
}

func TestAHungWalkIsNotWaitedForOrRepeated(t *testing.T) {
	t.Parallel()
	c := NewFiles("")
	root := tree(t, "a.go")
	a, hung := c.answerTo(root, rule.Conditions{Globs: sets(t, "*.kt")}), make(chan struct{})
	a.began, a.walking = time.Now().Add(-usual.time), hung
	for range 2 {
		if got, doubt := awake(t, c, root, "*.kt"); got != "*.kt" || doubt == nil || a.walking != hung {
			t.Errorf("awake %q, doubt %q", got, doubt)
		}
	}
}

func TestASessionHoldsToItsFirstVerdicts(t *testing.T) {
	t.Parallel()
	root, verdicts, asked := tree(t, "a.go"), filepath.Join(t.TempDir(), "awake"), sets(t, "*.go", "*.kt", "*.kt", "*.rb")
	daemon := patient()
	expect := func(c *Files, asked []*rule.Globs, dormant ...*rule.Globs) {
		t.Helper()
		if got, doubt := unmatched(c, root, asked, verdicts); got != NewUnmatched(dormant, nil) || doubt != nil {
			t.Errorf("%v are not just the dormant ones of %v; doubt %q", dormant, asked, doubt)
		}
	}
	expect(daemon, asked[:3], asked[1])
	add(t, root, "b.kt", "c.rb")
	expect(patient(), asked, asked[1])
	expect(daemon, asked, asked[1])

	must(t, os.Remove(verdicts)) // a new session of the same name
	expect(patient(), asked)
	expect(daemon, asked)
}

func BenchmarkWalk(b *testing.B) {
	root := tree(b, ".gitignore=node_modules/\n*.log\nbuild/", "node_modules/x.js", "web/node_modules/x.js")
	for i := range 100_000 {
		add(b, root, fmt.Sprintf("src/pkg%d/part%d/file%d.%s", i/1000, i/20%50, i, []string{"go", "ts", "md", "json"}[i%4]))
	}
	git(b, root, "init")
	git(b, root, "add", ".")
	var asked []*rule.Globs
	for i := range 300 {
		asked = append(asked, sets(b, fmt.Sprintf("**/*.x%[1]d, src/**/*.{y,z}%[1]d, tool%[1]d.config.*, **/app%[1]d/**/*.ts, lib%[1]d/**", i))...)
	}
	b.Run("git", func(b *testing.B) {
		for b.Loop() {
			git(b, root, "ls-files", "-co", "--exclude-standard")
		}
	})
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			if result, doubt := unmatched(patient(), root, asked, ""); !result.Has(asked[0]) {
				b.Fatal(doubt)
			}
		}
	})
	b.Run("warm", func(b *testing.B) {
		c := patient()
		_, _ = unmatched(c, root, asked, "")
		for b.Loop() {
			_, _ = unmatched(c, root, asked, "")
		}
	})
}
