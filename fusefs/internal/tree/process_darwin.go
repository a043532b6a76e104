package tree

import "time"

// There is no /proc here, so little is known of a caller. macOS names its process, not its thread.

func (t Thread) status() status                      { return status{thread: t, process: Process(t)} }
func (t Thread) times() (ran, queued time.Duration)  { return 0, 0 }
func (t Thread) mayBeCreating() bool                 { return true }
func (t Thread) workDir() string                     { return "" }
func (t Thread) startDir() string                    { return "" }
func (p Process) writes(FileID) (writes, known bool) { return false, false }

// In reports whether the thread is one of a process's.
func (t Thread) In(p Process) bool { return Process(t) == p }

// DeviceOf returns the device of the filesystem at dir.
func DeviceOf(string) uint64 { return 0 }
