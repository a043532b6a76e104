// Package proc finds out about the processes that call the filesystem, since FUSE says little more than their ids.
package proc

import "syscall"

// A Thread is what FUSE names as the caller. It is 0 for one in a namespace that this process cannot see.
type Thread uint32

// A Process is the id of a process, as opposed to that of one of its threads.
type Process uint32

// A File identifies a file in any process.
type File struct{ Device, Inode uint64 }

// A Status is what is known of a thread's process.
type Status struct {
	Process, Parent Process
	Program         string
	Gone            bool           // it has ended, or is ending
	Signal          syscall.Signal // that ended it, if that can still be seen
}
