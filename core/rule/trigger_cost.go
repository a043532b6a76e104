package rule

import (
	"slices"

	"rulesfs/core/message"
)

// What one trigger may hold, in `match` and `unless` together.
const (
	maxEntries     = 256
	maxEntryBytes  = 8 << 10
	maxProgramSize = 2000
)

// What matching may take. A step is one instruction of a regexp on one byte of a call, which is the most that
// the search can need. Steps are counted and not timed, so that a verdict does not depend on the machine's load.
const (
	stepsPerTrigger = 1 << 23
	stepsPerCall    = 1 << 26

	regexpOverhead      = 4 // steps for each byte, however small the program
	literalBytesPerStep = 32
)

// checkLength comes before the entries are parsed, which has a cost of its own.
func checkLength(entries []string) error {
	bytes := 0
	for _, entry := range entries {
		bytes += len(entry)
	}
	switch {
	case len(entries) > maxEntries:
		return message.TooManyEntries.With(len(entries), maxEntries)
	case bytes > maxEntryBytes:
		return message.EntriesTooLong.With(bytes, maxEntryBytes)
	}
	return nil
}

func (t *Trigger) checkProgramSize() error {
	size := 0
	for _, p := range slices.Concat(t.match, t.unless) {
		size += p.size
	}
	if size > maxProgramSize {
		return message.TriggerTooCostly.With(size, maxProgramSize)
	}
	return nil
}

// A Call is a tool call, with the steps that triggers may still spend on it. It is not safe for concurrent use.
type Call struct {
	text                    string
	steps, stepsThisTrigger int64
}

// NewCall takes a tool's name and string arguments, joined by spaces.
func NewCall(text string) *Call { return &Call{text: text, steps: stepsPerCall} }

// Fires reports whether a trigger matches. An entry that is too costly to look for counts in favour of firing.
func (c *Call) Fires(t *Trigger) bool {
	c.stepsThisTrigger = stepsPerTrigger
	missing := func(p pattern) bool { return !p.occursIn(c, true) }
	occurs := func(p pattern) bool { return p.occursIn(c, false) }
	return !slices.ContainsFunc(t.match, missing) && !slices.ContainsFunc(t.unless, occurs)
}

func (c *Call) spend(steps int64) bool {
	if steps > min(c.steps, c.stepsThisTrigger) {
		return false
	}
	c.steps -= steps
	c.stepsThisTrigger -= steps
	return true
}
