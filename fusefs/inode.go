//go:build linux || darwin

package fusefs

import (
	"sync"
	"sync/atomic"
)

// firstVersionInode is far above the numbers that go-fuse gives to other nodes.
const firstVersionInode = 1 << 31

var versionsNumbered atomic.Uint64

// inodeNumbers gives each version of a directory's generated files one number. Lookups that run alongside
// each make a node, and the kernel may forget one at any time; cp skips a file whose number changes as it opens it.
type inodeNumbers struct {
	mu     sync.Mutex
	newest map[string]numbered // by name
}

type numbered struct{ digest, inode uint64 }

func (n *inodeNumbers) of(name string, digest uint64) uint64 {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.newest == nil {
		n.newest = map[string]numbered{}
	}
	if last, known := n.newest[name]; !known || last.digest != digest {
		n.newest[name] = numbered{digest, firstVersionInode + versionsNumbered.Add(1)}
	}
	return n.newest[name].inode
}
