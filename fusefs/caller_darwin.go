package fusefs

// macOS names the calling process itself.
func processOf(thread uint32) process { return process(thread) }
