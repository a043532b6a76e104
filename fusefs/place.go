//go:build linux || darwin

package fusefs

import (
	"io"
	iofs "io/fs"
	"time"

	"rulesfs/core"
)

// A place is where the bytes of an editable name live: in a rule, in a value, or in scratch.
type place interface {
	Stat() (core.Info, error)
	Read() (string, error)
	Chmod(iofs.FileMode) error
	SetModTime(time.Time) error
	Remove(*core.Step) error
	// SetAside is Remove for a file whose text has gone on to another place.
	SetAside(*core.Step) error

	// edit opens the file for writing, and creates it with mode if need be.
	edit(step *core.Step, mode iofs.FileMode) (writer, error)
	// replace stores a whole text, and leaves the file open.
	replace(step *core.Step, text []byte, info core.Info) (writer, error)
}

// A writer is a file that is open for writing. All of the file's writing handles share it.
type writer interface {
	io.ReaderAt
	io.WriterAt
	Size() int64
	Truncate(size int64) error
	Flush() error
	Sync() error
	Close() error
}

// A shelf is the names in a folder that mean something. All other names there are scratch.
type shelf interface {
	names() []string
	placeOf(name string) (place, bool)
}

// A ruleShelf is a tier, or disabled/.
type ruleShelf struct {
	scope  *core.Scope
	folder core.Folder
}

func (s ruleShelf) names() []string { return s.scope.List(s.folder) }

func (s ruleShelf) placeOf(name string) (place, bool) {
	return rulePlace{core.Rule{Scope: s.scope, Folder: s.folder, Name: name}}, core.IsRuleName(name)
}

type rulePlace struct{ core.Rule }

func (p rulePlace) edit(step *core.Step, mode iofs.FileMode) (writer, error) {
	return p.Edit(step, mode)
}

func (p rulePlace) replace(step *core.Step, text []byte, info core.Info) (writer, error) {
	return p.Replace(step, text, info)
}
