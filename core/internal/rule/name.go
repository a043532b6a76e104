package rule

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/internal/fault"
)

// DisabledSuffix ends the file name of a rule that is kept but not rendered.
const DisabledSuffix = ".disabled"

// MaxDepth is how many folders deep a rule may lie.
const MaxDepth = 0

// A Name identifies a rule in its scope. It is the rule's path in the rules directory, with / between
// folders, and without DisabledSuffix. One that ParseName accepts cannot lead out of that directory.
type Name string

// ParseName checks a name that a user gave.
func ParseName(text string) (Name, error) {
	if !IsName(text) {
		return "", fault.Invalid("%q is not a rule's name: give a bare file name that ends in .md, .mdc or .markdown", text)
	}
	return Name(text), nil
}

// NameOf returns the name of the rule that is stored in file.
func NameOf(file string) Name { return Name(strings.TrimSuffix(file, DisabledSuffix)) }

// Files returns the two files that a name can stand for, the enabled one first.
func (n Name) Files() [2]string { return [2]string{string(n), string(n) + DisabledSuffix} }

// Folder returns the folder that the rule lies in, or ".".
func (n Name) Folder() string { return path.Dir(string(n)) }

// Base returns the name without its folder.
func (n Name) Base() string { return path.Base(string(n)) }

// IsName reports whether text is the name of a rule.
func IsName(text string) bool {
	folder, base := path.Split(text)
	return isPlainElement(base) && hasRuleEnding(base) && (folder == "" || IsFolder(strings.TrimSuffix(folder, "/")))
}

// IsFile reports whether file holds a rule, enabled or not.
func IsFile(file string) bool { return IsName(string(NameOf(file))) }

// IsFolder reports whether rules may lie in a folder of this path.
func IsFolder(folder string) bool {
	depth := 0
	for element := range strings.SplitSeq(folder, "/") {
		if depth++; depth > MaxDepth || !isPlainElement(element) || hasRuleEnding(string(NameOf(element))) {
			return false
		}
	}
	return true
}

func isPlainElement(element string) bool {
	return !strings.HasPrefix(element, ".") && filepath.Base(element) == element && !strings.ContainsRune(element, 0)
}

func hasRuleEnding(base string) bool {
	ext := path.Ext(base)
	return strings.EqualFold(ext, ".md") || strings.EqualFold(ext, ".mdc") || strings.EqualFold(ext, ".markdown")
}

// IsDocument reports whether the name is that of a README or its like, in any language.
func (n Name) IsDocument() bool {
	stem, _, _ := strings.Cut(strings.ToLower(n.Base()), ".")
	return slices.Contains([]string{"readme", "readme_zh", "readme_cn", "readme_en", "readme-zh"}, stem) ||
		slices.Contains([]string{"LICENSE.md", "CHANGELOG.md", "CONTRIBUTING.md", "CODE_OF_CONDUCT.md"}, n.Base())
}
