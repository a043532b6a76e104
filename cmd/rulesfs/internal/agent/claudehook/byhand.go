package claudehook

import (
	"cmp"
	"io"

	"rulesfs/cmd/rulesfs/internal/engine"
	"rulesfs/core"
)

// AnswerByHand is `rulesfs hook`, which carries only the rules for tool calls.
// It shares its marks with the hooks that connect installs, so that beside them it repeats nothing.
func AnswerByHand(store *core.Store, in io.Reader, out io.Writer) error {
	e, err := Read(in)
	if err != nil {
		return err
	}
	switch e.Name = cmp.Or(e.Name, "PreToolUse"); {
	case e.Name == "PreCompact" || e.Name == "PostCompact" || e.Name == "SessionStart" && e.Source != "resume":
		return engine.Compacted(store, e.Caller(""))
	case e.Name != "PreToolUse":
		return nil
	}
	verdict, err := e.Verdict(store, "")
	reply := e.Reply(out, verdict)
	switch {
	case e.Transcript != "": // Claude Code or Codex
		return reply.Settle(err, engine.Brief(store, e.Caller(""), engine.Occasion{Limit: Limit, Verdict: verdict, NoRules: true}, reply.Send))
	case verdict.Deny:
		return reply.Settle(err, reply.Send(""))
	}
	return reply.Settle(err, reply.Send(verdict.Text))
}
