package agent

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/mounts"
)

var (
	code   = regexp.MustCompile("(?ms)^ *```.*?^ *```|^ *~~~.*?^ *~~~|`[^`\n]+`")
	atWord = regexp.MustCompile(`(?:^|[\s\x{feff}])@((?:\\ |\S)+)`)
)

// AtWords returns the words of a text that an agent takes for files to import, without their @.
func AtWords(text string) (words []string) {
	for _, found := range atWord.FindAllStringSubmatch(OutsideCode(text), -1) {
		words = append(words, strings.ReplaceAll(found[1], `\ `, " "))
	}
	return words
}

// OutsideCode returns a text without its code blocks and spans, which agents leave as they are.
func OutsideCode(text string) string { return code.ReplaceAllString(text, "`") }

// importsOf returns the files that a prompt's rules import by an absolute path, as the first release advised.
func importsOf(prompt string) (files []string) {
	for _, word := range AtWords(prompt) {
		if !filepath.IsAbs(word) && !strings.HasPrefix(word, "~/") {
			continue
		}
		path, _ := disk.Expand(word)
		if mounts.Inside(mounts.Resolve(path)) || slices.Contains(files, path) {
			continue
		}
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			files = append(files, path)
		}
	}
	return files
}
