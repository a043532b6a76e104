//go:build !linux

package disk

import "errors"

func isResolved(string) bool { return false }

// CachedIdentity needs Linux.
func CachedIdentity(string) string { return "" }

// CanSyncAll says whether SyncAll works here.
const CanSyncAll = false

// SyncAll needs Linux.
func SyncAll([]string) error { return errors.ErrUnsupported }

// OpenForWriting is never known here.
func OpenForWriting(string) bool { return false }
