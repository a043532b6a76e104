package rule

import (
	"strconv"

	"rulesfs/core/message"
)

// Wants says what a call must hold for the trigger to fire: `"pip" and "install", but not "uvx"`. It is nil for no trigger.
func (t *Trigger) Wants() *message.Message {
	if t == nil {
		return nil
	}
	quoted := func(patterns []pattern, joint message.Kind) *message.Message {
		words := make([]string, len(patterns))
		for i, p := range patterns {
			words[i] = strconv.Quote(p.String())
		}
		return message.Join(joint, words...)
	}
	return message.Join(message.ButNot, quoted(t.match, message.And), quoted(t.unless, message.Or))
}
