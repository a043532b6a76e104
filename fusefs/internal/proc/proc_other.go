//go:build !linux

package proc

// Status knows only the id here. macOS names the calling process itself.
func (t Thread) Status() Status { return Status{Process: Process(t)} }

// MayBeCreating is true unless the thread is known to be in a call that does not create a file.
func (t Thread) MayBeCreating() bool { return true }

func (p Process) writes(File) (writes, known bool) { return false, false }

// DeviceOf returns the device of the filesystem at dir.
func DeviceOf(string) uint64 { return 0 }

// WorkDir returns the thread's working directory, or "" if that cannot be seen.
func (t Thread) WorkDir() string { return "" }

// StartDir returns the directory that the thread's program was told it started in, or "".
func (t Thread) StartDir() string { return "" }

// In reports whether the thread is one of a process's.
func (t Thread) In(p Process) bool { return Process(t) == p }
