package public

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// furnishedHome has what it takes to draw out every optional field.
func furnishedHome(t *testing.T, binary string) home {
	h := newHome(t, binary)
	h.write(".dsh/rules/git.md", "---\npriority: 0\n---\nNever force-push.")
	h.write(".dsh/rules/doubtful.md", "---\npriority: soon\n---\nBe brief.")
	h.write(".dsh/rules/denies.md", "---\nmatch: pip\nreject: true\n---\nUse uv.")
	h.write(".dsh/rules/advises.md", "---\nmatch: npm\n---\nPin versions.")
	h.write("untrusted/.dsh/rules/a.md", "Use tabs.")
	h.write("trusted/.dsh/rules/a.md", "---\nmatch: make\n---\nUse just.")
	h.run("", "trust", "trusted")
	return h
}

// answerFacts lists the fields that the program writes. `status --json` prints status.json, and needs no mount.
func answerFacts(t *testing.T, binary string) (facts []string) {
	h := furnishedHome(t, binary)
	observe := func(request string, args ...string) {
		var answer any
		if output := h.run(request, args...); json.Unmarshal([]byte(output), &answer) != nil {
			t.Errorf("%s answers %s with %q", args, request, output)
		}
		facts = append(facts, jsonFields("json "+args[0]+" writes ", answer)...)
	}
	observe("", "status", "--json")
	observe(`{"session_id": "s", "tool_name": "pip"}`, "hook")
	observe(`{"session_id": "s", "tool_name": "npm"}`, "hook")
	observe(`{"session": "s", "input": "status"}`, "dsh-command")
	observe(`{"session": "s", "step": 20, "cwd": "~/untrusted"}`, "dsh-step")
	must(t, os.RemoveAll(filepath.Join(h.dir, ".dsh", "rules")))
	observe(`{"session": "s", "step": 1}`, "dsh-step")
	return facts
}

func jsonFields(path string, value any) (facts []string) {
	switch value := value.(type) {
	case map[string]any:
		for key, field := range value {
			facts = append(facts, jsonFields(path+"."+key, field)...)
		}
	case []any:
		for _, item := range value {
			facts = append(facts, jsonFields(path+"[]", item)...)
		}
	case float64:
		return []string{path + " number"}
	default:
		return []string{fmt.Sprintf("%s %T", path, value)}
	}
	return facts
}

// requestFacts lists the fields that the program reads: those without which it answers otherwise.
func requestFacts(t *testing.T, binary string) (facts []string) {
	const pip = `{"session_id": "s", "tool_name": "pip"}`
	for _, probe := range []struct {
		command, field string
		requests       []string
	}{
		{"hook", "session_id", []string{pip, `{"session_id": "t", "tool_name": "pip"}`}},
		{"hook", "tool_name", []string{pip}},
		{"hook", "tool_input", []string{`{"session_id": "s", "tool_name": "Bash", "tool_input": {"command": "pip"}}`}},
		{"hook", "cwd", []string{`{"session_id": "s", "tool_name": "make", "cwd": "~/trusted"}`}},
		{"hook", "agent_id", []string{pip, `{"session_id": "s", "tool_name": "pip", "agent_id": "a"}`}},
		{"hook", "hook_event_name", []string{pip, `{"session_id": "s", "hook_event_name": "PreCompact"}`, pip}},
		{"hook", "source", []string{pip, `{"session_id": "s", "hook_event_name": "SessionStart", "source": "resume"}`, pip}},
		{"dsh-step", "session", []string{`{"session": "s", "step": 20}`}},
		{"dsh-step", "step", []string{`{"session": "s", "step": 1}`}},
		{"dsh-step", "cwd", []string{`{"session": "s", "step": 1, "cwd": "~/untrusted"}`}},
		{"dsh-step", "parent", []string{`{"session": "s", "step": 1, "parent": "elder"}`}},
		{"dsh-step", "forkOf", []string{`{"session": "s", "step": 1, "forkOf": "elder"}`}},
		{"dsh-command", "session", []string{`{"session": "elder", "input": "clear"}`}},
		{"dsh-command", "input", []string{`{"session": "s", "input": "pause"}`}},
	} {
		answers := func(spelling string) (all string) {
			h := furnishedHome(t, binary)
			h.run("", "add", "--session", "elder", "Speak French.")
			for _, request := range probe.requests {
				all += h.run(strings.ReplaceAll(request, `"`+probe.field+`":`, `"`+spelling+`":`), probe.command)
			}
			return all
		}
		if answers(probe.field) != answers("unknown") {
			facts = append(facts, "json "+probe.command+" reads ."+probe.field)
		}
	}
	return facts
}
