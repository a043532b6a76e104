package public

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// build returns the path of the program, made from the source tree.
func build(t *testing.T) string {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "rulesfs")
	goTool(t, "build", "-buildvcs=false", "-o", binary, "./cmd/rulesfs")
	// Shows go test's cache the files that this package depends on, but does not import.
	for _, dir := range []string{"cmd", "core", "fusefs"} {
		_ = filepath.WalkDir(filepath.Join(*source, dir), func(path string, _ fs.DirEntry, _ error) error {
			_, _ = os.Stat(path)
			return nil
		})
	}
	return binary
}

func goTool(t *testing.T, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = *source, append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	output, err := cmd.Output()
	must(t, err)
	return string(output)
}

// A home is a throwaway home directory, in which the program runs.
type home struct {
	t           *testing.T
	binary, dir string
}

func newHome(t *testing.T, binary string) home { return home{t, binary, t.TempDir()} }

func (h home) write(name, text string) {
	h.t.Helper()
	path := filepath.Join(h.dir, name)
	must(h.t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(h.t, os.WriteFile(path, []byte(text), 0o644))
}

// run returns what a command prints, with ~ for the home both ways. One that fails shows as the facts that it lacks.
func (h home) run(stdin string, args ...string) string {
	cmd := exec.Command(h.binary, args...)
	cmd.Dir, cmd.Env = h.dir, []string{"HOME=" + h.dir}
	cmd.Stdin = strings.NewReader(strings.ReplaceAll(stdin, "~", h.dir))
	output, _ := cmd.Output()
	return strings.ReplaceAll(string(output), h.dir, "~")
}
