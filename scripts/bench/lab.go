//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A lab is a temporary directory, and the processes that run in it.
type lab struct {
	dir     string
	running []*exec.Cmd
}

func inLab(measure func(*lab)) {
	l := &lab{dir: get(os.MkdirTemp("", "rulesfs-bench-"))}
	defer os.RemoveAll(l.dir)
	defer func() {
		for _, cmd := range slices.Backward(l.running) {
			_ = cmd.Process.Signal(syscall.SIGTERM)
			_ = cmd.Wait()
		}
	}()
	measure(l)
}

// A home is a throwaway home directory.
type home struct {
	lab *lab
	dir string
}

// ruleText is about 1 KB.
func ruleText(header string, n int) string {
	return fmt.Sprintf("---\n%s\ndescription: Rule number %d\n---\n# Rule %[2]d\n\n%s", header, n, strings.Repeat("Keep each function short, and name it for what it does.\n", 18))
}

// homeWith makes a home that has this many rules in a folder.
func (l *lab) homeWith(rules int, folder, header string) home {
	h := home{l, get(os.MkdirTemp(l.dir, ""))}
	must(os.MkdirAll(h.path(folder), 0o755))
	for n := range rules {
		must(os.WriteFile(h.path(fmt.Sprintf("%s/%d.md", folder, n)), []byte(ruleText(header, n)), 0o644))
	}
	syscall.Sync()
	return h
}

func (l *lab) unmounted(rules int) home { return l.homeWith(rules, ".dsh/rules", "priority: 2") }

// mounted also returns the daemon's process id.
func (l *lab) mounted(rules int) (home, int) {
	h := l.unmounted(rules)
	pid := h.start("rulesfs", "mount", "--foreground")
	await(h.path("rules/status.md"), "Rules status")
	return h, pid
}

func (h home) path(name string) string { return filepath.Join(h.dir, name) }

func (h home) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = h.dir, []string{"HOME=" + h.dir, "PATH=" + os.Getenv("PATH")}
	return cmd
}

func (h home) start(name string, args ...string) (pid int) {
	cmd := h.command(name, args...)
	must(cmd.Start())
	h.lab.running = append(h.lab.running, cmd)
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

func await(path, want string) {
	for deadline := time.Now().Add(time.Minute); !bytes.Contains(read(path), []byte(want)); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			panic(fmt.Sprintf("%s never showed %q", path, want))
		}
	}
}

// edit is a trial that writes a rule from outside, and waits until output shows it.
func edit(rule, header, output string) trial {
	serial := 0
	return timed(func() {
		serial++
		mark := fmt.Sprintf("edit %08d", serial)
		// No truncation, which would make ext4 flush the file, and so measure the disk.
		file := get(os.OpenFile(rule, os.O_WRONLY, 0))
		get(file.WriteString(ruleText(header, 0) + mark))
		must(file.Close())
		await(output, mark)
	})
}

const rulesyncHeader = "root: false\ntargets: ['*']"

// rulesyncWatching returns a trial of an edit, and the process's id.
func (l *lab) rulesyncWatching(rules int) (trial, int) {
	h := l.homeWith(rules, ".rulesync/rules", rulesyncHeader)
	must(os.WriteFile(h.path(".rulesync/rules/root.md"), []byte(ruleText("root: true\ntargets: ['*']", -1)), 0o644))
	pid := h.start("rulesync", "generate", "-t", "dsh", "-f", "rules", "-w")
	await(h.path("AGENTS.md"), "# Rule 0")
	time.Sleep(2 * time.Second) // it starts to watch after its first run
	return edit(h.path(".rulesync/rules/0.md"), rulesyncHeader, h.path("AGENTS.md")), pid
}

func (h home) edit() trial {
	return edit(h.path(".dsh/rules/0.md"), "priority: 2", h.path("rules/rendered.md"))
}
