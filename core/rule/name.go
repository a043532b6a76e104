package rule

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"rulesfs/core/message"
)

const (
	// DisabledSuffix ends the file name of a rule that is kept but not rendered.
	DisabledSuffix = ".disabled"
	// MaxDepth is how many folders deep a rule may lie.
	MaxDepth = 8
	// MaxStem leaves room in a file's name for a prefix, a suffix and an ending.
	MaxStem = 200
)

// A Name identifies a rule in its scope. It is the rule's path in the rules directory, with / between
// folders, and without DisabledSuffix. One that ParseName accepts cannot lead out of that directory.
type Name string

// ParseName checks a name that a user gave.
func ParseName(text string) (Name, error) {
	folder, base := path.Split(text)
	switch {
	case IsName(text):
		return Name(text), nil
	case !IsName(base):
		return "", message.Invalid(message.NotARuleName.With(text))
	}
	if err := CheckFolder(strings.TrimSuffix(folder, "/")); err != nil {
		return "", message.Invalid(message.BadRuleName.With(text, err))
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
	return isPlainElement(base) && hasRuleEnding(base) &&
		(folder == "" || IsFolder(strings.TrimSuffix(folder, "/")) && !IsPaperwork(base))
}

// IsFile reports whether file holds a rule, enabled or not.
func IsFile(file string) bool { return IsName(string(NameOf(file))) }

// CheckFolder fails unless rules may lie in a folder of this path.
func CheckFolder(folder string) error {
	depth := 0
	for element := range strings.SplitSeq(folder, "/") {
		switch depth++; {
		case !isPlainElement(element):
			return message.Invalid(message.PathLeadsOutside)
		case hasRuleEnding(element) || strings.HasSuffix(element, DisabledSuffix):
			return message.Invalid(message.FolderNamedAsRule.With(DisabledSuffix))
		case depth > MaxDepth:
			return message.Invalid(message.TooDeep.With(MaxDepth))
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
	isLicence := slices.Contains([]string{"license", "licence", "copying"}, stem(strings.ToLower(base)))
	return (isLicence || IsDocument(base)) && !strings.EqualFold(path.Ext(base), ".mdc")
}

// IsDocument reports whether a file name is that of a README or its like, in any language.
func IsDocument(base string) bool {
	readmes := []string{"readme", "readme_zh", "readme_cn", "readme_en", "readme-zh"}
	others := []string{"LICENSE.md", "CHANGELOG.md", "CONTRIBUTING.md", "CODE_OF_CONDUCT.md"}
	return slices.Contains(readmes, stem(strings.ToLower(base))) || slices.Contains(others, base)
}

func isPlainElement(element string) bool {
	return !strings.HasPrefix(element, ".") && filepath.Base(element) == element && !strings.ContainsRune(element, 0)
}

func hasRuleEnding(base string) bool {
	ext := path.Ext(base)
	return strings.EqualFold(ext, ".md") || strings.EqualFold(ext, ".mdc") || strings.EqualFold(ext, ".markdown")
}

func stem(name string) string { return upTo(name, ".") }

// NextName makes up a name in a folder: the number after the highest there, and the start of a text.
func NextName(folder string, neighbours []*Rule, text string) Name {
	last := 0
	for _, r := range neighbours {
		digits, _, _ := strings.Cut(r.Name.Base(), "-")
		if n, err := strconv.Atoi(digits); err == nil && len(digits) < 8 { // longer ones are dates
			last = max(last, n)
		}
	}
	return Name(path.Join(folder, fmt.Sprintf("%03d-%s.md", last+1, slug(text))))
}

// NameVariant returns the nth name to try when a name is taken, from 2.
func NameVariant(name Name, n int) Name {
	ext := path.Ext(name.Base())
	base := fmt.Sprintf("%s-%d%s", Clip(strings.TrimSuffix(name.Base(), ext), MaxStem), n, ext)
	return Name(path.Join(name.Folder(), base))
}

// slug makes the start of a text into a part of a file name that no shell needs quoted.
func slug(text string) string {
	const maxSlug = 36
	words := strings.FieldsFunc(strings.ToLower(Clip(text, 4*maxSlug)), func(r rune) bool { return !isWordRune(r) })
	if len(words) == 0 {
		return "rule"
	}
	name := Clip(words[0], maxSlug)
	for _, word := range words[1:] {
		if len(name)+1+len(word) > maxSlug {
			break
		}
		name += "-" + word
	}
	return name
}
