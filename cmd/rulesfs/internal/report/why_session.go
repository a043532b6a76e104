package report

import (
	"fmt"
	"io"
	"time"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
)

// receipt says what a real session got.
func receipt(why core.Explanation) error {
	r, id := why.Receipt, disk.Display(why.Session)
	session := message.SessionNamed.With(id)
	if r.Agent != "" {
		session = message.SessionOfAgent.With(id, disk.Display(r.Agent), r.LastUsed.Local().Format(time.DateTime))
	}
	var form *message.Message
	if r.State != prompt.Included {
		form = message.GotInState.With(message.Term(r.State))
	}
	occasion := message.GotInPrompt.With()
	if r.Tool != "" {
		occasion = message.GotOnCall.With(disk.Display(r.Tool))
	}
	if r.Path != "" {
		occasion = message.GotForFile.With(occasion, disk.Display(r.Path))
	}
	switch given := r.Given.Local().Format(time.DateTime); {
	case r.Outdated:
		return message.SessionGotOlder.With(session, form, occasion, given)
	case !r.Given.IsZero():
		return message.SessionGotIt.With(session, form, occasion, given)
	case r.Incomplete:
		return message.SessionUnrecorded.With(session)
	}
	return message.SessionLacksIt.With(session)
}

// Forecast prints the rules that a call would bring, and whether it would be held back for them.
func Forecast(w io.Writer, occasion string, forecast core.Forecast, style Style) {
	switch rules := message.Rules(len(forecast.Rules)); {
	case len(forecast.Rules) == 0:
		fmt.Fprintf(w, "%s brings no rule beyond those in the prompt.\n", occasion)
	case forecast.Denied:
		fmt.Fprintf(w, "%s is denied once, with %s:\n", occasion, rules)
	default:
		fmt.Fprintf(w, "%s runs, and brings %s:\n", occasion, rules)
	}
	List(w, core.List(core.Status{Rules: forecast.Rules}, core.Filter{}), style)
}
