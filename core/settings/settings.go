// Package settings names the settings, checks their values and decides which value is in force.
package settings

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"rulesfs/core/message"
	"rulesfs/core/rule"
)

const (
	maxHeading = 100
	panel      = "dsh-panel"
)

// A Definition describes one setting.
type Definition struct {
	Name, Default, Meaning string
	Examples               []string
	// canonical checks a value and returns the one way in which it is stored and shown.
	canonical func(string) (string, error)
}

// Definitions lists the settings.
var Definitions = []Definition{
	{"budget", "32768", "bytes of the prompt, 1k to 4096k", []string{"8k", "16k", "32k", "64k"}, size(1<<10, 4<<20)},
	choice("overflow", "for rules that do not fit: truncate, drop or summarize", "truncate", "drop", "summarize"),
	{"max-rule-bytes", "262144", "a longer rule is rendered cut", nil, size(256, 16<<20)},
	{"heading", "Global rules", "the prompt's first line", nil, heading},
	choice("relevance", "off gives a workspace every rule, whatever its globs", "on", "off"),
	{"dsh-remind-every", "20", "steps between reminders of P0 and session rules; 0 is never", nil, integer(0, 1_000_000)},
	{"dsh-order", "100", "the place of the rules in DSH's system prompt", nil, integer(-1_000_000, 1_000_000)},
	choice("dsh-reload", "false pins a session to the text that it first saw", "true", "false"),
	choice("dsh-on-missing", "or silent: when no rules can be had at all", "notice", "silent"),
	choice(panel, "or view, or off: what the Rules page in DSH may do", "edit", "view", "off"),
}

// choice defines a setting that takes one of some words, by default the first.
func choice(name, meaning string, words ...string) Definition {
	return Definition{name, words[0], meaning, words, func(text string) (string, error) {
		if !slices.Contains(words, folded(text)) {
			return "", message.GiveOneOf.With(strings.Join(words, ", "))
		}
		return folded(text), nil
	}}
}

// Names lists the settings.
func Names() []string {
	names := make([]string, len(Definitions))
	for i, d := range Definitions {
		names[i] = d.Name
	}
	return names
}

// Canonical checks a value, as it was typed or saved, and returns it in its stored form.
func Canonical(name, raw string) (string, error) {
	i := slices.Index(Names(), name)
	if i < 0 {
		return "", message.Invalid(message.NoSuchSetting.With(name, strings.Join(Names(), ", ")))
	}
	text, err := rule.Text(raw)
	text = strings.TrimSpace(text)
	value := ""
	if err == nil {
		value, err = Definitions[i].canonical(text)
	}
	if err != nil {
		return "", message.Invalid(message.BadSetting.With(name, rule.Clip(text, 40), err))
	}
	return value, nil
}

func folded(text string) string { return strings.ToLower(width.Fold.String(text)) }

var units = map[string]float64{
	"": 1, "b": 1,
	"k": 1 << 10, "kb": 1 << 10, "kib": 1 << 10,
	"m": 1 << 20, "mb": 1 << 20, "mib": 1 << 20,
}

func size(low, high float64) func(string) (string, error) {
	return func(text string) (string, error) {
		text = folded(text)
		unit := strings.TrimLeft(text, "0123456789.")
		number, err := strconv.ParseFloat(strings.TrimSuffix(text, unit), 64)
		bytes := number * units[strings.TrimSpace(unit)]
		if err != nil || bytes < low || bytes > high || bytes != math.Trunc(bytes) {
			return "", message.GiveSize.With(low, high)
		}
		return strconv.Itoa(int(bytes)), nil
	}
}

func integer(low, high int) func(string) (string, error) {
	return func(text string) (string, error) {
		n, err := strconv.Atoi(folded(text))
		if err != nil || n < low || n > high {
			return "", message.GiveNumber.With(low, high)
		}
		return strconv.Itoa(n), nil
	}
}

func heading(text string) (string, error) {
	if text == "" || len(text) > maxHeading || strings.ContainsFunc(text, unicode.IsControl) {
		return "", message.GiveOneLine
	}
	return text, nil
}
