//go:build !linux

package watch

import "errors"

// Only inotify has queued an event by the time that the change is done. Elsewhere there is no queue, and readers poll.
type queue struct{}

func newQueue() *queue { return nil }

func (*queue) close()                  {}
func (*queue) add(string) (int, error) { return 0, errors.ErrUnsupported }
func (*queue) remove(int)              {}
func (*queue) listen(func())           {}
func (*queue) drain(func(event)) bool  { return false }
