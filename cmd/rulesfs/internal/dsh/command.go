package dsh

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
)

var errUsage = errors.New("usage: /rules status | add [--priority P] TEXT | clear | check | pause | resume")

// A Result is the answer to /rules, in DSH's own form.
type Result struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
}

// Command runs /rules.
func Command(store *core.Store, request Request) Result {
	var out strings.Builder
	session, err := request.join(store)
	if err == nil {
		err = runCommand(&out, store, session, request.Input)
	}
	if err != nil {
		return Result{"error", err.Error()}
	}
	return Result{"success", strings.TrimRight(out.String(), "\n")}
}

func runCommand(out io.Writer, store *core.Store, session *core.Scope, input string) error {
	verb, rest := firstWord(input)
	if rest != "" && verb != "add" {
		return errUsage
	}
	switch verb {
	case "", "status":
		status, err := session.Status(core.View{})
		if err == nil {
			report.Status(out, status, report.Style{})
		}
		if session.Pinned() != "" {
			fmt.Fprintln(out, "\nThis session keeps the text that it first saw, which may differ: dsh-reload is false.")
		}
		return err
	case "add":
		return add(out, store, session, rest)
	case "clear":
		removed, err := session.Clear(&core.Step{})
		fmt.Fprintf(out, "Removed %s from this session.\n", report.Count(removed, "rule"))
		return err
	case "check":
		findings, err := session.Check(core.View{})
		if report.Findings(out, findings); len(findings) == 0 {
			fmt.Fprintln(out, "Nothing to report.")
		}
		return err
	case "pause", "resume":
		if err := store.SetPaused(&core.Step{}, verb == "pause"); err != nil {
			return err
		}
		fmt.Fprintf(out, "The rules are %sd, for every session.\n", verb)
		return mountpoint.RefreshExposed(store)
	}
	return errUsage
}

func add(out io.Writer, store *core.Store, session *core.Scope, text string) error {
	priority := "p2"
	if flag, rest := firstWord(text); flag == "--priority" {
		priority, text = firstWord(rest)
	}
	tier, err := core.ParseTier(priority)
	if err != nil {
		return err
	}
	added, err := session.Add(&core.Step{}, tier, text)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Added %s\n", core.DisplayPath(added.MountPath()))
	status, err := session.Status(core.View{})
	report.Troubles(out, status, func(args ...string) string { return paths.Command(store.Dir(), args...) })
	return err
}

func firstWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}
