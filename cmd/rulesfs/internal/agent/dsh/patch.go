package dsh

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"rulesfs/cmd/rulesfs/internal/agent"
)

const rowID = "rulesfs"

// A row is the plugin's entry in DSH's patch file. It is a stored format.
type row struct {
	Name   string // the module's path or URL
	Config struct {
		agent.Program `yaml:",inline"`
		OnMissing     string `yaml:"onMissing"`
	}
	disabled   bool // in its own lines, and perhaps by an expression
	overridden bool // the user has switched it off, or replaced its config
}

const (
	beginMark = "# rulesfs: `rulesfs disconnect dsh` removes the lines from here"
	endMark   = "# rulesfs: to here"
)

func (r row) lines() string {
	// YAML's double-quoted strings take every escape that %q writes.
	return fmt.Sprintf(`%s
- insert:
    - id: %s
      name: %q
      config:
        binary: %q
        rules: %q
        state: %q
        onMissing: %s
%s
`, beginMark, rowID, r.Name, r.Config.Binary, r.Config.Rules, r.Config.State, r.Config.OnMissing, endMark)
}

// parsePatch returns the file's document, whose one child is the list of patches.
func parsePatch(text string) (*yaml.Node, error) {
	var doc yaml.Node
	hidden, _ := hideJSONEscapes(text)
	decoder := yaml.NewDecoder(strings.NewReader(hidden))
	if err := decoder.Decode(&doc); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if len(doc.Content) == 0 || doc.Content[0].ShortTag() == "!!null" {
		doc = yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{{Kind: yaml.SequenceNode, Tag: "!!seq"}}}
	}
	if err := decoder.Decode(&yaml.Node{}); doc.Content[0].Kind != yaml.SequenceNode || !errors.Is(err, io.EOF) {
		return nil, errors.New("it is not one YAML list, which is what DSH needs")
	}
	return &doc, nil
}

func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	for pair := range slices.Chunk(mapping.Content, 2) {
		if mapping.Kind == yaml.MappingNode && pair[0].Value == key {
			return pair[1]
		}
	}
	return &yaml.Node{}
}

func isOurs(entry *yaml.Node) bool { return valueOf(entry, "id").Value == rowID }

// findRow returns the plugin's row, or nil.
func findRow(text string) (*row, error) {
	doc, err := parsePatch(text)
	if err != nil {
		return nil, err
	}
	var found *row
	overridden := false
	for _, patch := range doc.Content[0].Content {
		if isOurs(patch) && (valueOf(patch, "disabled").Value == "true" || valueOf(patch, "config").Kind != 0) {
			overridden = true
		}
		for _, entry := range valueOf(patch, "insert").Content {
			if disabled := valueOf(entry, "disabled").Value; isOurs(entry) {
				found = &row{disabled: disabled != "" && disabled != "false"}
				overridden, err = overridden || disabled == "true", entry.Decode(found)
			}
		}
	}
	if found != nil {
		found.overridden = overridden
	}
	return found, err
}

// setRow returns the patch file with lines in place of the plugin's row; "" removes the row.
// It edits the text, so that the user's part keeps every byte. Only where that fails does it write the
// tree out again, which keeps comments and tags but not layout. Either result is proved by parsing it.
func setRow(text, lines string) (string, error) {
	doc, err := parsePatch(text)
	if err != nil {
		return "", err
	}
	ours, err := parsePatch(lines)
	if err != nil {
		return "", err
	}
	list := doc.Content[0]
	spliced := splice(text, list, lines)
	replacePatch(list, ours.Content[0].Content)
	_, restore := hideJSONEscapes(text)
	for _, candidate := range []string{spliced, restore.Replace(reencode(doc))} {
		if result, err := parsePatch(candidate); err == nil && sameTree(result.Content[0], list) {
			return candidate, nil
		}
	}
	return "", errors.New("an edit would change your own rows; " +
		"write it as a plain list of `- ` items that ends with a line break")
}

func reencode(doc *yaml.Node) string {
	list := doc.Content[0]
	list.Style, list.HeadComment, list.LineComment = 0, strings.TrimSpace(list.HeadComment+"\n"+list.LineComment), ""
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if encoder.Encode(doc) != nil {
		return ""
	}
	// The marks may no longer enclose the row alone.
	return strings.NewReplacer(beginMark+"\n", "", endMark+"\n", "").Replace(out.String())
}

// replacePatch keeps the row's place, since patches that follow may refer to it.
func replacePatch(list *yaml.Node, ours []*yaml.Node) {
	var patches []*yaml.Node
	for _, patch := range list.Content {
		if inserted := valueOf(patch, "insert"); slices.ContainsFunc(inserted.Content, isOurs) {
			patches, ours = append(patches, ours...), nil
			if inserted.Content = slices.DeleteFunc(inserted.Content, isOurs); len(inserted.Content) == 0 {
				continue
			}
		}
		patches = append(patches, patch)
	}
	list.Content = slices.Concat(patches, ours)
}

func splice(text string, list *yaml.Node, lines string) string {
	if len(list.Content) > 0 && lines != "" {
		indent := strings.Repeat(" ", list.Column-1)
		lines = indent + strings.ReplaceAll(strings.TrimSuffix(lines, "\n"), "\n", "\n"+indent) + "\n"
	}
	eol := "\n"
	if strings.Contains(text, "\r\n") {
		eol = "\r\n"
	}
	lines = strings.ReplaceAll(lines, "\n", eol)
	marked := regexp.MustCompile(`(?s) *` + regexp.QuoteMeta(beginMark) + `.*?` + regexp.QuoteMeta(endMark) + `\r?\n?`)
	if at := marked.FindStringIndex(text); at != nil {
		if lines == "" && len(list.Content) == 1 {
			lines = "[]" + eol // DSH does not boot on a file that holds only comments
		}
		return text[:at[0]] + lines + text[at[1]:]
	}
	if lines == "" {
		return text
	}
	if len(list.Content) == 0 {
		text = regexp.MustCompile(`(?m)^(\x{feff}?) *\[ *\] *(\r?\n)?`).ReplaceAllString(text, "$1")
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += eol
	}
	return text + lines
}

func sameTree(a, b *yaml.Node) bool {
	return a.Kind == b.Kind && a.ShortTag() == b.ShortTag() && a.Value == b.Value &&
		slices.EqualFunc(a.Content, b.Content, sameTree)
}

// hideJSONEscapes rewrites the escapes that DSH's YAML parser has from JSON and ours lacks: \/ and
// surrogate pairs. Outside double quotes they are only text, so restore puts them back where a tree is written out.
func hideJSONEscapes(text string) (hidden string, restore *strings.Replacer) {
	var originals []string
	escape := regexp.MustCompile(`\\\\|\\/|\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2}`)
	hidden = escape.ReplaceAllStringFunc(text, func(original string) string {
		var meaning string
		if original == `\\` || json.Unmarshal([]byte(`"`+original+`"`), &meaning) != nil {
			return original
		}
		standIn := fmt.Sprintf(`\U%08x`, []rune(meaning)[0])
		if strings.Contains(text, standIn) {
			return original // it could not be told from the user's own
		}
		originals = append(originals, standIn, original)
		return standIn
	})
	return hidden, strings.NewReplacer(originals...)
}
