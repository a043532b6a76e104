package session

import (
	"os"
	"strings"

	"rulesfs/core/disk"
)

// maxLog is the size at which the log of deliveries takes the place of the one before it.
const maxLog = 128 << 10

const logFile, olderLogFile = "delivered", "delivered.old"

// Log adds a line to the record of what the session was given.
func (s Session) Log(line string) error {
	s.beforeFirstUse()
	if err := s.State.MakeDirLazily(s.Key); err != nil {
		return err
	}
	path := s.State.Path(s.Key, logFile)
	if info, err := os.Stat(path); err == nil && info.Size() >= maxLog {
		_ = disk.Rename(path, s.State.Path(s.Key, olderLogFile)) // another process may have been first
	}
	return disk.Append(path, "\n"+line) // the break comes first, so that a torn line spoils no other
}

// Logged returns the lines that are kept, oldest first, and whether there may have been older ones.
func (s Session) Logged() (lines []string, trimmed bool) {
	older := s.State.Read(s.Key + "/" + olderLogFile)
	return strings.FieldsFunc(older+s.State.Read(s.Key+"/"+logFile), func(r rune) bool { return r == '\n' }), older != ""
}
