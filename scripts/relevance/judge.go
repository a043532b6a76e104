package main

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// A judge says which globs match in a repository. It shares neither the walk nor the matching with rulesfs,
// and so reads patterns more plainly: where the two differ, the script says so.
type judge struct{ files []string }

func newJudge(dir string) (judge, error) {
	var complaint strings.Builder
	git := exec.Command("git", "-C", dir, "ls-files", "-coz", "--exclude-standard")
	git.Stderr = &complaint
	listing, err := git.Output()
	if err != nil {
		return judge{}, fmt.Errorf("git cannot list %s (%w): %s", dir, err, strings.TrimSpace(complaint.String()))
	}
	return judge{strings.FieldsFunc(string(listing), func(r rune) bool { return r == 0 })}, nil
}

// firstMatch returns the first file that some globs match, or "".
func (j judge) firstMatch(globs string) string {
	var include, exclude []string
	for _, pattern := range split(strings.ToLower(globs)) {
		if rest, negated := strings.CutPrefix(pattern, "!"); negated {
			exclude = append(exclude, fromRoot(rest)...)
		} else {
			include = append(include, fromRoot(pattern)...)
		}
	}
	for _, file := range j.files {
		matches := func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, strings.ToLower(file)) }
		if (include == nil || slices.ContainsFunc(include, matches)) && !slices.ContainsFunc(exclude, matches) {
			return file
		}
	}
	return ""
}

// split cuts at the commas that are outside braces.
func split(globs string) (patterns []string) {
	open := ""
	for part := range strings.SplitSeq(globs, ",") {
		if open += strings.TrimSpace(part); strings.Count(open, "{") > strings.Count(open, "}") {
			open += ","
		} else {
			patterns, open = append(patterns, open), ""
		}
	}
	return patterns
}

// fromRoot reads a pattern as .gitignore would: one with no slash matches at any depth, and a folder brings its files.
func fromRoot(pattern string) []string {
	if pattern = strings.TrimSuffix(pattern, "/"); !strings.Contains(pattern, "/") {
		pattern = "**/" + pattern
	}
	pattern = strings.TrimPrefix(strings.TrimPrefix(pattern, "./"), "/")
	return []string{pattern, pattern + "/**/*"}
}
