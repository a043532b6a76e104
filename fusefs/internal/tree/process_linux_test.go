package tree

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sys/unix"

	"rulesfs/core/save"
)

var self = Thread(os.Getpid())

// A sharedFile is a file that this process has opened for writing, and those who share it.
type sharedFile struct {
	*testing.T
	holders
	own  *os.File
	file FileID
}

func newSharedFile(t *testing.T) *sharedFile {
	t.Parallel()
	s := &sharedFile{T: t}
	var err error
	var st unix.Stat_t
	s.own, err = os.Create(filepath.Join(t.TempDir(), "rule.md"))
	s.must(err)
	t.Cleanup(func() { _ = s.own.Close() })
	s.must(unix.Stat(s.own.Name(), &st))
	s.file = FileID{Device: st.Dev, Inode: st.Ino}
	s.holders = newHolders(Process(self))
	return s
}

func (s *sharedFile) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// child starts a process that has the file. Its end is by a signal or, with 0, of its own accord, and leaves it not yet waited for.
func (s *sharedFile) child() (id Thread, end func(syscall.Signal)) {
	cmd := exec.Command("cat")
	cmd.Stdout = s.own
	input, err := cmd.StdinPipe()
	s.must(err)
	s.must(cmd.Start())
	s.Cleanup(func() {
		_ = input.Close()
		_ = cmd.Wait()
	})
	return Thread(cmd.Process.Pid), func(signal syscall.Signal) {
		if signal == 0 {
			s.must(input.Close())
		}
		s.must(cmd.Process.Signal(signal))
		s.must(unix.Waitid(unix.P_PID, cmd.Process.Pid, &unix.Siginfo{}, unix.WEXITED|unix.WNOWAIT, nil))
	}
}

// expect closes under a fake clock, so that a busy machine cannot make the answer Uncertain.
func (s *sharedFile) expect(closer Thread, want save.Closing) {
	s.Helper()
	var got save.Closing
	synctest.Test(s.T, func(*testing.T) { got = s.closed(closer, s.file) })
	if got != want {
		s.Fatalf("the close is of kind %d, want %d", got, want)
	}
}

// This is `{ a; b; } > F`.
func TestAFileIsHeldUntilItsOpenerClosesIt(t *testing.T) {
	s := newSharedFile(t)
	child, end := s.child()
	s.wrote(child)
	end(0)
	s.expect(child, save.NotLast)
	s.must(s.own.Close())
	s.expect(self, save.Last)
}

// This is `a > F &`.
func TestAFileIsHeldByAWriterThatOutlastsItsOpener(t *testing.T) {
	s := newSharedFile(t)
	child, end := s.child()
	s.wrote(child)
	s.must(s.own.Close())
	s.expect(self, save.NotLast)
	end(0)
	s.expect(child, save.Last)
}

func TestAReaderHoldsNothing(t *testing.T) {
	s := newSharedFile(t)
	reader, err := os.Open(s.own.Name())
	s.must(err)
	defer reader.Close()
	s.must(s.own.Close())
	s.expect(self, save.Last)
}

func TestAKilledWriterSpoilsTheSaveWhoeverClosesLast(t *testing.T) {
	s := newSharedFile(t)
	child, end := s.child()
	s.wrote(child)
	end(syscall.SIGKILL)
	s.expect(child, save.Killed)
	s.must(s.own.Close())
	s.expect(self, save.Killed)
}

func TestAProcessThatIsKilledBeforeItWritesSpoilsOnlyASaveThatEndsThere(t *testing.T) {
	s := newSharedFile(t)
	child, end := s.child()
	end(syscall.SIGTERM)
	s.expect(child, save.NotLast)
	s.must(s.own.Close())
	s.expect(self, save.Killed)
	s.wrote(self)
	s.expect(self, save.Last)
}

func TestAThreadIsKnownByItsProcess(t *testing.T) {
	s := newSharedFile(t)
	child, _ := s.child()
	if got := child.status(); got.process != Process(child) || got.parent != Process(self) || got.gone {
		t.Errorf("child %d of %d has the status %+v", child, self, got)
	}
	threads, err := os.ReadDir("/proc/self/task")
	s.must(err)
	var last Thread
	_, err = fmt.Sscan(threads[len(threads)-1].Name(), &last)
	s.must(err)
	if got := last.status().process; got != Process(self) {
		t.Errorf("thread %d belongs to %d, not to %d", last, self, got)
	}
	if hidden := Thread(0).status(); hidden.gone {
		t.Error("a caller that cannot be seen counts as gone")
	}
}

func TestOnlyAProcessThatWaitsForAProcessorIsDelayed(t *testing.T) {
	t.Parallel()
	var allowed, one unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil {
		t.Fatal(err)
	}
	for cpu := 0; one.Count() == 0; cpu++ {
		if allowed.IsSet(cpu) {
			one.Set(cpu)
		}
	}
	start := func(script string) Thread {
		cmd := exec.CommandContext(t.Context(), "sh", "-c", script)
		if err := cmp.Or(cmd.Start(), unix.SchedSetaffinity(cmd.Process.Pid, &one)); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = cmd.Wait() })
		return Thread(cmd.Process.Pid)
	}
	const spin, span = "while :; do :; done", 300 * time.Millisecond
	asleep, busy := start("kill -STOP $$"), start(spin)
	start(spin)
	start(spin)
	for !strings.Contains(asleep.read("status"), "stopped") {
		time.Sleep(time.Millisecond)
	}
	ofAsleep, ofBusy := asleep.delayMeter(), busy.delayMeter()
	time.Sleep(span)
	if ran, _ := busy.times(); ran == 0 {
		t.Skip("this kernel keeps no scheduler statistics")
	}
	if a, b := ofAsleep(), ofBusy(); a > span/10 || b < span/2 {
		t.Errorf("in %v, one that slept was delayed by %v, and one with a third of a processor by %v", span, a, b)
	}
}
