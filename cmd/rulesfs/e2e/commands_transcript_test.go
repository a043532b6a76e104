package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestTranscripts(t *testing.T) {
	t.Parallel()
	dependOnSources()
	for _, dir := range []string{"commands", "mount", "stored"} {
		t.Run(dir, func(t *testing.T) {
			t.Parallel()
			if dir != "commands" {
				needFUSE(t)
			}
			testscript.Run(t, testscript.Params{
				Dir:   filepath.Join(repository, "testdata", "transcripts", dir),
				Setup: func(env *testscript.Env) error { return setUpTranscript(t, env) },
				Cmds: map[string]func(*testscript.TestScript, bool, []string){
					"rulesfs": execAs("rulesfs"),
					"sh":      execAs("bash", "-euo", "pipefail", "-c"),
				},
			})
		})
	}
}

// setUpTranscript starts a transcript in its home, which holds the archive's files.
func setUpTranscript(t *testing.T, env *testscript.Env) error {
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		return err
	}
	testdata, err := filepath.Abs(filepath.Join(repository, "testdata"))
	if err != nil {
		return err
	}
	home := filepath.Join(root, "home")
	env.Vars = append(environment(root), "TESTDATA="+testdata, "BIN="+binDir)
	env.Defer(func() {
		if err := cleanUp(root); err != nil {
			t.Error(err)
		}
	})
	if err := os.Mkdir(filepath.Join(root, "tmp"), 0o755); err != nil {
		return err
	}
	env.Cd = home
	return errors.Join(os.Remove(filepath.Join(env.WorkDir, ".tmp")), os.CopyFS(home, os.DirFS(env.WorkDir)))
}

func execAs(command ...string) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, mustFail bool, args []string) {
		err := ts.Exec(command[0], append(command[1:len(command):len(command)], args...)...)
		if (err != nil) != mustFail {
			ts.Fatalf("unexpected outcome: %v", err)
		}
	}
}
