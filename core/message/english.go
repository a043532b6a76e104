package message

import "fmt"

// This file counts and lists things in English.

// Count returns "1 rule" or "2 rules".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// NameList joins the first few names, and counts the rest.
func NameList[T any](names []T) string { return Names(names).Error() }
