package disk

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
)

// Binary returns a path to this program that is fit to be recorded, since it will still be there tomorrow.
func Binary() (string, error) {
	binary, err := os.Executable()
	if err != nil {
		return "", err
	}
	binary = Resolve(binary)
	builtByGoRun := regexp.MustCompile(`[/\\](go-build\d*|[0-9a-f]{64}-d)[/\\]`).MatchString(binary)
	if builtByGoRun || InTemp(binary) {
		return "", fmt.Errorf("this rulesfs is in a temporary place (%s); install it with `go install ./cmd/rulesfs`, and run that one", binary)
	}
	// A package manager's link outlives the version that it points to.
	if linked, err := exec.LookPath(os.Args[0]); err == nil && filepath.IsAbs(linked) && Resolve(linked) == binary && !InTemp(filepath.Dir(linked)) {
		return linked, nil
	}
	return binary, nil
}

// InTemp reports whether path is under the temporary directory.
func InTemp(path string) bool {
	return Within(Resolve(os.TempDir()), Resolve(path))
}
