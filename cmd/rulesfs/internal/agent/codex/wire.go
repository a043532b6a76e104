package codex

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"

	"rulesfs/cmd/rulesfs/internal/agent/claudehook"
	"rulesfs/cmd/rulesfs/internal/agent/linked"
	"rulesfs/cmd/rulesfs/internal/engine"
	"rulesfs/core"
)

// seeContext stands for a denial's reason. In a script of the model's that is an exception, which the script may swallow.
const seeContext = "This call was not run, because of the user's standing rules. They are in a message of their own."

func answer(store *core.Store, in io.Reader, out io.Writer) error {
	e, err := claudehook.Read(in)
	if err != nil {
		return err
	}
	caller := e.Caller(name)
	o := engine.Occasion{File: globalFile(), Reading: engine.ReadNow}
	var fileErr error
	switch e.Name {
	case "PostCompact": // in a subagent no SessionStart follows, so its next tool call brings the prompt
		return engine.Forget(store, caller)
	case "SessionStart", "SubagentStart":
		o.Begins = e.Source != "resume"
	case "SessionEnd":
		return handOver(store)
	case "PreToolUse": // Codex reads its file again after this hook, and before the others
		fileErr = engine.CatchUp(store, caller)
	case "UserPromptSubmit":
	default:
		return nil
	}
	verdict, err := e.Verdict(store, name)
	reply := e.Reply(out, verdict)
	if o.Verdict.Text = verdict.Text; verdict.Deny {
		reply.Denial = seeContext
	}
	var spawnErr error
	if strings.HasSuffix(e.ToolName, "spawn_agent") {
		turns := gjson.GetBytes(e.ToolInput, "fork_turns")
		spawnErr = engine.Spawning(store, caller, gjson.GetBytes(e.ToolInput, "task_name").Exists() && (!turns.Exists() || turns.Str == "all"))
	}
	return reply.Settle(engine.Brief(store, caller, o, reply.Send), err, fileErr, spawnErr)
}

// handOver waits until every hook is trusted: the user reviews each, and may turn down all but this one.
func handOver(store *core.Store) error {
	dir, err := home.Dir()
	if err != nil || obstacle(linked.Site{Dir: dir}) != "" {
		return err
	}
	return home.HandOver(store)
}

// globalFile returns the file that Codex really reads.
func globalFile() string {
	path := filepath.Join(filepath.Dir(home.Path()), override)
	if text, _, _ := read(path); strings.TrimSpace(text) != "" {
		return path
	}
	return home.Path()
}
