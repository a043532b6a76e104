package rule

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// PriorityNumber returns a file's priority as its author wrote it, if that is a number. It need not be a tier's.
func PriorityNumber(raw string) (number float64, ok bool) {
	text, _ := Text(raw)
	h, _, _ := split(text)
	f, _ := h.find("priority")
	number, err := strconv.ParseFloat(strings.TrimSpace(strings.Trim(width.Fold.String(f.text()), quotes)), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return 0, false
	}
	return number, true
}

// WithoutAlways returns a rule file's bytes with each mark of "always" changed to that tool's word for "by file".
func WithoutAlways(raw string) (string, error) {
	before := Parse("", raw)
	if !before.MarkedAlways {
		return raw, nil
	}
	change := func(h header, lines []string) []string {
		for _, mark := range [][2]string{{"alwaysapply", "false"}, {"trigger", "glob"}, {"inclusion", "fileMatch"}} {
			if f, found := h.find(mark[0]); found {
				lines = h.replace(lines, f, mark[1])
			}
		}
		return lines
	}
	return splice(raw, before, change, func(r *Rule) {
		if r.Globs != nil {
			r.Mode = ByFile
		}
	})
}
