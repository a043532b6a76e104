package rule

import (
	"path/filepath"
	"slices"
	"strings"
)

// DisabledSuffix ends the file name of a rule that is kept but not rendered.
const DisabledSuffix = ".disabled"

// IsName reports whether name, a bare file name, is that of an enabled rule.
func IsName(name string) bool {
	if strings.HasPrefix(name, ".") || filepath.Base(name) != name || strings.ContainsRune(name, 0) {
		return false
	}
	ext := filepath.Ext(name)
	return strings.EqualFold(ext, ".md") || strings.EqualFold(ext, ".mdc") || strings.EqualFold(ext, ".markdown")
}

// IsFile reports whether file names a rule, enabled or not.
func IsFile(file string) bool { return IsName(NameOf(file)) }

// IsDocument reports whether name is that of a README or its like, in any language.
func IsDocument(name string) bool {
	stem, _, _ := strings.Cut(strings.ToLower(name), ".")
	return slices.Contains([]string{"readme", "readme_zh", "readme_cn", "readme_en", "readme-zh"}, stem) ||
		slices.Contains([]string{"LICENSE.md", "CHANGELOG.md", "CONTRIBUTING.md", "CODE_OF_CONDUCT.md"}, name)
}

// NameOf returns the name of the rule that is stored in file.
func NameOf(file string) string { return strings.TrimSuffix(file, DisabledSuffix) }

// Compare orders the rules of one directory: by tier, then naturally by name, so that 2- precedes 10-.
func Compare(a, b *Rule) int {
	if a.Tier != b.Tier {
		return int(a.Tier) - int(b.Tier)
	}
	if order := strings.Compare(a.sortKey, b.sortKey); order != 0 {
		return order
	}
	return strings.Compare(a.File, b.File)
}

// sortKey folds case and puts each number's length before it, so that keys compare as plain strings.
func sortKey(name string) string {
	var key []byte
	for rest := strings.ToLower(name); rest != ""; {
		after := strings.TrimLeft(rest, "0123456789")
		if len(after) == len(rest) {
			key, rest = append(key, rest[0]), rest[1:]
			continue
		}
		number := strings.TrimLeft(rest[:len(rest)-len(after)], "0")
		key, rest = append(append(key, '0', byte(len(number))), number...), after
	}
	return string(key)
}
