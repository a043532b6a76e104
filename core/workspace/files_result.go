package workspace

import (
	"slices"

	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// A Matches says which sets match no file. It is immutable.
type Matches struct {
	Doubt *message.Message // why the walk stopped short, or nil

	places map[string]int // in found, by a set's text
	found  []bool
}

var nothingAsked = &Matches{}

func inDoubt(cause error) *Matches { return &Matches{Doubt: message.Of(cause)} }

// Has reports whether it is certain that no file matches. It is false for a set that was not asked about.
func (r *Matches) Has(set *rule.Globs) bool {
	i, asked := r.places[set.String()]
	return asked && !r.found[i]
}

// A question is a list of sets. Most workspaces ask the same one, and share it, so that an answer is a byte for each set.
type question struct {
	asked  []*rule.Globs
	sets   []*rule.Globs // each once
	places map[string]int
}

func newQuestion(asked []*rule.Globs) *question {
	q := &question{asked: slices.Clone(asked), places: map[string]int{}}
	for _, set := range asked {
		if _, seen := q.places[set.String()]; !seen && set != nil {
			q.places[set.String()], q.sets = len(q.sets), append(q.sets, set)
		}
	}
	return q
}

func hashOf(sets []*rule.Globs) (hash uint64) {
	for _, set := range sets {
		if set != nil {
			hash = hash*31 + set.Hash()
		}
	}
	return hash
}

func (q *question) is(sets []*rule.Globs) bool {
	return slices.EqualFunc(q.asked, sets, func(a, b *rule.Globs) bool { return a == b || a.String() == b.String() })
}

func (q *question) answerFrom(found []bool, err error) *Matches {
	if err != nil {
		return inDoubt(err)
	}
	return &Matches{places: q.places, found: found}
}
