package disk

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"rulesfs/core/message"
)

// DefaultMountpoint is where the rules are mounted unless the user says otherwise.
const DefaultMountpoint = "~/rules"

// Expand returns an absolute path, with ~, $VAR, ${VAR} and %VAR% replaced. A variable that is not set stays
// as typed, so that it cannot turn into the root, and a name that really has such characters is left alone.
func Expand(typed string) (string, error) {
	if rest, ok := strings.CutPrefix(typed, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("cannot find %s: %w", typed, err)
		}
		return filepath.Join(home, expandVariables(home, rest)), nil
	}
	if typed == "" {
		return "", errors.New("the path is empty")
	}
	return filepath.Abs(expandVariables("", typed))
}

func expandVariables(base, path string) string {
	if !strings.ContainsAny(path, "$%") {
		return path
	}
	if _, err := os.Lstat(base + path); err == nil {
		return path
	}
	variable := regexp.MustCompile(`\$\w+|\$\{\w+\}|%\w+%`)
	return variable.ReplaceAllStringFunc(path, func(reference string) string {
		return cmp.Or(os.Getenv(strings.Trim(reference, "${}%")), reference)
	})
}

// FromEnv returns the directory that a variable names, or else fallback.
func FromEnv(name, fallback string) (string, error) { return Expand(cmp.Or(os.Getenv(name), fallback)) }

// DSHHome returns DSH's own directory.
func DSHHome() (string, error) { return FromEnv("DSH_HOME", "~/.dsh") }

// RulesDir returns the rules directory; flag is the value of --rules, or "".
func RulesDir(flag string) (string, error) {
	if dir := cmp.Or(flag, os.Getenv("RULESFS_RULES")); dir != "" {
		return Expand(dir)
	}
	home, err := DSHHome()
	return filepath.Join(home, "rules"), err
}

// Tilde shows a path with the home directory as ~.
func Tilde(path string) string {
	if !filepath.IsAbs(path) {
		return path
	}
	home, err := os.UserHomeDir()
	if err != nil || home == filepath.Dir(home) || !Within(home, path) {
		return path
	}
	inside, _ := filepath.Rel(home, path)
	return filepath.Join("~", inside)
}

// Display shows a path or a name on one line, with the home directory as ~ and no control characters.
func Display(path string) string { return message.Inline(Tilde(path)) }

// Shell quotes a command for the user to paste.
func Shell(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = shellescape.Quote(word)
		if inHome, ok := strings.CutPrefix(Display(word), "~/"); ok && filepath.IsAbs(word) {
			quoted[i] = "~/" + shellescape.Quote(inHome)
		}
	}
	return strings.Join(quoted, " ")
}

// Command returns a rulesfs command for the user to paste, which acts on rulesDir from any shell like this one.
func Command(rulesDir string, args ...string) string {
	if usual, _ := RulesDir(""); usual != rulesDir {
		args = append(args, "--rules", rulesDir)
	}
	return Shell(append([]string{"rulesfs"}, args...)...)
}

// Binary returns a path to this program that is fit to be recorded, since it will still be there tomorrow.
func Binary() (string, error) {
	binary, err := os.Executable()
	if err != nil {
		return "", err
	}
	binary = Resolve(binary)
	builtByGoRun := regexp.MustCompile(`[/\\](go-build\d*|[0-9a-f]{64}-d)[/\\]`).MatchString(binary)
	if builtByGoRun || InTemp(binary) {
		const remedy = "install it with `go install ./cmd/rulesfs`, and run that one"
		return "", fmt.Errorf("this rulesfs is in a temporary place (%s); %s", binary, remedy)
	}
	// A package manager's link outlives the version that it points to.
	linked, err := exec.LookPath(os.Args[0])
	if err == nil && filepath.IsAbs(linked) && Resolve(linked) == binary && !InTemp(filepath.Dir(linked)) {
		return linked, nil
	}
	return binary, nil
}

// InTemp reports whether path is under the temporary directory.
func InTemp(path string) bool { return Within(Resolve(os.TempDir()), Resolve(path)) }
