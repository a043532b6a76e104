package dsh

import (
	"cmp"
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

var errUsage = errors.New("usage: /rules status | why RULE | add [--priority P] TEXT | clear | check | trust | pause | resume | help")

const help = `/rules status, why, add, clear, check, trust, pause or resume. To edit rules, open Settings > Rules.

/rules status                    what this session gets, and by which route
/rules why RULE                  what becomes of one rule here, and how to change that
/rules add [--priority P] TEXT   a rule for this session; P is p0 (highest) to p3
/rules clear                     remove this session's rules
/rules check                     look for mistakes in the rules
/rules trust                     put this project's own rules in force; read them first
/rules pause, /rules resume      for every session`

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
	switch {
	case verb == "add":
		return c.add(rest)
	case verb == "why" && rest != "":
		return c.why(rest)
	case rest != "":
		return errUsage
	}
	switch verb {
	case "", "status":
		return c.status()
	case "help":
		_, err := io.WriteString(c.out, help)
		return err
	case "clear":
		removed, err := c.rules.Clear(c.session)
		fmt.Fprintf(c.out, "Removed %s from this session.\n", words.Count(removed, "rule"))
		return err
	case "check":
		return c.check()
	case "trust":
		return c.trust()
	case "pause", "resume":
		fmt.Fprintf(c.out, "The rules are %sd, for every session.\n", verb)
		return c.rules.SetPaused(verb == "pause")
	}
	return errUsage
}

func (c command) status() error {
	status, err := c.rules.StatusOf(c.session)
	if err != nil {
		return err
	}
	fmt.Fprintln(c.out, line(cmp.Or(concern(status), tally(status)), routes[c.route]))
	if report.Status(c.out, status, report.Style{}); c.pinned {
		fmt.Fprintln(c.out, "\nThis session keeps the text that it first saw, which may differ: dsh-reload is false.")
	}
	return nil
}

func (c command) why(name string) error {
	explanations, status, err := c.rules.Why(ops.View{Target: c.session}, name)
	for _, why := range explanations {
		report.Why(c.out, why, status, report.Style{})
	}
	return err
}

func (c command) check() error {
	findings, err := c.rules.Check(ops.View{Target: c.session})
	switch len(findings) {
	case 0:
		fmt.Fprintln(c.out, "Nothing to report.")
	case 1:
	default:
		fmt.Fprintf(c.out, "%d findings. ", len(findings))
	}
	report.Findings(c.out, findings)
	return err
}

// trust makes no directory a project, as `rulesfs trust` would: here the user has not named one.
func (c command) trust() error {
	project, err := c.rules.Untrusted(c.session)
	if err != nil {
		return err
	}
	trusted, err := c.rules.Trust(project.Root)
	if err != nil {
		return err
	}
	return c.changed(fmt.Sprintf("Trusted %s, with %s.", core.DisplayPath(trusted.Root), words.Count(trusted.Rules, "rule")))
}

// changed says what was done and, on the same line, the worst that is wrong now.
func (c command) changed(done string) error {
	status, err := c.rules.StatusOf(c.session)
	fmt.Fprint(c.out, line(done, concern(status)))
	report.Troubles(c.out, status, c.rules.Command)
	return err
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
	// A session's id would fill the line.
	err = c.changed(fmt.Sprintf("Added %s to this session, as %s.", core.DisplayPath(added.Name), strings.ToUpper(string(tier))))
	fmt.Fprintf(c.out, "In the mount it is %s\n", core.DisplayPath(added.MountPath()))
	return err
}

func firstWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}
