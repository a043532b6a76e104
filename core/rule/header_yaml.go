package rule

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// readYAML reads a block that is a valid YAML mapping.
func readYAML(block string) ([]field, bool) {
	var doc yaml.Node
	if yaml.Unmarshal([]byte(block), &doc) != nil || len(doc.Content) == 0 || doc.Content[0].Kind != yaml.MappingNode {
		return nil, false
	}
	var fields []field
	for pair := range slices.Chunk(doc.Content[0].Content, 2) {
		if strings.ContainsAny(pair[0].Value, ":：") {
			return nil, false // `priority：0 # why: x` is YAML, but not the YAML that was meant
		}
		f := field{written: pair[0].Value, line: pair[0].Line - 1}
		items := []*yaml.Node{dealias(pair[1])}
		if f.list = items[0].Kind == yaml.SequenceNode; f.list {
			items = items[0].Content
		}
		for _, item := range items {
			item = dealias(item)
			f.garbled = f.garbled || item.Kind != yaml.ScalarNode
			if item.ShortTag() != "!!null" || f.list && item.Value != "" { // in a list, ~ is the home directory
				f.values = append(f.values, item.Value)
			}
		}
		fields = append(fields, f)
	}
	return fields, true
}

func dealias(node *yaml.Node) *yaml.Node {
	if node.Alias != nil {
		return node.Alias
	}
	return node
}
