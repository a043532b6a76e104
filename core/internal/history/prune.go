package history

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"rulesfs/core/internal/state"
)

const blockSize = 4096

// blocks counts a file as the disk does, so that tiny versions cannot add up to millions of files.
func blocks(size int64) int64 { return max(1, (size+blockSize-1)/blockSize) * blockSize }

// makeRoom drops the versions that were replaced longest ago, but never the newest of a name, until size more bytes fit.
// It goes a tenth further than it must, so that the walk is rare.
func (h *History) makeRoom(size int64) {
	if h.headroom -= size; h.headroom >= 0 {
		return
	}
	spare, total := h.measure()
	total += size
	if total <= h.Limit {
		h.headroom = h.Limit - total
		return
	}
	slices.SortFunc(spare, func(a, b version) int { return cmp.Or(a.replaced.Compare(b.replaced), strings.Compare(a.path, b.path)) })
	h.headroom = h.Limit / 10
	for _, v := range spare {
		if total <= h.Limit-h.headroom {
			break
		}
		if os.Remove(v.path) == nil {
			total -= v.size
		}
	}
}

type version struct {
	path     string
	size     int64
	replaced time.Time
}

// measure returns the versions that may be dropped, and the size of all versions.
func (h *History) measure() (spare []version, total int64) {
	scopes := []string{state.GlobalScope}
	for _, kind := range []string{"projects", "sessions"} {
		for _, name := range h.State.List(kind) {
			scopes = append(scopes, filepath.Join(kind, name))
		}
	}
	for _, scope := range scopes {
		for _, name := range h.Names(scope) {
			versions := h.Versions(scope, name)
			for i, v := range versions {
				path := h.Path(scope, name, v)
				if info, err := os.Lstat(path); err == nil {
					total += blocks(info.Size())
					if i < len(versions)-1 {
						spare = append(spare, version{path, blocks(info.Size()), info.ModTime()})
					}
				}
			}
		}
	}
	return spare, total
}
