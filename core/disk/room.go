package disk

import (
	"os"
	"path/filepath"
	"strings"

	"rulesfs/core/message"
)

// A Room is disk space that is held for a write to come. It takes the space for real, in a file
// with no name, because free-space figures know nothing of quotas. The zero Room holds none.
type Room struct {
	file *os.File
	size int64
}

// Reserve grows the Room to size bytes, on the disk of dir.
func (r *Room) Reserve(dir string, size int64) (err error) {
	if r.file == nil {
		if r.file, err = os.OpenFile(filepath.Join(dir, tempName()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600); err == nil {
			_ = os.Remove(r.file.Name())
		}
	}
	if err == nil && size > r.size {
		if err = write(r.file, strings.Repeat("\x00", int(size-r.size))); err == nil {
			r.size = size
		}
	}
	if err != nil {
		return message.Is(err, message.NoRoomIn.With(message.Cause(err), Tilde(dir)))
	}
	return nil
}

// Free gives the space back.
func (r *Room) Free() {
	if r.file != nil {
		_ = r.file.Close()
		_ = os.Remove(r.file.Name()) // Windows keeps the name of an open file
	}
	*r = Room{}
}
