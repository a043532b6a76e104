package probe

import (
	"slices"

	"rulesfs/core/internal/glob"
	"rulesfs/core/message"
)

// A Result says which sets match no file. It is immutable.
type Result struct {
	Doubt *message.Message // why the walk stopped short, or nil

	places map[string]int // in found, by a set's text
	found  []bool
}

var nothingAsked = &Result{}

func inDoubt(cause error) *Result { return &Result{Doubt: message.Of(cause)} }

// Has reports whether it is certain that no file matches. It is false for a set that was not asked about.
func (r *Result) Has(set *glob.Set) bool {
	i, asked := r.places[set.String()]
	return asked && !r.found[i]
}

// A question is a list of sets. Most workspaces ask the same one, and share it, so that an answer is a byte for each set.
type question struct {
	asked  []*glob.Set
	sets   []*glob.Set // each once
	places map[string]int
}

func newQuestion(asked []*glob.Set) *question {
	q := &question{asked: slices.Clone(asked), places: map[string]int{}}
	for _, set := range asked {
		if _, seen := q.places[set.String()]; !seen && set != nil {
			q.places[set.String()], q.sets = len(q.sets), append(q.sets, set)
		}
	}
	return q
}

func hashOf(sets []*glob.Set) (hash uint64) {
	for _, set := range sets {
		if set != nil {
			hash = hash*31 + set.Hash()
		}
	}
	return hash
}

func (q *question) is(sets []*glob.Set) bool {
	return slices.EqualFunc(q.asked, sets, func(a, b *glob.Set) bool { return a == b || a.String() == b.String() })
}

func (q *question) answerFrom(found []bool, err error) *Result {
	if err != nil {
		return inDoubt(err)
	}
	return &Result{places: q.places, found: found}
}
