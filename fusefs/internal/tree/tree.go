//go:build linux || darwin

// Package tree is the namespace of a mount: what each path is, and what a change to it means. It knows nothing of FUSE.
//
// There are two kinds of file. A generated file (rendered.md, status, an old version) is a text, and never
// changes. An editable file is only a name in a folder, and that name decides its place: a rule, a one-value
// setting, or else scratch, which is where editors' swap, backup and temporary files live. A rename to a place
// of another kind carries the text across. That is all it takes for any editor's way of saving to work.
//
// The tree keeps no copy of anything: each call walks its path anew, and core is always current.
// Paths are relative to the mount, with / between names; the top is ".".
package tree

import (
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"rulesfs/core"
	"rulesfs/core/store"
	"rulesfs/fusefs/internal/proc"
)

// A Tree is safe for concurrent use.
type Tree struct {
	rules   *core.Rules
	changed atomic.Int64 // the modification time of every directory, in nanoseconds

	bursts    recent[proc.Process, *store.Step]
	ghosts    recent[string, ghost]      // by path
	vacancies recent[string, vacancy]    // by path
	refused   recent[core.Rule, arrival] // by scope and name
	lingering recent[shelf, bool]

	mu       sync.Mutex // never held over a call to core
	handles  map[*Handle]string
	held     map[shelf]int // by how many calls
	followed []*followed   // the top, and then the last to be listed
}

// New returns the Tree of a store.
func New(rules *core.Rules) *Tree {
	t := &Tree{rules: rules, handles: map[*Handle]string{}, held: map[shelf]int{}, followed: []*followed{{scope: rules.Global()}}}
	t.bursts.life, t.ghosts.life, t.vacancies.life, t.refused.life = burstGap, time.Second, time.Second, time.Minute
	t.lingering.life = lingerLife
	t.touch()
	return t
}

func (t *Tree) touch() { t.changed.Store(time.Now().UnixNano()) }

// A Kind is a type of file.
type Kind uint8

// The kinds.
const (
	Editable Kind = iota
	Generated
	Directory
	Symlink
)

// An Entry describes what is at a path.
type Entry struct {
	Kind Kind
	core.Info
	Text    string // of a generated file; of a symlink, its target
	Lasting bool   // its name is always there
	OfRules bool   // a tier, or a folder in one
	Varies  bool   // from caller to caller
}

// A Listed is one name in a directory.
type Listed struct {
	Name string
	Kind Kind
}

func listed(kind Kind, names ...string) []Listed {
	all := make([]Listed, len(names))
	for i, name := range names {
		all[i] = Listed{name, kind}
	}
	return all
}

// A node is what a path stands for, whether or not anything is there.
type node interface {
	stat() (Entry, error)
}

// A directory is a node that has names in it.
type directory interface {
	node
	list() ([]Listed, error)
	child(name string) node
}

// fixed is a node that has been looked up already, and takes no change.
type fixed struct {
	Entry
	err error
}

func (f fixed) stat() (Entry, error) { return f.Entry, f.err }

var absent = fixed{err: fs.ErrNotExist}

func generated(text string, mode fs.FileMode, modTime time.Time, err error) fixed {
	return fixed{Entry{Kind: Generated, Info: core.Info{Size: int64(len(text)), Mode: mode, ModTime: modTime}, Text: text}, err}
}

func (t *Tree) folderEntry(mode fs.FileMode, lasting bool) Entry {
	return Entry{Kind: Directory, Info: core.Info{Mode: mode, ModTime: time.Unix(0, t.changed.Load())}, Lasting: lasting}
}

func (t *Tree) linkEntry(target string) Entry {
	return Entry{Kind: Symlink, Info: core.Info{Size: int64(len(target)), Mode: 0o777, ModTime: time.Unix(0, t.changed.Load())}, Text: target}
}

func (t *Tree) walk(path string) node { return settled(t.trace(path)) }

// settled tells a folder from a scratch name, which may be spelled alike.
func settled(n node) node {
	if s, ok := n.(shelf); ok {
		return s.orScratch()
	}
	return n
}

// trace goes by names alone. The kernel has looked up each folder on the way, and to do so again would cost the square of the depth.
func (t *Tree) trace(path string) node {
	var at node = scopeRoot{t, t.rules.Global()}
	if path == "." {
		return at
	}
	for name := range strings.SplitSeq(path, "/") {
		in, ok := at.(directory)
		if !ok {
			return absent
		}
		at = in.child(name)
	}
	return at
}

// Lookup describes what is at a path, for a caller who is about to use it.
func (t *Tree) Lookup(caller proc.Thread, path string) (Entry, error) {
	n := t.walk(path)
	if r, ok := n.(rulePlace); ok {
		r.Settle()
	}
	if t.vacatedFor(caller, path) {
		return Entry{}, fs.ErrNotExist
	}
	return t.statFor(caller, path, n)
}

// Stat is Lookup that waits for nothing.
func (t *Tree) Stat(caller proc.Thread, path string) (Entry, error) {
	return t.statFor(caller, path, t.walk(path))
}

func (t *Tree) statFor(caller proc.Thread, path string, n node) (Entry, error) {
	if _, isHere := n.(here); isHere {
		n = here{t, caller}
	}
	return t.orGhost(caller, path, n).stat()
}

// List returns the names in a directory.
func (t *Tree) List(path string) ([]Listed, error) {
	if in, ok := t.walk(path).(directory); ok {
		return in.list()
	}
	return nil, fs.ErrNotExist
}

// refusal is an errno with a reason for the log.
func refusal(errno syscall.Errno, reason string) error { return fmt.Errorf("%s (%w)", reason, errno) }

// Errors that the nodes of a mount give too.
var (
	ErrFixed = refusal(syscall.EPERM, "this part of the mount is made by rulesfs; rules go in p0/ to p3/")
	// The kernel answers ESTALE by looking the name up again.
	ErrReplaced = refusal(syscall.ESTALE, "the file was replaced")
)
