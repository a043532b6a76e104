package disk

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
)

// This file turns what users type into paths, and knows the default places.

// DefaultMountpoint is where the rules are mounted unless the user says otherwise.
const DefaultMountpoint = "~/rules"

var variable = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\w+|\$\{\w+\}|%\w+%`) })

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
	return variable().ReplaceAllStringFunc(path, func(reference string) string {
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
