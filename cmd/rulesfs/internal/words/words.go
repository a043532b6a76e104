// Package words counts and lists things in English.
package words

import (
	"fmt"

	"rulesfs/core/message"
)

// Count returns "1 rule" or "2 rules".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Names joins the first few names, and counts the rest.
func Names[T any](names []T) string { return message.Names(names).Error() }
