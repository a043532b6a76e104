//go:build !linux

package e2e

// isolated runs the tests as they are, since only Linux has namespaces.
func isolated(tests func() int) int { return tests() }
