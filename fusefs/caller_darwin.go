package fusefs

import "os"

// macOS names the calling process itself.
func processOf(thread uint32) process { return process(thread) }

func isOwnThread(thread uint32) bool { return int(thread) == os.Getpid() }
