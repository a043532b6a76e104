//go:build linux || darwin

package fusefs

// Announce is the old name of Touch.
//
//go:fix inline
func Announce(path string) error { return Touch(path) }

// Raise is the old name of Notify.
//
//go:fix inline
func Raise(dir, request string) error { return Notify(dir, request) }

// Herald is the old name of SetNotifier.
//
//go:fix inline
func (s *Server) Herald(pid int, gone <-chan struct{}, send func([]string)) {
	s.SetNotifier(pid, gone, send)
}
