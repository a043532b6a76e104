package fusefs

import "golang.org/x/sys/unix"

// makeNode raises a create event, and none for an open or a close.
func makeNode(dir int, name string) error { return unix.Mknodat(dir, name, unix.S_IFREG|0o644, 0) }
