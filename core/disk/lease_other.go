//go:build !linux

package disk

// OpenForWriting is never known here.
func OpenForWriting(string) bool { return false }
