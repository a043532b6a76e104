package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/moby/sys/mountinfo"
	"golang.org/x/sys/unix"
)

// patience bounds a wait for something that is expected at once. No test measures speed with it.
const patience = 2 * time.Minute

// A box is a throwaway home. Paths that its methods take are relative to it.
type box struct {
	testing.TB
	home string
	env  []string
}

const (
	rulesDir = ".dsh/rules/"
	rendered = "rules/rendered.md"
)

func newBox(t testing.TB) *box {
	t.Helper()
	dependOnSources()
	root, err := filepath.EvalSymlinks(t.TempDir())
	b := &box{TB: t, home: filepath.Join(root, "home"), env: environment(root)}
	b.must(err)
	b.must(os.MkdirAll(filepath.Join(root, "tmp"), 0o755))
	b.must(os.MkdirAll(b.home, 0o755))
	t.Cleanup(func() {
		if err := cleanUp(root); err != nil {
			t.Error(err)
		}
	})
	return b
}

// environment is all that a tested program gets, so nothing leads it to the real home.
func environment(root string) []string {
	return []string{
		"HOME=" + filepath.Join(root, "home"), "TMPDIR=" + filepath.Join(root, "tmp"), "LANG=C.UTF-8", "TERM=xterm",
		"PATH=" + strings.Join([]string{binDir, filepath.Join(toolsDir(), "node", "bin"), os.Getenv("PATH")}, ":"),
		"GOMAXPROCS=" + os.Getenv("GOMAXPROCS"), "GORACE=atexit_sleep_ms=0",
		"NODE_COMPILE_CACHE=" + filepath.Join(binDir, "node-cache"), // agents start many times
	}
}

func isMounted(dir string) bool {
	mounts, _ := mountinfo.GetMounts(mountinfo.SingleEntryFilter(dir))
	return len(mounts) > 0
}

// mounted returns a box that has these rules, as pairs of a file name and its text, mounted at ~/rules.
func mounted(t testing.TB, rules ...string) *box {
	t.Helper()
	b := newBox(t)
	for i := 0; i < len(rules); i += 2 {
		b.write(rulesDir+rules[i], rules[i+1])
	}
	b.mount()
	return b
}

func (b *box) mount() {
	b.Helper()
	needFUSE(b)
	b.sh("rulesfs mount")
}

func at(tier int, body string) string { return fmt.Sprintf("---\npriority: %d\n---\n%s\n", tier, body) }

func (b *box) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *box) path(name string) string { return filepath.Join(b.home, name) }

func (b *box) write(name, text string) {
	b.Helper()
	b.must(os.MkdirAll(filepath.Dir(b.path(name)), 0o755))
	b.must(os.WriteFile(b.path(name), []byte(text), 0o644))
}

// replace writes as a careful editor does, so that no reader meets half of the text.
func (b *box) replace(name, text string) {
	b.Helper()
	b.write(name+".tmp", text)
	b.must(os.Rename(b.path(name+".tmp"), b.path(name)))
}

func (b *box) read(name string) string {
	b.Helper()
	data, err := os.ReadFile(b.path(name))
	b.must(err)
	return string(data)
}

// ls returns the names in a directory, joined by spaces.
func (b *box) ls(dir string) string {
	b.Helper()
	entries, err := os.ReadDir(b.path(dir))
	b.must(err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return strings.Join(names, " ")
}

func (b *box) command(name string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.Background(), 2*patience) // it may be a whole conversation with an agent
	b.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, "env", append([]string{name}, args...)...) // env searches the box's PATH
	cmd.Dir, cmd.Env, cmd.WaitDelay = b.home, b.env, patience/4
	return cmd
}

// try runs a shell script in the home, and returns all that it printed.
func (b *box) try(script string) (string, error) {
	output, err := b.command("bash", "-euo", "pipefail", "-c", script).CombinedOutput()
	return string(output), err
}

// sh is try for a script that must succeed.
func (b *box) sh(script string) string {
	b.Helper()
	output, err := b.try(script)
	if err != nil {
		b.Fatalf("%s\n%s%v", script, output, err)
	}
	return output
}

// fails is try for a script that must fail, and say why.
func (b *box) fails(script, why string) {
	b.Helper()
	if output, err := b.try(script); err == nil || !strings.Contains(output, why) {
		b.Fatalf("%s\nshould fail with %q, but gave: %s%v", script, why, output, err)
	}
}

// start runs a program until the test ends.
func (b *box) start(cmd *exec.Cmd) *exec.Cmd {
	b.Helper()
	b.must(cmd.Start())
	b.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
	return cmd
}

func (b *box) equal(got, want string) {
	b.Helper()
	if got != want {
		b.Fatalf("got  %.2000q\nwant %.2000q", got, want)
	}
}

// has checks that text holds each of parts, in this order.
func (b *box) has(text string, parts ...string) {
	b.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			b.Fatalf("%q is missing or out of order in:\n%.6000s", part, text)
		}
	}
}

func (b *box) lacks(text string, parts ...string) {
	b.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			b.Fatalf("%q should not be in:\n%.6000s", part, text)
		}
	}
}

func (b *box) eventually(what string, holds func() bool) {
	b.Helper()
	b.within(patience/4, what, holds)
}

func (b *box) within(limit time.Duration, what string, holds func() bool) {
	b.Helper()
	for deadline := time.Now().Add(limit); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("gave up waiting until %s", what)
		}
	}
}

func (b *box) awaitText(name, part string) {
	b.Helper()
	b.eventually(fmt.Sprintf("%s has %q", name, part), func() bool {
		text, err := os.ReadFile(b.path(name))
		return err == nil && strings.Contains(string(text), part)
	})
}

// state returns the name of a file in the state directory.
func (b *box) state(name string) string {
	b.Helper()
	return filepath.Join(".local/state/rulesfs", b.ls(".local/state/rulesfs"), name)
}

func (b *box) log() string { return b.read(b.state("daemon.log")) }

// pid returns the process that holds a role, daemon or watchdog, for this box. It is 0 for none.
func (b *box) pid(role string) int {
	b.Helper()
	file, err := os.Open(b.path(b.state(role + ".lock")))
	b.must(err)
	defer file.Close()
	lock := unix.Flock_t{Type: unix.F_WRLCK}
	b.must(unix.FcntlFlock(file.Fd(), unix.F_GETLK, &lock))
	return int(lock.Pid)
}

// signal returns the process that it signalled, for a later signal that must not depend on the lock.
func (b *box) signal(role string, signal syscall.Signal) *os.Process {
	b.Helper()
	pid := b.pid(role)
	if pid <= 0 { // which would mean a whole process group
		b.Fatalf("there is no %s", role)
	}
	process, err := os.FindProcess(pid)
	b.must(err)
	b.must(process.Signal(signal))
	if signal == syscall.SIGSTOP {
		b.eventually("it has stopped", func() bool {
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
			return strings.Contains(string(status), "stopped")
		})
	}
	return process
}

type status struct {
	Used  int
	Rules []struct{ Name, Scope, Tier, State string }
}

func (b *box) status(flags string) (s status) {
	b.Helper()
	b.must(json.Unmarshal([]byte(b.sh("rulesfs status --json "+flags)), &s))
	return s
}

// alongside calls check over and over until stop, which fails the test if any call did.
func (b *box) alongside(check func() error) (stop func()) {
	ctx, cancel := context.WithCancel(b.Context())
	failure := make(chan error, 1)
	go func() {
		err := check()
		for err == nil && ctx.Err() == nil {
			err = check()
		}
		failure <- err
	}()
	return func() {
		b.Helper()
		cancel()
		b.must(<-failure)
	}
}
