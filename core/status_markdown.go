package core

import (
	"fmt"
	"strings"

	"rulesfs/core/internal/prompt"
)

const barWidth = 30

const howToUse = `
## How to use this folder

- Add a rule: save a markdown file in p0/ (highest) to p3/ (lowest).
- Change its priority: move it to another tier. Switch it off: move it to disabled/.
- Change the budget: ` + "`echo 48k > settings/budget`" + `. Give each rule that does not fit one line: ` + "`echo summarize > settings/overflow`" + `.
- Pause all rules: ` + "`touch PAUSED`" + `. Remove that file to resume.
- Take a change back: ` + "`rulesfs undo`" + `, or copy a version out of history/.
`

// Bar shows how full the budget is, with the figures.
func (s Status) Bar() string {
	filled := (s.Used*barWidth + s.Budget - 1) / s.Budget
	return fmt.Sprintf("%s%s %d of %d bytes (%d%%), about %d tokens",
		strings.Repeat("█", filled), strings.Repeat("░", barWidth-filled), s.Used, s.Budget, s.Used*100/s.Budget, EstimateTokens(s.Text))
}

// Markdown returns the text of status.md.
func (s Status) Markdown() string {
	var b strings.Builder
	fmt.Fprintf(&b, "# Rules status\n\n%s\n", s.Bar())
	if s.Paused {
		b.WriteString("\n**Paused:** the agent gets no rules until PAUSED is removed.\n")
	}
	if len(s.Warnings) > 0 {
		b.WriteString("\n## Warnings\n\n")
	}
	for _, w := range s.Warnings {
		fmt.Fprintf(&b, "- %s (%s): %s\n", literal(w.Name), w.Scope, literal(w.Message))
	}
	if len(s.Rules) == 0 {
		return b.String() + "\nThere are no rules yet.\n" + howToUse
	}
	b.WriteString("\n## Tiers\n\n| Tier | Rules | Bytes in the prompt |\n|---|--:|--:|\n")
	for _, tier := range Folders()[:4] {
		rules, used := s.TierUse(tier)
		fmt.Fprintf(&b, "| %s | %d | %d |\n", tier, rules, used)
	}
	b.WriteString("\n## Rules\n\n| Tier | Rule | Scope | State | Bytes | Title |\n|---|---|---|---|--:|---|\n")
	for _, r := range s.Rules {
		state := r.State
		if r.LeftOut {
			state = "**" + state + "**"
		}
		fmt.Fprintf(&b, "| %s | %s | %s | %s | %d | %s |\n", r.Tier, literal(r.Name), r.Scope, state, r.Bytes, literal(r.Title))
	}
	return b.String() + howToUse
}

var markdownEscaper = strings.NewReplacer(`\`, `\\`, "|", `\|`, "<", `\<`, "[", `\[`, "*", `\*`, "`", "\\`", "__", `\_\_`)

// literal keeps users' text from breaking the table, or from becoming a link or markup.
func literal(text string) string { return markdownEscaper.Replace(prompt.Inline(text)) }
