package store

import (
	"strings"
	"time"
)

const timeLayout = "2006-01-02T15-04-05.000000000Z"

// A Mark is what a version's bytes cannot say of it. It stands between the time and the ending of its file's name.
type Mark string

// The marks.
const (
	Plain    Mark = ""
	Disabled Mark = ".disabled" // the rule was so
	Unsaved  Mark = ".unsaved"  // a save failed or was refused, so the rule never had this text
)

// MarkIf returns Disabled or Plain.
func MarkIf(disabled bool) Mark {
	if disabled {
		return Disabled
	}
	return Plain
}

func versionName(born time.Time, mark Mark) string {
	return born.UTC().Format(timeLayout) + string(mark) + ".md"
}

// ParseVersion reads a version's name. The time is zero for any other name.
func ParseVersion(name string) (born time.Time, mark Mark) {
	stamp, rest := name[:min(len(timeLayout), len(name))], name[min(len(timeLayout), len(name)):]
	born, _ = time.Parse(timeLayout, stamp)
	return born, Mark(strings.TrimSuffix(rest, ".md"))
}
