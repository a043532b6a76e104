package daemon

import (
	"os"
	"path/filepath"

	"rulesfs/core"
)

const maxLog = 1 << 20

// LogPath returns the file in which the daemon gives the cause of each call that it refuses.
func LogPath(store *core.Store) string { return filepath.Join(store.StateDir(), "daemon.log") }

// A logFile keeps its last maxLog bytes or more, and never twice that.
type logFile struct{ *os.File }

func openLog(store *core.Store) (logFile, error) {
	file, err := os.OpenFile(LogPath(store), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	return logFile{file}, err
}

// Write rotates by copying, because the file is also the standard error of both processes.
func (l logFile) Write(line []byte) (int, error) {
	if info, err := l.Stat(); err == nil && info.Size() > maxLog {
		if old, err := os.ReadFile(l.Name()); err == nil {
			_ = os.WriteFile(l.Name()+".1", old, 0o600)
		}
		_ = l.Truncate(0)
	}
	return l.File.Write(line)
}
