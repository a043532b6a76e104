//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"
)

// A lab is a temporary directory, and the processes that run in it.
type lab struct {
	name string // for its first row
	dir  string

	mu       sync.Mutex
	cleanups []func()
}

func inLab(name string, measure func(*lab)) {
	l := &lab{name: name, dir: get(os.MkdirTemp("", "rulesfs-bench-"))}
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
	defer signal.Stop(signals)
	go func() {
		<-signals
		l.clear()
		os.Exit(1)
	}()
	defer l.clear()
	measure(l)
}

func (l *lab) atEnd(cleanup func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.cleanups = append(l.cleanups, cleanup)
}

func (l *lab) clear() {
	l.mu.Lock()
	defer l.mu.Unlock()
	_ = os.Chdir("/")
	for _, cleanup := range slices.Backward(l.cleanups) {
		cleanup()
	}
	l.cleanups = nil
	_ = os.RemoveAll(l.dir)
	syscall.Sync() // the next lab is not to pay for this one
}

// A home is a throwaway home directory, which also has the temporary files of what runs in it.
type home struct {
	lab *lab
	dir string
}

func (l *lab) home() home { return home{l, get(os.MkdirTemp(l.dir, ""))} }

func (h home) path(name string) string { return filepath.Join(h.dir, name) }

func (h home) write(name, text string) {
	must(os.MkdirAll(filepath.Dir(h.path(name)), 0o755))
	must(os.WriteFile(h.path(name), []byte(text), 0o644))
}

// mount returns the daemon's process id.
func (h home) mount() int {
	pid := h.start("rulesfs", "mount", "--foreground")
	await(h.path("rules/status.md"), "Rules status")
	return pid
}

func (h home) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = h.dir, []string{"HOME=" + h.dir, "TMPDIR=" + h.dir, "PATH=" + os.Getenv("PATH")}
	return cmd
}

func (h home) start(name string, args ...string) (pid int) {
	cmd := h.command(name, args...)
	must(cmd.Start())
	h.lab.atEnd(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
	return cmd.Process.Pid
}

// run is a trial of a command, which must succeed and print want.
func (h home) run(stdin, want, name string, args ...string) trial {
	return timed(func() {
		cmd := h.command(name, args...)
		cmd.Stdin = strings.NewReader(stdin)
		if output, err := cmd.CombinedOutput(); err != nil || !bytes.Contains(output, []byte(want)) {
			panic(fmt.Sprintf("%s %s: %v\n%.500s", name, args, err, output))
		}
	})
}

func (h home) shell(script string) trial { return h.run("", "", "sh", "-ec", script) }

var buffer = make([]byte, 1<<20)

// read is open, read and close, with none of the calls that package os adds. The result lasts until the next call.
func read(path string) []byte {
	fd, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer syscall.Close(fd)
	n, _ := syscall.Read(fd, buffer)
	return buffer[:max(n, 0)]
}

func shows(path, want string) bool { return bytes.Contains(read(path), []byte(want)) }

func await(path, want string) {
	for deadline := time.Now().Add(time.Minute); !shows(path, want); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			panic(fmt.Sprintf("%s never showed %q", path, want))
		}
	}
}

// expect keeps a row from measuring something other than it says.
func expect(holds bool, what string) {
	if !holds {
		panic("it is not so that " + what)
	}
}
