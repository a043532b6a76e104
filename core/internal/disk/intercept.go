package disk

import "sync/atomic"

var interceptor atomic.Pointer[func(call string) error]

// Intercept lets a test fail or stall each call that writes to a disk, until it calls stop.
func Intercept(before func(call string) error) (stop func()) {
	interceptor.Store(&before)
	return func() { interceptor.Store(nil) }
}

func attempt(call string, do func() error) error {
	if before := interceptor.Load(); before != nil {
		if err := (*before)(call); err != nil {
			return err
		}
	}
	return do()
}
