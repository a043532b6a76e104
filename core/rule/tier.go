package rule

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"rulesfs/core/message"
)

// A Tier is a priority, from 0 (highest) to 3, or Disabled.
type Tier uint8

// The tiers that have a meaning of their own.
const (
	Highest  Tier = 0
	Default  Tier = 2
	Lowest   Tier = 3
	Disabled Tier = 4 // where a rule shows while it is switched off; no header names it
)

func (t Tier) String() string { return [...]string{"p0", "p1", "p2", "p3", "disabled"}[t] }

var tierWords = [...][]string{
	{"critical", "highest", "maximum", "最高"},
	{"high", "高"},
	{"medium", "normal", "中"},
	{"low", "minimal", "低"},
}

// ParseTier reads a priority. With an error it also returns the tier that stands in for the bad value.
func ParseTier(value string) (Tier, error) {
	if len(value) == 1 && Tier(value[0]-'0') <= Lowest {
		return Tier(value[0] - '0'), nil
	}
	word := bareWord(value)
	if i := slices.IndexFunc(tierWords[:], func(words []string) bool { return slices.Contains(words, word) }); i >= 0 {
		return Tier(i), nil
	}
	number, err := strconv.ParseFloat(strings.TrimPrefix(word, "p"), 64)
	tier := Default
	if err == nil && !math.IsNaN(number) {
		tier = Tier(min(max(number, 0), float64(Lowest)))
		if float64(tier) == number {
			return tier, nil
		}
	}
	return tier, message.BadPriority.With(Clip(value, maxQuoted))
}

// PriorityNumber returns a file's priority as its author wrote it, if that is a number. It need not be a tier's.
func PriorityNumber(raw string) (number float64, ok bool) {
	text, _ := Text(raw)
	number, err := strconv.ParseFloat(bareWord(readHeader(text).get("priority").text()), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return 0, false
	}
	return number, true
}

func bareWord(value string) string {
	return strings.ToLower(strings.TrimSpace(strings.Trim(width.Fold.String(value), quotes)))
}

// A Scope is the kind of place that a rule belongs to. Wider ones come first.
type Scope uint8

// The scopes.
const (
	Global Scope = iota
	Project
	Workspace
	Session
)

// String returns the word that status and the prompt use.
func (s Scope) String() string { return [...]string{"global", "project", "workspace", "session"}[s] }

// MarshalText gives the word in JSON.
func (s Scope) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the word.
func (s *Scope) UnmarshalText(word []byte) error {
	for kind := range Session + 1 {
		if kind.String() == string(word) {
			*s = kind
		}
	}
	return nil
}

// An Address is a name in a tier. The tiers of one scope share their names.
type Address struct {
	Tier Tier
	Name Name
}

// File returns the file that holds a rule at this address.
func (a Address) File() string {
	if a.Tier == Disabled {
		return string(a.Name) + DisabledSuffix
	}
	return string(a.Name)
}

// Address returns where the rule shows.
func (r *Rule) Address() Address {
	if r.Disabled {
		return Address{Disabled, r.Name}
	}
	return Address{r.Tier, r.Name}
}
