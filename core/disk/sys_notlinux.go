//go:build !linux

package disk

import "errors"

func isResolved(string) bool { return false }

// CanSyncAll says that SyncAll does not work here.
const CanSyncAll = false

// SyncAll needs Linux.
func SyncAll(string) error { return errors.ErrUnsupported }

// Device matters only to SyncAll.
func Device(string) uint64 { return 0 }
