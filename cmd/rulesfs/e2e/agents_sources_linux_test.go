package e2e

import (
	"maps"
	"slices"
	"testing"
)

var withoutProjectFiles = map[string]string{"claude": "--setting-sources user", "codex": "-c project_doc_max_bytes=0"}

func TestEachAgentGetsAnImportedTextOnce(t *testing.T) {
	t.Parallel()
	for _, d := range drivers[1:] {
		t.Run(d.name, func(t *testing.T) {
			t.Parallel()
			s := newStage(t, d)
			texts := map[string]string{
				".claude/rules/own.md": "Text of the home rule.", "app/.claude/rules/app.md": "Text of the app rule.",
				"app/CLAUDE.md": "Text for Claude.", "app/AGENTS.md": "Text for agents.", "app/GEMINI.md": "Text for Gemini.",
			}
			for path, text := range texts {
				s.box.write(path, text+"\n")
			}
			s.box.write(".claude/rules/go.md", "---\npaths: ['**/*.go']\n---\nText for Go.\n")
			s.box.write("app/main.go", "package main\n")
			s.connect()
			s.sh("rulesfs import .claude/rules; rulesfs import --for app app")
			nothing := s.shell("true")
			main := []move{{name: "first", use: nothing}}
			var sub []move
			for _, calls := range s.delegate {
				for _, call := range calls {
					main = append(main, move{use: call})
				}
				sub = append(sub, move{name: "subagent " + string(rune('0'+len(sub)))})
				if s.name == "gemini" {
					sub[len(sub)-1].use = toolUse{"complete_task", object{"result": object{"response": "Done."}}}
				}
			}
			tr := transcript{stage: s}
			if flag := withoutProjectFiles[s.name]; flag != "" {
				s.run(`run `+flag+` "$TASK"`, []move{{name: "told not to read"}}, nil)
				tr.has("told not to read", 1, slices.Collect(maps.Values(texts))...)
			}
			edit := "for f in AGENTS CLAUDE GEMINI; do echo \"Edited $f.\" >> app/$f.md; done; rulesfs import --for app app"
			s.run(s.start, append(main, move{use: nothing, meanwhile: edit}, move{use: nothing}, move{name: "edited"}), sub)
			s.run(s.resume, []move{{use: nothing, fills: true, meanwhile: "rm .claude/rules/own.md app/*.md"}, {use: nothing}, {name: "compacted"}}, nil)
			for _, text := range texts {
				tr.has("first", 1, text, "Text for Go.")
				for _, m := range sub {
					tr.has(m.name, 1, text)
				}
				s.has(s.received["compacted"], text)
			}
			tr.has("edited", 1, "Edited AGENTS.", "Edited CLAUDE.", "Edited GEMINI.")
		})
	}
}
