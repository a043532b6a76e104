package dsh

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
)

// A commandAnswer is the answer to /rules, in DSH's own form.
type commandAnswer struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
}

func answerCommand(rules *core.Rules, r request) commandAnswer {
	language := message.LanguageOf(r.Language)
	session, err := rules.Agent(r.caller()).Join()
	if err != nil {
		return commandAnswer{"error", language.Word(err)}
	}
	var out strings.Builder
	var stale error
	rules.StaleCopy = func(err error) { stale = err }
	_, pinned := session.Session().Pinned()
	printer := report.Printer{Out: &out, Rules: rules, Language: language}
	c := command{r, printer, core.Target{Session: r.Session}, pinned}
	if err := c.run(); err != nil || stale != nil {
		return commandAnswer{"error", language.Word(errors.Join(err, stale))}
	}
	return commandAnswer{"success", strings.TrimRight(out.String(), "\n")}
}

// A command is one use of /rules. The web chat shows only the first line of its answer until that is opened.
type command struct {
	request
	report.Printer
	session core.Target
	pinned  bool
}

func (c command) run() error {
	verb, rest := firstWord(c.Input)
	switch {
	case verb == "add":
		return c.add(rest)
	case verb == "why" && rest != "":
		return c.why(rest)
	case rest != "":
		return message.CommandUsage
	}
	switch verb {
	case "", "status":
		return c.status()
	case "help":
		c.Say(message.CommandHelp)
		return nil
	case "clear":
		removed, err := c.Rules.Clear(c.session)
		c.Say(message.SessionCleared.With(message.Rules(removed)))
		return err
	case "check":
		return c.check()
	case "trust":
		return c.trust()
	case "pause":
		if !c.Private {
			return message.OnlyInTerminal.With(c.Rules.Command("pause"))
		}
		c.Say(message.NowPaused)
		return c.Rules.SetPaused(nil, true)
	case "resume":
		c.Say(message.NowResumed)
		return c.Rules.SetPaused(nil, false)
	}
	return message.CommandUsage
}

func (c command) status() error {
	status, err := c.Rules.StatusOf(c.session)
	if err != nil {
		return err
	}
	inForce := report.InState(status, prompt.Included, prompt.Summarized)
	tally := message.HeadlineTally.With(message.Rules(len(inForce)), status.Used, status.Budget)
	routes := map[string]error{"section": message.RouteSection, "message": message.RouteMessage}
	c.Say(cmp.Or(worstTrouble(status), tally), routes[c.Route])
	c.Status(status)
	if c.pinned {
		c.Say()
		c.Say(message.SessionPinned)
	}
	return nil
}

// worstTrouble returns one sentence, or nil.
func worstTrouble(status core.Status) *message.Message {
	switch over := report.OverBudget(status); {
	case status.Paused:
		return message.HeadlinePaused.With()
	case len(over) > 0:
		return message.HeadlineUnfit.With(message.Names(over))
	case len(status.Warnings) == 0:
		return nil
	}
	first := report.Warning(status.Warnings[0])
	if more := len(status.Warnings) - 1; more > 0 {
		first = message.Aside.With(first, message.AndMore.With(more))
	}
	return message.HeadlineWarning.With(first)
}

func (c command) why(name string) error {
	explanations, err := c.Rules.Why(core.Query{Target: c.session}, name)
	for _, why := range explanations {
		c.Why(why)
	}
	return err
}

func (c command) check() error {
	findings, err := c.Rules.Check(core.Query{Target: c.session})
	if len(findings) == 0 {
		c.Say(message.NothingToReport)
	} else if len(findings) > 1 {
		fmt.Fprint(c.Out, message.FindingCount.With(len(findings)).In(c.Printer.Language))
	}
	c.Findings(findings)
	return err
}

// trust makes no directory a project, as `rulesfs trust` would: here the user has not named one.
func (c command) trust() error {
	review, err := unread(c.Rules, c.session)
	if err != nil {
		return err
	}
	root := cmp.Or(review.Root, review.Place.Top)
	if !c.Private {
		return message.OnlyInTerminal.With(c.Rules.Command("trust", root))
	}
	trusted, err := c.Rules.Trust(review, false)
	if err != nil {
		return err
	}
	done := message.NowTrusted.With(disk.Display(root), message.Rules(trusted.Rules))
	if review.Root == "" {
		done = message.Adopted.With(disk.Display(root))
	}
	defer c.Review(review)
	return c.changed(done)
}

// changed says what was done and, on the same line, the worst that is wrong now.
func (c command) changed(done *message.Message) error {
	status, err := c.Rules.StatusOf(c.session)
	c.Say(done, worstTrouble(status))
	c.Warnings(status)
	c.Overflow(status)
	return err
}

func (c command) add(input string) error {
	priority, text, err := cutFlags(input)
	if err != nil {
		return err
	}
	tier, err := core.ParseTier(priority)
	if err != nil {
		return err
	}
	added, err := c.Rules.Add(c.session, tier, text)
	if err != nil {
		return err
	}
	// A session's id would fill the line.
	err = c.changed(message.AddedToSession.With(disk.Display(added.Name), strings.ToUpper(string(tier))))
	c.Say(message.PathInMount.With(disk.Display(added.MountPath())))
	return err
}

// dashes are what input methods and autocorrect make of a flag's hyphens, once full-width forms are folded.
const dashes = "-‐‑‒–—―−﹣"

// cutFlags parts what follows /rules add into its priority and its text.
func cutFlags(input string) (priority, text string, err error) {
	for priority, text = "p2", input; ; {
		typed, rest := firstWord(text)
		word := width.Fold.String(typed)
		if word == "--" {
			return priority, rest, nil
		}
		if !isFlag(word) {
			if slices.ContainsFunc(strings.Fields(width.Fold.String(text)), isPriorityFlag) {
				return "", "", message.FlagAfterText
			}
			return priority, text, nil
		}
		name, value, hasValue := strings.Cut(word, "=")
		if name != "-p" && !isPriorityFlag(word) {
			return "", "", message.UnknownFlag.With(typed)
		}
		priority, text = value, rest
		if !hasValue {
			priority, text = firstWord(rest)
		}
	}
}

func isPriorityFlag(word string) bool {
	name, _, _ := strings.Cut(strings.TrimLeft(word, dashes), "=")
	return isFlag(word) && strings.EqualFold(name, "priority")
}

// isFlag is false for the dash of a list, which in Chinese may have no space after it.
func isFlag(word string) bool {
	name := strings.TrimLeft(word, dashes)
	first, _ := utf8.DecodeRuneInString(name)
	return name != word && unicode.IsLetter(first) && (first <= unicode.MaxASCII || strings.HasPrefix(word, "--"))
}

func firstWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}
