package agent

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/session"
)

// seeContext stands for a denial's reason. In a script of the model's that is an exception, which it may swallow.
const seeContext = "This call was not run, because of the user's standing rules. They are in a message of their own."

func answerCodex(rules *core.Rules, in io.Reader, out io.Writer) error {
	e, err := readHookEvent(in, out)
	if err != nil {
		return err
	}
	a := rules.Agent(e.caller(codexName))
	h := core.Hook{Occasion: e.occasion(a, 0), Prompt: true, File: codexGlobalFile(), Reading: core.ReadNow}
	h.Correct = e.rewinds(codexRewind)
	switch e.Name {
	case "PostCompact": // in a subagent no SessionStart follows, so its next tool call brings the prompt
		return a.Compacted((*session.Ledger).Forget)
	case "SessionStart", "SubagentStart":
		h.Begins = e.Source != "resume"
	case "SessionEnd":
		return codexHandOver(rules)
	case "PreToolUse":
		h.Results = codexRuns("PostToolUse")
		err = a.CatchUp() // Codex reads its file again after this hook, and before the others
	case "PostToolUse":
		return e.ended(a)
	case "Stop":
		return e.done(a)
	case "UserPromptSubmit":
	default:
		return nil
	}
	if strings.HasSuffix(e.ToolName, "spawn_agent") {
		task, turns := gjson.GetBytes(e.ToolInput, "task_name"), gjson.GetBytes(e.ToolInput, "fork_turns")
		err = errors.Join(err, a.Spawning(task.Exists() && (!turns.Exists() || turns.Str == "all")))
	}
	a.Sources = codexSources(e.WorkDir)
	return e.out.Close(err, a.Brief(h, func(answer session.Answer) error {
		if answer.Denial != "" {
			reason := seeContext
			if len(answer.Brought) == 0 { // a guard's, whose first line names the rule
				first, _, _ := strings.Cut(answer.Denial, "\n")
				reason = first + "\n" + seeContext
			}
			answer.Context, answer.Denial = strings.TrimLeft(answer.Context+"\n"+answer.Denial, "\n"), reason
		}
		return e.send(answer)
	}))
}

// codexFailed looks in the transcript, since the hook is given no exit status. Codex has entered the call by then.
// One that cannot be found there counts as a success.
func codexFailed(e hookEvent) bool {
	info, err := os.Stat(e.Transcript)
	if err != nil {
		return false
	}
	tail, last := readRound(session.Mark{Record: e.Transcript, Length: max(0, info.Size()-1)})
	tail = append(tail, last...)
	return lineAt(tail, bytes.LastIndex(tail, []byte(`"id":"`+e.ToolUseID+`"`))).Get("payload.item.status").Str == "failed"
}

// codexSources returns the AGENTS.md at the root of the repository, unless Codex may skip or cut it.
func codexSources(dir string) []string {
	return sources(dir, "AGENTS.md", func(_, text string) bool {
		const limit = 32 << 10
		config := TextOf(filepath.Dir(codexHome.Path()), "config.toml") + TextOf(dir, ".codex", "config.toml")
		doubts := func(word string) bool { return strings.Contains(config, word) || mayHaveFlag(word) }
		return len(text) < limit && disk.Exists(filepath.Join(dir, ".git")) &&
			!disk.Exists(filepath.Join(dir, codexOverride)) && !doubts("project_doc") && !doubts("untrusted")
	})
}

// codexGlobalFile returns the file that Codex really reads.
func codexGlobalFile() string {
	path := filepath.Join(filepath.Dir(codexHome.Path()), codexOverride)
	if strings.TrimSpace(TextOf(path)) != "" {
		return path
	}
	return codexHome.Path()
}
