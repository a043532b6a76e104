package rule

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/message"
)

// DisabledSuffix ends the file name of a rule that is kept but not rendered.
const DisabledSuffix = ".disabled"

// MaxDepth is how many folders deep a rule may lie.
const MaxDepth = 8

// A Name identifies a rule in its scope. It is the rule's path in the rules directory, with / between
// folders, and without DisabledSuffix. One that ParseName accepts cannot lead out of that directory.
type Name string

// ParseName checks a name that a user gave.
func ParseName(text string) (Name, error) {
	folder, base := path.Split(text)
	switch {
	case IsName(text):
		return Name(text), nil
	case !isPlainElement(base) || !hasRuleEnding(base):
		return "", message.Invalid(message.NotARuleName.With(text))
	case !IsFolder(strings.TrimSuffix(folder, "/")):
		return "", message.Invalid(message.BadRuleName.With(text, CheckFolder(strings.TrimSuffix(folder, "/"))))
	}
	return "", message.Invalid(message.PaperworkName.With(text))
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
	return isPlainElement(base) && hasRuleEnding(base) && (folder == "" || IsFolder(strings.TrimSuffix(folder, "/")) && !IsPaperwork(base))
}

// IsFile reports whether file holds a rule, enabled or not.
func IsFile(file string) bool { return IsName(string(NameOf(file))) }

// Why a path is not a folder of rules.
var (
	errTooDeep   = message.Invalid(message.TooDeep.With(MaxDepth))
	errEscapes   = message.Invalid(message.PathLeadsOutside)
	errFileNamed = message.Invalid(message.FolderNamedAsRule.With(DisabledSuffix))
)

// CheckFolder fails unless rules may lie in a folder of this path.
func CheckFolder(folder string) error {
	depth := 0
	for element := range strings.SplitSeq(folder, "/") {
		switch depth++; {
		case !isPlainElement(element):
			return errEscapes
		case hasRuleEnding(element) || strings.HasSuffix(element, DisabledSuffix):
			return errFileNamed
		case depth > MaxDepth:
			return errTooDeep
		}
	}
	return nil
}

// IsFolder reports whether rules may lie in a folder of this path.
func IsFolder(folder string) bool { return CheckFolder(folder) == nil }

// Under reports whether a path lies in a folder, at any depth. Every path lies in ".".
func Under(folder, path string) bool {
	rest, found := strings.CutPrefix(path, folder)
	return folder == "." || found && strings.HasPrefix(rest, "/")
}

// IsPaperwork reports whether a file name is that of a README, a licence or their like, which come with any
// checkout. An .mdc file never is, since only rules have that ending.
func IsPaperwork(base string) bool {
	stem, _, _ := strings.Cut(strings.ToLower(base), ".")
	return !strings.EqualFold(path.Ext(base), ".mdc") &&
		(Name(base).IsDocument() || slices.Contains([]string{"license", "licence", "copying"}, stem))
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
