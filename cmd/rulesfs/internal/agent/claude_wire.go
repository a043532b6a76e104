package agent

import (
	"cmp"
	"errors"
	"io"
	"os"
	"strconv"

	"rulesfs/core"
	"rulesfs/core/session"
)

func answerClaude(rules *core.Rules, in io.Reader, out io.Writer) error {
	e, err := readHookEvent(in, out)
	if err != nil {
		return err
	}
	caller := e.caller(claudeName)
	caller.WorkDir = cmp.Or(os.Getenv("CLAUDE_PROJECT_DIR"), e.WorkDir) // cwd follows the shell
	a := rules.Agent(caller)
	h := core.Hook{Occasion: e.occasion(a, hookLimit), Prompt: true, File: claudeHome.Path()}
	h.Position, _ = strconv.Atoi(os.Getenv(hookVariable))
	h.Correct = e.rewinds(claudeRewind)
	h.Asks, h.Results = e.asks(), true
	switch e.Name {
	case "PostToolUse", "PostToolUseFailure":
		return e.ended(a)
	case "Stop":
		return e.done(a)
	case "PreCompact": // it may fail, or end only after more steps, so nothing is forgotten yet
		return a.Compacted(func(l *session.Ledger) { l.Compacting = true })
	case "PostCompact": // in case no hook of SessionStart got to run
		return a.Compacted(forgetOnce)
	case "SessionStart":
		if e.Source == "compact" {
			err = a.Compacted(forgetOnce)
		}
		h.Begins = e.Source != "resume"
		if e.Source == "startup" || e.Source == "resume" || e.Source == "fork" {
			h.Reading = core.ReadAtStart
		} else if e.AgentID == "" {
			h.Reading = core.ReadNow
		}
	case "SubagentStart":
		h.Begins = true
		if e.AgentType != "general-purpose" { // Explore and Plan are not given CLAUDE.md, and the user's may not be
			h.Reading = core.ReadNever
		}
	case "PreToolUse":
		h.Prompt = false // the call may yet change it
		e.noteStart(a)
	case "UserPromptSubmit", "PostToolBatch":
		h.Steps = true
	default:
		return nil
	}
	if h.Reading == core.ReadAtStart || h.Reading == core.ReadNow {
		if a.Sources = claudeSources(caller.WorkDir); claudeSkips(h.File, caller.WorkDir) {
			h.Reading = core.ReadNever
		}
	}
	err = errors.Join(err, a.Brief(h, e.send))
	if h.Position == 0 && h.Prompt {
		err = errors.Join(err, a.CatchUp())
	}
	return e.out.Close(err)
}

// forgetOnce is for the first of the hooks that hear of a compaction's end.
func forgetOnce(l *session.Ledger) {
	if l.Compacting {
		l.Forget()
	}
}
