package watch

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

const changes = unix.IN_CREATE | unix.IN_MODIFY | unix.IN_ATTRIB | unix.IN_MOVE | unix.IN_DELETE | unix.IN_MOVE_SELF | unix.IN_DELETE_SELF

// A queue is an instance of inotify. Once it is closed, every call fails.
type queue struct {
	file   *os.File
	conn   syscall.RawConn
	buffer [16 << 10]byte
}

func newQueue() *queue {
	fd, err := unix.InotifyInit1(unix.IN_CLOEXEC | unix.IN_NONBLOCK)
	if err != nil {
		return nil
	}
	q := &queue{file: os.NewFile(uintptr(fd), "inotify")}
	q.conn, _ = q.file.SyscallConn() // it fails only for no file
	return q
}

func (q *queue) close() { _ = q.file.Close() }

func (q *queue) call(f func(fd int) (int, error)) (result int, err error) {
	if closed := q.conn.Control(func(fd uintptr) { result, err = f(int(fd)) }); closed != nil {
		return 0, closed
	}
	return result, err
}

func (q *queue) add(dir string) (id int, err error) {
	return q.call(func(fd int) (int, error) { return unix.InotifyAddWatch(fd, dir, changes) })
}

// remove may find the watch gone: the kernel drops that of a deleted directory by itself.
func (q *queue) remove(id int) {
	_, _ = q.call(func(fd int) (int, error) { return unix.InotifyRmWatch(fd, uint32(id)) })
}

// listen calls ready after events have come, until the queue is closed.
func (q *queue) listen(ready func()) {
	_ = q.conn.Read(func(uintptr) (done bool) {
		ready()
		return false
	})
}

// drain hears the events that are there at the call, so that a flood cannot keep it. It reports whether
// none was dropped. One caller may be in it at a time.
func (q *queue) drain(hear func(event)) (whole bool) {
	whole = true
	left, err := q.call(func(fd int) (int, error) {
		size, err := unix.IoctlGetUint32(fd, unix.TIOCINQ) // FIONREAD
		return int(size), err
	})
	for left > 0 && err == nil {
		var n int
		if n, err = q.call(func(fd int) (int, error) { return unix.Read(fd, q.buffer[:]) }); err == nil {
			left, whole = left-n, decode(q.buffer[:n], hear) && whole
		}
	}
	return whole && err == nil
}

// decode reads records of struct inotify_event: a watch, a mask, a cookie, the length of the padded name, and the name.
func decode(records []byte, hear func(event)) (whole bool) {
	for whole = true; len(records) > 0; {
		field := func(i int) uint32 { return binary.NativeEndian.Uint32(records[4*i:]) }
		id, mask, end := int(int32(field(0))), field(1), unix.SizeofInotifyEvent+int(field(3))
		name := bytes.TrimRight(records[unix.SizeofInotifyEvent:end], "\x00")
		hear(event{id, cmp.Or(string(name), "."), mask&unix.IN_MOVE_SELF != 0})
		records, whole = records[end:], whole && mask&unix.IN_Q_OVERFLOW == 0
	}
	return whole
}
