package disk

import (
	"path/filepath"
	"strings"

	"al.essio.dev/pkg/shellescape"
)

// Command returns a rulesfs command for the user to paste, which acts on rulesDir from any shell like this one.
func Command(rulesDir string, args ...string) string {
	if usual, _ := RulesDir(""); usual != rulesDir {
		args = append(args, "--rules", rulesDir)
	}
	return Shell(append([]string{"rulesfs"}, args...)...)
}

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
