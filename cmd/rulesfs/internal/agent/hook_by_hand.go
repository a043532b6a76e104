package agent

import (
	"cmp"
	"io"

	"rulesfs/core"
)

// AnswerByHand is `rulesfs hook`, which carries only the rules for tool calls.
// It shares its marks with the hooks that connect installs, so that beside them it repeats nothing.
func AnswerByHand(rules *core.Rules, in io.Reader, out io.Writer) error {
	e, err := readHookEvent(in)
	if err != nil {
		return err
	}
	switch e.Name = cmp.Or(e.Name, "PreToolUse"); {
	case e.Name == "PreCompact" || e.Name == "PostCompact" || e.Name == "SessionStart" && e.Source != "resume":
		return core.Compacted(rules, e.Caller(""))
	case e.Name != "PreToolUse":
		return nil
	}
	verdict, err := e.Verdict(rules, "")
	reply := e.Reply(out, verdict)
	switch {
	case e.Transcript != "": // Claude Code or Codex
		return reply.Settle(err, core.Brief(rules, e.Caller(""), core.Occasion{Limit: hookLimit, Verdict: verdict, NoRules: true}, reply.Send))
	case verdict.Deny:
		return reply.Settle(err, reply.Send(""))
	}
	return reply.Settle(err, reply.Send(verdict.Text))
}
