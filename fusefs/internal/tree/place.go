//go:build linux || darwin

package tree

import (
	"io"
	"io/fs"
	"time"

	"rulesfs/core"
	"rulesfs/core/store"
)

// A place is where the bytes of an editable name live: in a rule, in a value, or in scratch.
type place interface {
	node
	Read() (string, error)
	Chmod(fs.FileMode) error
	SetModTime(time.Time) error
	Remove(*store.Step) error
	// SetAside is Remove for a file whose text has gone on to another place.
	SetAside(*store.Step) error

	// edit opens the file for writing, and creates it with mode if need be.
	edit(step *store.Step, mode fs.FileMode) (writer, error)
	// replace stores a whole text, and leaves the file open.
	replace(step *store.Step, text []byte, info core.Info) (writer, error)
}

// A writer is a place that is open for writing.
type writer interface {
	io.ReaderAt
	io.WriterAt
	Append([]byte) error
	Size() int64
	Truncate(size int64) error
	CloseDescriptor(core.Closing) error
	Sync() error
	Close() error
}
