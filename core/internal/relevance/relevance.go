// Package relevance decides which rules are dormant in a workspace: those whose globs match no file there.
package relevance

import (
	"slices"
	"sync/atomic"

	"rulesfs/core/internal/glob"
	"rulesfs/core/internal/probe"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/view"
	"rulesfs/core/message"
)

// A Sieve serves one workspace or session, and does no work twice. The zero Sieve is ready, and safe for concurrent use.
type Sieve struct{ last atomic.Pointer[sifting] }

// A sifting is immutable once it is stored.
type sifting struct {
	layers []view.Layer
	trees  []tree
}

// A tree is a directory, and the globs that are relative to it.
type tree struct {
	root      string
	sets      []*glob.Set
	found     *probe.Result
	unmatched view.Unmatched
}

// Sift sets each layer's Unmatched by the files that are there now. If it could not look at all of them, it says why.
func (s *Sieve) Sift(layers []view.Layer, files *probe.Cache) (doubt *message.Message) {
	trees, fresh := s.treesOf(layers)
	for i := range trees {
		t := &trees[i]
		found := files.Unmatched(t.root, t.sets)
		if found != t.found {
			t.found, t.unmatched, fresh = found, view.NewUnmatched(t.sets, found.Has), true
		}
		if doubt == nil {
			doubt = found.Doubt
		}
	}
	s.finish(layers, trees, fresh)
	return doubt
}

// SiftOnce is Sift that holds to the first answer for each set of globs, which it keeps in a file.
// So files that come and go never change a session's prompt.
func (s *Sieve) SiftOnce(layers []view.Layer, files *probe.Cache, file string) (doubt *message.Message) {
	trees, fresh := s.treesOf(layers)
	if fresh && len(trees) > 0 {
		kept := readVerdicts(file)
		for i := range trees {
			t := &trees[i]
			if why := kept.decide(*t, files); doubt == nil {
				doubt = why
			}
			t.unmatched = view.NewUnmatched(t.sets, func(set *glob.Set) bool { return kept.dormant[keyOf(t.root, set)] })
			t.sets = nil // only a change of the rules asks again
		}
	}
	s.finish(layers, trees, fresh)
	return doubt
}

// Rest lets go of what the Sieve remembers.
func (s *Sieve) Rest() { s.last.Store(nil) }

func (s *Sieve) treesOf(layers []view.Layer) (trees []tree, fresh bool) {
	same := func(a, b view.Layer) bool { return a.Snapshot == b.Snapshot && a.Root == b.Root }
	if last := s.last.Load(); last != nil && slices.EqualFunc(last.layers, layers, same) {
		return slices.Clone(last.trees), false
	}
	for _, l := range layers {
		for _, r := range l.Rules {
			if r.Mode != rule.ByFile || r.Globs == nil {
				continue
			}
			i := indexOf(trees, l.Root)
			if i < 0 {
				i, trees = len(trees), append(trees, tree{root: l.Root})
			}
			trees[i].sets = append(trees[i].sets, r.Globs)
		}
	}
	return trees, true
}

func indexOf(trees []tree, root string) int {
	return slices.IndexFunc(trees, func(t tree) bool { return t.root == root })
}

func (s *Sieve) finish(layers []view.Layer, trees []tree, fresh bool) {
	for i := range layers {
		layers[i].Unmatched = view.NewUnmatched(nil, nil)
		if t := indexOf(trees, layers[i].Root); t >= 0 {
			layers[i].Unmatched = trees[t].unmatched
		}
	}
	if fresh {
		s.last.Store(&sifting{slices.Clone(layers), trees})
	}
}
