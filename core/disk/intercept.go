package disk

import (
	"cmp"
	"sync/atomic"
)

var interceptor atomic.Pointer[func(call string) error]

// Intercept lets a test fail or stall each call that writes to a disk, until it calls stop.
func Intercept(before func(call string) error) (stop func()) {
	interceptor.Store(&before)
	return func() { interceptor.Store(nil) }
}

// Overlap runs two series of writes at once, and returns the first's error before the second's.
// While calls are intercepted they run in turn, so that a test can count on their order.
func Overlap(first, second func() error) error {
	if interceptor.Load() != nil {
		return cmp.Or(first(), second())
	}
	done := make(chan error, 1)
	go func() { done <- first() }()
	err := second()
	return cmp.Or(<-done, err)
}

func attempt(call string, do func() error) error {
	if before := interceptor.Load(); before != nil {
		if err := (*before)(call); err != nil {
			return err
		}
	}
	return do()
}
