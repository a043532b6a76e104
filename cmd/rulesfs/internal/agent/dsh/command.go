package dsh

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"rulesfs/cmd/rulesfs/internal/engine"
	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/cmd/rulesfs/internal/words"
	"rulesfs/core"
)

var errUsage = errors.New("usage: /rules status | add [--priority P] TEXT | clear | check | pause | resume")

var routes = map[string]string{
	"section": "The rules go in the system prompt.",
	"message": "The rules go in a message, since this session's preset lets nothing into the system prompt.",
	"":        "This plugin is from an older rulesfs, and in Minimal mode the model gets no rules. Run `rulesfs connect dsh`.",
}

// A commandAnswer is the answer to /rules, in DSH's own form.
type commandAnswer struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
}

func answerCommand(store *core.Store, r request) commandAnswer {
	session, err := engine.Join(store, r.caller())
	if err != nil {
		return commandAnswer{"error", err.Error()}
	}
	var out strings.Builder
	var stale error
	c := command{ops.New(store, func(err error) { stale = err }), ops.Target{Session: r.Session}, session.Pinned() != "", r.Route, &out}
	if err := c.run(r.Input); err != nil || stale != nil {
		return commandAnswer{"error", errors.Join(err, stale).Error()}
	}
	return commandAnswer{"success", strings.TrimRight(out.String(), "\n")}
}

// A command is one use of /rules.
type command struct {
	rules   *ops.Rules
	session ops.Target
	pinned  bool
	route   string
	out     io.Writer
}

func (c command) run(input string) error {
	verb, rest := firstWord(input)
	if rest != "" && verb != "add" {
		return errUsage
	}
	switch verb {
	case "", "status":
		status, err := c.rules.StatusOf(c.session)
		if err != nil {
			return err
		}
		if report.Status(c.out, status, report.Style{}); c.pinned {
			fmt.Fprintln(c.out, "\nThis session keeps the text that it first saw, which may differ: dsh-reload is false.")
		}
		fmt.Fprintf(c.out, "\n%s\n", routes[c.route])
		return nil
	case "add":
		return c.add(rest)
	case "clear":
		removed, err := c.rules.Clear(c.session)
		fmt.Fprintf(c.out, "Removed %s from this session.\n", words.Count(removed, "rule"))
		return err
	case "check":
		findings, err := c.rules.Check(ops.View{Target: c.session})
		if report.Findings(c.out, findings); len(findings) == 0 {
			fmt.Fprintln(c.out, "Nothing to report.")
		}
		return err
	case "pause", "resume":
		fmt.Fprintf(c.out, "The rules are %sd, for every session.\n", verb)
		return c.rules.SetPaused(verb == "pause")
	}
	return errUsage
}

func (c command) add(text string) error {
	priority := "p2"
	if flag, rest := firstWord(text); flag == "--priority" {
		priority, text = firstWord(rest)
	}
	tier, err := core.ParseTier(priority)
	if err != nil {
		return err
	}
	added, err := c.rules.Add(c.session, tier, text)
	if err != nil {
		return err
	}
	fmt.Fprintf(c.out, "Added %s\n", core.DisplayPath(added.MountPath()))
	status, err := c.rules.StatusOf(c.session)
	report.Troubles(c.out, status, c.rules.Command)
	return err
}

func firstWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}
