package dsh

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// hideJSONEscapes rewrites the escapes that DSH's YAML parser has from JSON and ours lacks: \/ and
// surrogate pairs. They mean something only in double quotes, and only a parser can tell where those
// are, so restore puts them back in all other parts of the parsed tree.
func hideJSONEscapes(text string) (hidden string, restore func(*yaml.Node)) {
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
	back := strings.NewReplacer(originals...)
	restore = func(node *yaml.Node) {
		if node.Style&yaml.DoubleQuotedStyle == 0 {
			node.Value = back.Replace(node.Value)
		}
		for _, comment := range []*string{&node.HeadComment, &node.LineComment, &node.FootComment} {
			*comment = back.Replace(*comment)
		}
		for _, child := range node.Content {
			restore(child)
		}
	}
	return hidden, restore
}
