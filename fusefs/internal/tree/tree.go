//go:build linux || darwin

// Package tree is the namespace of a mount: what each path is, and what a change to it means. It knows nothing of FUSE.
//
// There are two kinds of file. A generated file (rendered.md, status, an old version) is a text, and never
// changes. An editable file is only a name in a folder, and that name decides its place: a rule, a setting,
// or else scratch, which is where editors' swap, backup and temporary files live. A rename to a place
// of another kind carries the text across. That is all it takes for any editor's way of saving to work.
//
// The tree keeps no copy of anything: each call walks its path anew, and core is always current.
// Paths are relative to the mount, with / between names; the top is ".".
//
// The lock order is Handle.mu, then Tree.mu, which is never held over a call to core.
package tree

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"rulesfs/core"
	"rulesfs/core/store"
)

// Errors that the nodes of a mount give too. The kernel answers ESTALE by looking the name up again.
var (
	ErrFixed    = refusal(syscall.EPERM, "this part of the mount is made by rulesfs; rules go in p0/ to p3/")
	ErrReplaced = refusal(syscall.ESTALE, "the file was replaced")
)

// refusal is an errno with a reason for the log.
func refusal(errno syscall.Errno, reason string) error { return fmt.Errorf("%s (%w)", reason, errno) }

// A Tree is safe for concurrent use.
type Tree struct {
	rules    *core.Rules
	changed  atomic.Int64                        // the modification time of every directory, in nanoseconds
	followed *lru.Cache[*core.Scope, *time.Time] // with the time of the prompt that Follow last reported

	steps           expiring[Process, *store.Step]
	oldPaths        expiring[string, movedRule]
	removedSettings expiring[string, removedSetting] // by path
	refusedRules    expiring[core.Rule, refusedRule] // by scope and name
	emptied         expiring[tierDir, bool]

	mu      sync.Mutex
	handles map[*Handle]string // to their paths
	pinned  map[tierDir]int    // by how many calls
}

// New returns the Tree of a rules directory.
func New(rules *core.Rules) *Tree {
	t := &Tree{rules: rules, handles: map[*Handle]string{}, pinned: map[tierDir]int{}}
	t.followed, _ = lru.New[*core.Scope, *time.Time](maxFollowed)
	t.touch()
	return t
}

func (t *Tree) touch() { t.changed.Store(time.Now().UnixNano()) }

func (t *Tree) lock() (unlock func()) {
	t.mu.Lock()
	return t.mu.Unlock
}

// expiring is a map whose entries last for a while. It is safe for concurrent use.
type expiring[K comparable, V any] struct{ entries sync.Map }

func (e *expiring[K, V]) put(key K, value V, life time.Duration) {
	e.entries.Store(key, &value)
	time.AfterFunc(life, func() { e.entries.CompareAndDelete(key, &value) })
}

func (e *expiring[K, V]) get(key K) (value V, ok bool) {
	if found, ok := e.entries.Load(key); ok {
		return *found.(*V), true
	}
	return value, false
}

func (e *expiring[K, V]) forget(key K) { e.entries.Delete(key) }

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

func (t *Tree) dirEntry(mode fs.FileMode, lasting bool) Entry {
	return Entry{Kind: Directory, Info: core.Info{Mode: mode, ModTime: time.Unix(0, t.changed.Load())}, Lasting: lasting}
}

func (t *Tree) linkEntry(target string) Entry {
	info := core.Info{Size: int64(len(target)), Mode: 0o777, ModTime: time.Unix(0, t.changed.Load())}
	return Entry{Kind: Symlink, Info: info, Text: target}
}

// A Listed is one name in a directory.
type Listed struct {
	Name string
	Kind Kind
}

// listing returns what some sorted paths put directly in a folder that they lie beneath.
func listing(folder string, fileKind Kind, paths ...string) (all []Listed) {
	for _, path := range paths {
		if first, _, deeper := strings.Cut(strings.TrimPrefix(path, folder+"/"), "/"); deeper {
			all = append(all, Listed{first, Directory})
		} else {
			all = append(all, Listed{first, fileKind})
		}
	}
	return slices.Compact(all)
}

// A node is what a path stands for, whether or not anything is there.
type node interface{ stat() (Entry, error) }

func exists(n node) bool {
	_, err := n.stat()
	return err == nil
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
	info := core.Info{Size: int64(len(text)), Mode: mode, ModTime: modTime}
	return fixed{Entry{Kind: Generated, Info: info, Text: text}, err}
}

func (t *Tree) walk(path string) node { return folderOrScratch(t.walkNames(path)) }

// walkNames takes each name that could be a folder's for one. The kernel has looked up
// those on the way, and to do so again would cost the square of the depth.
func (t *Tree) walkNames(path string) node {
	var at node = scopeDir{tree: t, scope: t.rules.Global()}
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
func (t *Tree) Lookup(caller Thread, path string) (Entry, error) {
	n := t.walk(path)
	if r, ok := n.(ruleFile); ok {
		r.saves.AwaitSave(r.place) // so that a tool that checks its own save sees the file as it will stay
	}
	if t.isRecreating(caller, path) {
		return Entry{}, fs.ErrNotExist
	}
	return t.seenBy(caller, path, n).stat()
}

// Stat is Lookup that waits for nothing.
func (t *Tree) Stat(caller Thread, path string) (Entry, error) {
	return t.seenBy(caller, path, t.walk(path)).stat()
}

// seenBy returns what a caller finds at a path, where others may find n.
func (t *Tree) seenBy(caller Thread, path string, n node) node {
	if _, isHere := n.(here); isHere {
		return here{t, caller}
	}
	if moved, ok := t.movedBy(caller, path); ok && !exists(n) {
		return moved
	}
	return n
}

// List returns the names in a directory.
func (t *Tree) List(path string) ([]Listed, error) {
	if in, ok := t.walk(path).(directory); ok {
		return in.list()
	}
	return nil, fs.ErrNotExist
}
