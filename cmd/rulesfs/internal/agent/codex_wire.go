package agent

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"

	"rulesfs/core"
)

// seeContext stands for a denial's reason. In a script of the model's that is an exception, which the script may swallow.
const seeContext = "This call was not run, because of the user's standing rules. They are in a message of their own."

func answerCodex(rules *core.Rules, in io.Reader, out io.Writer) error {
	e, err := readHookEvent(in)
	if err != nil {
		return err
	}
	caller := e.Caller(codexName)
	o := core.Occasion{File: codexGlobalFile(), Reading: core.ReadNow}
	var fileErr error
	switch e.Name {
	case "PostCompact": // in a subagent no SessionStart follows, so its next tool call brings the prompt
		return core.Forget(rules, caller)
	case "SessionStart", "SubagentStart":
		o.Begins = e.Source != "resume"
	case "SessionEnd":
		return handOver(rules)
	case "PreToolUse": // Codex reads its file again after this hook, and before the others
		fileErr = core.CatchUp(rules, caller)
	case "UserPromptSubmit":
	default:
		return nil
	}
	verdict, err := e.Verdict(rules, codexName)
	reply := e.Reply(out, verdict)
	if o.Verdict.Text = verdict.Text; verdict.Deny {
		reply.Denial = seeContext
	}
	var spawnErr error
	if strings.HasSuffix(e.ToolName, "spawn_agent") {
		turns := gjson.GetBytes(e.ToolInput, "fork_turns")
		spawnErr = core.Spawning(rules, caller, gjson.GetBytes(e.ToolInput, "task_name").Exists() && (!turns.Exists() || turns.Str == "all"))
	}
	return reply.Settle(core.Brief(rules, caller, o, reply.Send), err, fileErr, spawnErr)
}

// handOver waits until every hook is trusted: the user reviews each, and may turn down all but this one.
func handOver(rules *core.Rules) error {
	dir, err := codexHome.Dir()
	if err != nil || codexObstacle(Site{Dir: dir}) != "" {
		return err
	}
	return codexHome.HandOver(rules)
}

// codexGlobalFile returns the file that Codex really reads.
func codexGlobalFile() string {
	path := filepath.Join(filepath.Dir(codexHome.Path()), override)
	if text, _, _ := read(path); strings.TrimSpace(text) != "" {
		return path
	}
	return codexHome.Path()
}
