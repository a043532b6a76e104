package dsh

import (
	"path"
	"regexp"
	"strings"
)

// join returns a folder's main.js as one text, after all that it imports from that folder. The files then
// share one scope, so their top-level names must differ, and an import cannot rename. Only main.js keeps its exports.
func join(folder string) string {
	localImport := regexp.MustCompile(`(?m)^import \{[^}]*\} from '\./([^']+)'\r?\n`)
	var joined strings.Builder
	seen := map[string]bool{}
	var add func(name string)
	add = func(name string) {
		if seen[name] {
			return
		}
		seen[name] = true
		text := source(path.Join(folder, name))
		for _, match := range localImport.FindAllStringSubmatch(text, -1) {
			add(match[1])
		}
		if text = localImport.ReplaceAllString(text, ""); name != "main.js" {
			text = unexported(text)
		}
		joined.WriteString("\n" + text)
	}
	add("main.js")
	return joined.String()
}

func unexported(text string) string { return strings.ReplaceAll("\n"+text, "\nexport ", "\n")[1:] }

func source(name string) string {
	data, err := sources.ReadFile("plugin/" + name)
	if err != nil {
		panic(err) // an import of a file that is not there, which the linter and every test would show
	}
	return string(data)
}
