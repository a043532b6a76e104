package main

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// listFiles and firstMatch share neither the walk nor the matching with rulesfs, and so can judge it.
func listFiles(dir string) ([]string, error) {
	var complaint strings.Builder
	git := exec.Command("git", "-C", dir, "ls-files", "-coz", "--exclude-standard")
	git.Stderr = &complaint
	listing, err := git.Output()
	if err != nil {
		return nil, fmt.Errorf("git cannot list %s (%w): %s", dir, err, strings.TrimSpace(complaint.String()))
	}
	return strings.FieldsFunc(string(listing), func(r rune) bool { return r == 0 }), nil
}

// firstMatch returns the first file that some globs match, or "".
func firstMatch(globs string, files []string) string {
	var include, exclude []string
	for _, pattern := range split(strings.ToLower(globs)) {
		if rest, negated := strings.CutPrefix(pattern, "!"); negated {
			exclude = append(exclude, fromRoot(rest)...)
		} else {
			include = append(include, fromRoot(pattern)...)
		}
	}
	for _, file := range files {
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
		open += strings.TrimSpace(part)
		if strings.Count(open, "{") > strings.Count(open, "}") {
			open += ","
		} else {
			patterns, open = append(patterns, open), ""
		}
	}
	return patterns
}

// fromRoot reads a pattern as .gitignore would: one with no slash matches at any depth, and a folder brings its files.
func fromRoot(pattern string) []string {
	pattern = strings.TrimSuffix(pattern, "/")
	if !strings.Contains(pattern, "/") {
		pattern = "**/" + pattern
	}
	pattern = strings.TrimPrefix(strings.TrimPrefix(pattern, "./"), "/")
	return []string{pattern, pattern + "/**/*"}
}
