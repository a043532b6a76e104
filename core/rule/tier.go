package rule

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"rulesfs/core/message"
)

// A Tier is a priority, from 0 (highest) to 3.
type Tier uint8

// The tiers that have a meaning of their own.
const (
	Highest  Tier = 0
	Default  Tier = 2
	Lowest   Tier = 3
	Disabled Tier = 4 // where a rule shows while it is switched off; no header names it
)

func (t Tier) String() string { return [...]string{"p0", "p1", "p2", "p3", "disabled"}[t] }

var tierWords = map[string]Tier{
	"critical": 0, "highest": 0, "maximum": 0, "最高": 0,
	"high": 1, "高": 1,
	"medium": 2, "normal": 2, "中": 2,
	"low": 3, "minimal": 3, "低": 3,
}

// ParseTier reads a priority. With an error it also returns the tier that stands in for the bad value.
func ParseTier(value string) (Tier, error) {
	word := strings.ToLower(strings.TrimSpace(strings.Trim(width.Fold.String(value), quotes)))
	if tier, ok := tierWords[word]; ok {
		return tier, nil
	}
	number, err := strconv.ParseFloat(strings.TrimPrefix(word, "p"), 64)
	tier := Default
	if err == nil && !math.IsNaN(number) {
		tier = Tier(min(max(number, 0), float64(Lowest)))
		if float64(tier) == number {
			return tier, nil
		}
	}
	return tier, message.BadPriority.With(Clip(value, 40))
}
