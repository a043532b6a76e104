package core

import (
	"sync"

	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/store"
	"rulesfs/core/workspace"
)

//go:fix inline
func (rs *Rules) trust(_ *store.Step, dir string) (Trusted, error) { return rs.Trust(dir) }

// A Sieve turns workspace.Unmatched into its twin in package prompt, and goes once a Layer holds the former.
type Sieve struct{ twins sync.Map }

// Sift is SiftOnce with no file.
func (s *Sieve) Sift(layers []prompt.Layer, files *workspace.Files) *message.Message {
	return s.SiftOnce(layers, files, "")
}

// SiftOnce sets each layer's Unmatched.
func (s *Sieve) SiftOnce(layers []prompt.Layer, files *workspace.Files, verdicts string) *message.Message {
	byRoot, doubt := unmatchedGlobs(layers, files, verdicts)
	for i, l := range layers {
		twin, known := s.twins.Load(byRoot[l.Root])
		if !known {
			var sets []*rule.Globs
			for _, l := range layers {
				sets = append(sets, l.Globs...)
			}
			twin = prompt.NewUnmatched(sets, byRoot[l.Root].Has)
			s.twins.Store(byRoot[l.Root], twin)
		}
		layers[i].Unmatched = twin.(prompt.Unmatched)
	}
	return doubt
}

// Rest lets go of what the Sieve remembers.
func (s *Sieve) Rest() { s.twins.Clear() }
