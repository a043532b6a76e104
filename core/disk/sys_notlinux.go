//go:build !linux

package disk

import "errors"

func isResolved(string) bool { return false }

// IsCachedFolder needs Linux.
func IsCachedFolder(string) bool { return false }

// CanSyncAll says whether SyncAll works here.
const CanSyncAll = false

// SyncAll needs Linux.
func SyncAll([]string) error { return errors.ErrUnsupported }
