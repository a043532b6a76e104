package proc_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"testing/synctest"

	"golang.org/x/sys/unix"

	"rulesfs/fusefs/internal/proc"
)

var self = proc.Thread(os.Getpid())

// A scene is a file that this process has opened for writing, and those who share it.
type scene struct {
	*testing.T
	proc.Holders
	own  *os.File
	file proc.File
}

func newScene(t *testing.T) *scene {
	t.Parallel()
	s := &scene{T: t}
	var err error
	var st unix.Stat_t
	s.own, err = os.Create(filepath.Join(t.TempDir(), "rule.md"))
	s.must(err)
	t.Cleanup(func() { _ = s.own.Close() })
	s.must(unix.Stat(s.own.Name(), &st))
	s.file = proc.File{Device: st.Dev, Inode: st.Ino}
	s.Opened(proc.Process(self))
	return s
}

func (s *scene) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// child starts a process that has the file. Its end is by a signal or, with 0, of its own accord, and leaves it not yet waited for.
func (s *scene) child() (id proc.Thread, end func(syscall.Signal)) {
	cmd := exec.Command("cat")
	cmd.Stdout = s.own
	input, err := cmd.StdinPipe()
	s.must(err)
	s.must(cmd.Start())
	s.Cleanup(func() {
		_ = input.Close()
		_ = cmd.Wait()
	})
	return proc.Thread(cmd.Process.Pid), func(signal syscall.Signal) {
		if signal == 0 {
			s.must(input.Close())
		}
		s.must(cmd.Process.Signal(signal))
		s.must(unix.Waitid(unix.P_PID, cmd.Process.Pid, &unix.Siginfo{}, unix.WEXITED|unix.WNOWAIT, nil))
	}
}

// expect closes under a fake clock, so that a busy machine cannot make the verdict Unsure.
func (s *scene) expect(closer proc.Thread, want proc.Verdict) {
	s.Helper()
	var got proc.Verdict
	synctest.Test(s.T, func(*testing.T) { got = s.Closed(closer, s.file) })
	if got != want {
		s.Fatalf("the verdict is %d, want %d", got, want)
	}
}

// This is `{ a; b; } > F`.
func TestAFileIsHeldUntilItsOpenerClosesIt(t *testing.T) {
	s := newScene(t)
	child, end := s.child()
	s.Wrote(child)
	end(0)
	s.expect(child, proc.Held)
	s.must(s.own.Close())
	s.expect(self, proc.Free)
}

// This is `a > F &`.
func TestAFileIsHeldByAWriterThatOutlastsItsOpener(t *testing.T) {
	s := newScene(t)
	child, end := s.child()
	s.Wrote(child)
	s.must(s.own.Close())
	s.expect(self, proc.Held)
	end(0)
	s.expect(child, proc.Free)
}

func TestAReaderHoldsNothing(t *testing.T) {
	s := newScene(t)
	reader, err := os.Open(s.own.Name())
	s.must(err)
	defer reader.Close()
	s.must(s.own.Close())
	s.expect(self, proc.Free)
}

func TestAKilledWriterSpoilsTheSaveWhoeverClosesLast(t *testing.T) {
	s := newScene(t)
	child, end := s.child()
	s.Wrote(child)
	end(syscall.SIGKILL)
	s.expect(child, proc.Killed)
	s.must(s.own.Close())
	s.expect(self, proc.Killed)
}

func TestAProcessThatIsKilledBeforeItWritesSpoilsOnlyASaveThatEndsThere(t *testing.T) {
	s := newScene(t)
	child, end := s.child()
	end(syscall.SIGTERM)
	s.expect(child, proc.Held)
	s.must(s.own.Close())
	s.expect(self, proc.Killed)
	s.Wrote(self)
	s.expect(self, proc.Free)
}

func TestAThreadIsKnownByItsProcess(t *testing.T) {
	s := newScene(t)
	child, _ := s.child()
	if got := child.Status(); got.Process != proc.Process(child) || got.Parent != proc.Process(self) || got.Gone {
		t.Errorf("child %d of %d has the status %+v", child, self, got)
	}
	threads, err := os.ReadDir("/proc/self/task")
	s.must(err)
	var last proc.Thread
	_, err = fmt.Sscan(threads[len(threads)-1].Name(), &last)
	s.must(err)
	if got := last.Status().Process; got != proc.Process(self) {
		t.Errorf("thread %d belongs to %d, not to %d", last, self, got)
	}
	if hidden := proc.Thread(0).Status(); hidden.Gone {
		t.Error("a caller that cannot be seen counts as gone")
	}
}
