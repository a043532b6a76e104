package claude

import (
	"cmp"
	"errors"
	"io"
	"os"
	"strconv"

	"rulesfs/cmd/rulesfs/internal/agent/claudehook"
	"rulesfs/cmd/rulesfs/internal/engine"
	"rulesfs/core"
)

func answer(store *core.Store, in io.Reader, out io.Writer) error {
	e, err := claudehook.Read(in)
	if err != nil {
		return err
	}
	caller := e.Caller(name)
	caller.WorkDir = cmp.Or(os.Getenv("CLAUDE_PROJECT_DIR"), e.WorkDir) // cwd follows the shell
	o := engine.Occasion{File: home.Path(), Limit: claudehook.Limit}
	o.Hook, _ = strconv.Atoi(os.Getenv(hookVariable))
	switch e.Name {
	case "PreCompact":
		return engine.ExpectCompaction(store, caller)
	case "PostCompact": // in case no hook of SessionStart got to run
		return engine.ForgetOnce(store, caller)
	case "SessionStart":
		if e.Source == "compact" {
			err = engine.ForgetOnce(store, caller)
		}
		if o.Begins = e.Source != "resume"; e.Source == "startup" || e.Source == "resume" || e.Source == "fork" {
			o.Reading = engine.ReadAtStart
		} else if e.AgentID == "" {
			o.Reading = engine.ReadNow
		}
	case "SubagentStart":
		// Explore and Plan are not given CLAUDE.md, and an agent of the user's may not be.
		if o.Begins = true; e.AgentType != "general-purpose" {
			o.Reading = engine.ReadNever
		}
	case "PreToolUse":
		o.NoRules = true // the call may yet change them
		o.Verdict, err = e.Verdict(store, name)
	case "UserPromptSubmit", "PostToolBatch":
		o.Steps = true
	default:
		return nil
	}
	if (o.Reading == engine.ReadAtStart || o.Reading == engine.ReadNow) && skipsGlobalFile(caller.WorkDir) {
		o.Reading = engine.ReadNever
	}
	reply := e.Reply(out, o.Verdict)
	briefErr := engine.Brief(store, caller, o, reply.Send)
	if o.Hook == 0 && !o.NoRules {
		err = errors.Join(err, engine.CatchUp(store, caller))
	}
	return reply.Settle(briefErr, err)
}
