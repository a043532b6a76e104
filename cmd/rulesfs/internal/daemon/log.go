//go:build linux || darwin

package daemon

import (
	"os"
	"sync"

	"golang.org/x/sys/unix"
)

const maxLog = 1 << 20

// A logFile keeps its last maxLog bytes or more, and never twice that. It drops what it cannot write.
type logFile struct {
	path string

	mu   sync.Mutex
	file *os.File // nil while it cannot be opened
}

// open opens the file unless it is open. If the one before was deleted and was the standard error, the new one is.
func (l *logFile) open() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.file != nil && isAt(l.file, l.path) {
		return nil
	}
	file, err := os.OpenFile(l.path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	old, _ := l.file.Stat()
	if stderr, _ := os.Stderr.Stat(); os.SameFile(old, stderr) {
		_ = unix.Dup2(int(file.Fd()), unix.Stderr)
	}
	_ = l.file.Close()
	l.file = file
	return nil
}

// Write rotates by copying, because the file is also the standard error of both processes.
func (l *logFile) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if info, err := l.file.Stat(); err == nil && info.Size() > maxLog {
		if old, err := os.ReadFile(l.path); err == nil {
			_ = os.WriteFile(l.path+".1", old, 0o600)
		}
		_ = l.file.Truncate(0)
	}
	_, _ = l.file.Write(line)
	return len(line), nil
}
