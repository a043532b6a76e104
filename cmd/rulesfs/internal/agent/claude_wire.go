package agent

import (
	"cmp"
	"errors"
	"io"
	"os"
	"strconv"

	"rulesfs/core"
)

func answerClaude(rules *core.Rules, in io.Reader, out io.Writer) error {
	e, err := readHookEvent(in)
	if err != nil {
		return err
	}
	caller := e.Caller(claudeName)
	caller.WorkDir = cmp.Or(os.Getenv("CLAUDE_PROJECT_DIR"), e.WorkDir) // cwd follows the shell
	o := core.Occasion{File: claudeHome.Path(), Limit: hookLimit}
	o.Hook, _ = strconv.Atoi(os.Getenv(hookVariable))
	switch e.Name {
	case "PreCompact":
		return core.ExpectCompaction(rules, caller)
	case "PostCompact": // in case no hook of SessionStart got to run
		return core.ForgetOnce(rules, caller)
	case "SessionStart":
		if e.Source == "compact" {
			err = core.ForgetOnce(rules, caller)
		}
		if o.Begins = e.Source != "resume"; e.Source == "startup" || e.Source == "resume" || e.Source == "fork" {
			o.Reading = core.ReadAtStart
		} else if e.AgentID == "" {
			o.Reading = core.ReadNow
		}
	case "SubagentStart":
		// Explore and Plan are not given CLAUDE.md, and an agent of the user's may not be.
		if o.Begins = true; e.AgentType != "general-purpose" {
			o.Reading = core.ReadNever
		}
	case "PreToolUse":
		o.NoRules = true // the call may yet change them
		o.Verdict, err = e.Verdict(rules, claudeName)
	case "UserPromptSubmit", "PostToolBatch":
		o.Steps = true
	default:
		return nil
	}
	if (o.Reading == core.ReadAtStart || o.Reading == core.ReadNow) && skipsGlobalFile(caller.WorkDir) {
		o.Reading = core.ReadNever
	}
	reply := e.Reply(out, o.Verdict)
	briefErr := core.Brief(rules, caller, o, reply.Send)
	if o.Hook == 0 && !o.NoRules {
		err = errors.Join(err, core.CatchUp(rules, caller))
	}
	return reply.Settle(briefErr, err)
}
