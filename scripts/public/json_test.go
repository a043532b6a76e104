package public

import (
	"encoding/json"
	"fmt"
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

// requestFacts lists the fields that `rulesfs hook` reads: those without which it answers otherwise.
func requestFacts(t *testing.T, binary string) (facts []string) {
	const pip = `{"session_id": "s", "tool_name": "pip"}`
	for _, probe := range []struct {
		field    string
		requests []string
	}{
		{"session_id", []string{pip, `{"session_id": "t", "tool_name": "pip"}`}},
		{"tool_name", []string{pip}},
		{"tool_input", []string{`{"session_id": "s", "tool_name": "Bash", "tool_input": {"command": "pip"}}`}},
		{"cwd", []string{`{"session_id": "s", "tool_name": "make", "cwd": "~/trusted"}`}},
		{"agent_id", []string{pip, `{"session_id": "s", "tool_name": "pip", "agent_id": "a"}`}},
		{"hook_event_name", []string{pip, `{"session_id": "s", "hook_event_name": "PreCompact"}`, pip}},
		{"source", []string{pip, `{"session_id": "s", "hook_event_name": "SessionStart", "source": "resume"}`, pip}},
	} {
		answers := func(spelling string) (all string) {
			h := furnishedHome(t, binary)
			for _, request := range probe.requests {
				all += h.run(strings.ReplaceAll(request, `"`+probe.field+`":`, `"`+spelling+`":`), "hook")
			}
			return all
		}
		if answers(probe.field) != answers("unknown") {
			facts = append(facts, "json hook reads ."+probe.field)
		}
	}
	return facts
}
