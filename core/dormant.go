package core

import (
	"slices"
	"sync/atomic"

	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/workspace"
)

// This file decides which rules are dormant in a workspace: those whose globs match no file there.

// A Sieve serves one workspace or session, and does no work twice. The zero Sieve is ready, and safe for concurrent use.
type Sieve struct{ last atomic.Pointer[sifting] }

// A sifting is immutable once it is stored.
type sifting struct {
	layers []prompt.Layer
	trees  []globsInDir
}

// A globsInDir is a directory, and the globs that are relative to it.
type globsInDir struct {
	root      string
	sets      []*rule.Globs
	found     *workspace.Matches
	unmatched prompt.Unmatched
}

// Sift sets each layer's Unmatched by the files that are there now. If it could not look at all of them, it says why.
func (s *Sieve) Sift(layers []prompt.Layer, files *workspace.Files) (doubt *message.Message) {
	trees, fresh := s.treesOf(layers)
	for i := range trees {
		t := &trees[i]
		found := files.Unmatched(t.root, t.sets)
		if found != t.found {
			t.found, t.unmatched, fresh = found, prompt.NewUnmatched(t.sets, found.Has), true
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
func (s *Sieve) SiftOnce(layers []prompt.Layer, files *workspace.Files, file string) (doubt *message.Message) {
	trees, fresh := s.treesOf(layers)
	if fresh && len(trees) > 0 {
		kept := readVerdicts(file)
		for i := range trees {
			t := &trees[i]
			if why := kept.decide(*t, files); doubt == nil {
				doubt = why
			}
			t.unmatched = prompt.NewUnmatched(t.sets, func(set *rule.Globs) bool { return kept.dormant[globsKey(t.root, set)] })
			t.sets = nil // only a change of the rules asks again
		}
	}
	s.finish(layers, trees, fresh)
	return doubt
}

// Rest lets go of what the Sieve remembers.
func (s *Sieve) Rest() { s.last.Store(nil) }

func (s *Sieve) treesOf(layers []prompt.Layer) (trees []globsInDir, fresh bool) {
	same := func(a, b prompt.Layer) bool { return a.Snapshot == b.Snapshot && a.Root == b.Root }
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
				i, trees = len(trees), append(trees, globsInDir{root: l.Root})
			}
			trees[i].sets = append(trees[i].sets, r.Globs)
		}
	}
	return trees, true
}

func indexOf(trees []globsInDir, root string) int {
	return slices.IndexFunc(trees, func(t globsInDir) bool { return t.root == root })
}

func (s *Sieve) finish(layers []prompt.Layer, trees []globsInDir, fresh bool) {
	for i := range layers {
		layers[i].Unmatched = prompt.NewUnmatched(nil, nil)
		if t := indexOf(trees, layers[i].Root); t >= 0 {
			layers[i].Unmatched = trees[t].unmatched
		}
	}
	if fresh {
		s.last.Store(&sifting{slices.Clone(layers), trees})
	}
}
