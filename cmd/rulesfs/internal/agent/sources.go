package agent

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"rulesfs/core/disk"
	"rulesfs/core/rule"
)

// sources returns the texts of the files in dir that match a pattern, and that the agent is known to read whole.
// In doubt it returns none, since a rule that comes twice does less harm than one that never does.
func sources(dir, pattern string, reads func(path, text string) bool) []string {
	texts, _ := disk.Timed(settingsTimeout, func() (texts []string, _ error) {
		names, _ := doublestar.Glob(os.DirFS(dir), pattern, doublestar.WithNoFollow(), doublestar.WithNoHidden())
		for _, name := range names {
			path := filepath.Join(dir, name)
			if f := disk.Read(path, nil); f != nil && f.Link == "" && filepath.IsAbs(dir) && reads(path, f.Data) {
				if r := rule.Parse("", f.Data); r.Body != "" && r.AppliesTo == "" {
					texts = append(texts, r.Body)
				}
			}
		}
		return texts, nil
	})
	return append([]string{}, texts...)
}

// seenIn is for an agent that shows us its request.
func seenIn(request ...string) func(_, text string) bool {
	return func(_, text string) bool {
		return slices.ContainsFunc(request, func(part string) bool { return strings.Contains(part, strings.TrimSpace(text)) })
	}
}

// mayHaveFlag reports whether the agent that runs this hook has a word in its command line, or there is no telling.
func mayHaveFlag(word string) bool {
	pid := strconv.Itoa(os.Getppid())
	for range 3 { // past the hook's shells
		if line := TextOf("/proc", pid, "cmdline"); line == "" || strings.Contains(line, word) {
			return true
		}
		_, status, _ := strings.Cut(TextOf("/proc", pid, "status"), "\nPPid:\t")
		if pid, _, _ = strings.Cut(status, "\n"); pid == "0" {
			break
		}
	}
	return false
}
