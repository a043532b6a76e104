package report

import (
	"strings"

	"rulesfs/core"
	"rulesfs/core/message"
)

// Review prints what trust is about to approve. Each line of a file has a mark before it, so none passes for ours.
func (p Printer) Review(review core.Review) {
	marks := map[message.Kind]string{
		message.ReviewNew: "+", message.ReviewPrivate: "+", message.ReviewRemoved: "-", message.ReviewMoved: "  -> ",
	}
	for _, item := range review.Items {
		p.Say(p.Paint(Bold, message.Aside.With(item.Name, item.What)))
		if item.Err != nil {
			p.Say(message.LeftOut.With(message.Of(item.Err).Map(message.Visible)))
			item.Text = ""
		}
		for line := range strings.SplitSeq(strings.TrimSuffix(item.Text, "\n"), "\n") {
			line = marks[item.What] + line
			p.Say(p.Paint(map[string]Color{"+": Green, "-": Red}[line[:min(1, len(line))]], line))
		}
		p.Say()
	}
}
