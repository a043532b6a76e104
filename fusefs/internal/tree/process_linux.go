package tree

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"rulesfs/core/disk"
)

func (t Thread) read(file string) string {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", t, file))
	return string(text)
}

func (t Thread) status() status {
	text := t.read("status")
	field := func(name string) string {
		_, rest, _ := strings.Cut("\n"+text, "\n"+name+":\t")
		value, _, _ := strings.Cut(rest, "\n")
		return value
	}
	id := func(name string, fallback uint32) Process {
		if n, err := strconv.ParseUint(field(name), 10, 32); err == nil {
			return Process(n)
		}
		return Process(fallback)
	}
	s := status{
		thread: t, process: id("Tgid", uint32(t)), parent: id("PPid", 0), program: field("Name"),
		runnable: strings.HasPrefix(field("State"), "R"), gone: t != 0 && field("VmSize") == "",
	}
	// Only now: reading stat waits for a process that is in mid-exec, which may be waiting for this one.
	if s.gone && text != "" {
		if fields := strings.Fields(t.read("stat")); len(fields) > 0 {
			code, _ := strconv.Atoi(fields[len(fields)-1])
			if exit := syscall.WaitStatus(code); exit.Signaled() {
				s.signal = exit.Signal()
			}
		}
	}
	return s
}

// times returns how long the thread has run, and how long it has waited for a processor, or else zeros.
func (t Thread) times() (ran, queued time.Duration) {
	_, _ = fmt.Sscan(t.read("schedstat"), &ran, &queued)
	return ran, queued
}

// In reports whether the thread is one of a process's, at the cost of one call.
func (t Thread) In(p Process) bool { return t != 0 && unix.Tgkill(int(p), int(t), 0) == nil }

// workDir returns the thread's working directory, or "" if that cannot be seen.
func (t Thread) workDir() string {
	link := "/proc/" + strconv.Itoa(int(t)) + "/cwd"
	dir, _ := os.Readlink(link)
	if !strings.HasPrefix(dir, "/") { // it is out of this process's reach
		return ""
	}
	if was, marked := strings.CutSuffix(dir, " (deleted)"); marked { // as when a repository was cloned anew
		var st unix.Statx_t
		if unix.Statx(unix.AT_FDCWD, link, unix.AT_STATX_DONT_SYNC, unix.STATX_NLINK, &st) != nil || st.Nlink == 0 {
			return was
		}
	}
	if t.mountNamespace() != ownMounts() && !isAlsoAt(dir, link) { // as in a container
		return ""
	}
	return dir
}

func (t Thread) mountNamespace() string {
	name, _ := os.Readlink("/proc/" + strconv.Itoa(int(t)) + "/ns/mnt")
	return name
}

var ownMounts = sync.OnceValue(Thread(os.Getpid()).mountNamespace)

// isAlsoAt reports whether this process finds at dir the directory that a link in /proc stands for.
func isAlsoAt(dir, link string) bool {
	same, _ := disk.Timed(time.Second, func() (bool, error) {
		resolved, err := disk.Follow(dir)
		if err != nil {
			return errors.Is(err, disk.ErrOwnMount), nil
		}
		ours, _ := identify(unix.AT_FDCWD, resolved)
		theirs, err := identify(unix.AT_FDCWD, link)
		return ours == theirs && err == nil, nil
	})
	return same
}

// startDir returns the directory that the thread's program was told it started in, or "".
func (t Thread) startDir() string {
	_, rest, _ := strings.Cut("\x00"+t.read("environ"), "\x00PWD=")
	dir, _, _ := strings.Cut(rest, "\x00")
	return dir
}

// mayBeCreating is true unless the thread is known to be in a call that does not create a file.
func (t Thread) mayBeCreating() bool {
	call := t.read("syscall")
	for tries := 0; strings.HasPrefix(call, "running") && tries < 100; tries++ { // it is about to wait for us
		time.Sleep(time.Millisecond)
		call = t.read("syscall")
	}
	var number int
	var dir, path, flags uint64
	if _, err := fmt.Sscan(call, &number, &dir, &path, &flags); err != nil {
		return true
	}
	return number == unix.SYS_OPENAT && flags&unix.O_CREAT != 0 || number == unix.SYS_OPENAT2
}

// writes reports whether the process has the file open for writing.
func (p Process) writes(file FileID) (writes, known bool) {
	dir, err := os.Open(fmt.Sprintf("/proc/%d/fd", p))
	if err != nil {
		return false, false
	}
	defer dir.Close()
	fd := int(dir.Fd())
	descriptors, err := dir.Readdirnames(0)
	for _, descriptor := range descriptors {
		found, err := identify(fd, descriptor)
		if os.IsPermission(err) { // of this one file, or of the whole process?
			if _, err := unix.Readlinkat(fd, descriptor, make([]byte, 1)); os.IsPermission(err) {
				return false, false
			}
		}
		var link unix.Stat_t
		if found == file && unix.Fstatat(fd, descriptor, &link, unix.AT_SYMLINK_NOFOLLOW) == nil &&
			link.Mode&unix.S_IWUSR != 0 {
			return true, true
		}
	}
	return false, err == nil
}

// identify asks no filesystem, since that may be this process's own, or hung.
func identify(dir int, path string) (FileID, error) {
	var st unix.Statx_t
	err := unix.Statx(dir, path, unix.AT_STATX_DONT_SYNC, unix.STATX_INO, &st)
	return FileID{unix.Mkdev(st.Dev_major, st.Dev_minor), st.Ino}, err
}

// DeviceOf returns the device of the filesystem at dir.
func DeviceOf(dir string) uint64 {
	file, _ := identify(unix.AT_FDCWD, dir)
	return file.Device
}
