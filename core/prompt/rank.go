package prompt

import (
	"cmp"
	"iter"
	"slices"
	"sort"

	"rulesfs/core/rule"
)

// A Source is the rules of one directory.
type Source struct {
	Key      string // tells it from the others
	Scope    rule.Scope
	Dir      string       // where the model can read them
	Rules    []*rule.Rule // in rule.Compare's order
	Troubled bool         // some of it cannot be read
	Waits    bool         // Dir has text that is not approved, so the model is not sent there
	Orphans  bool         // an earlier clone at its place had rules, which are not in force
	Place    string       // the directory that they are for, if that is not the agent's own workspace
	Here     Here
}

// rank merges any number of sources by tier, then scope, then name. Within a tier and scope, the rules that are
// always on come first, since nothing else would bring them. Of a scope's sources, the last is the narrowest.
// But a rule that is awake only by doubt follows the rest of its tier in every scope.
// It yields one entry over and over, since to copy it would cost more than to fit most rules.
func rank(sources []Source) iter.Seq[*Entry] {
	var all []band
	for i, source := range slices.Backward(sources) {
		all = append(all, bandsOf(source, i)...)
	}
	slices.SortStableFunc(all, func(a, b band) int {
		return cmp.Or(cmp.Compare(a.tier, b.tier), cmp.Compare(max(a.claim, byFile), max(b.claim, byFile)),
			cmp.Compare(a.precedence, b.precedence), cmp.Compare(a.claim, b.claim))
	})
	return func(yield func(*Entry) bool) {
		var e Entry
		for _, b := range all {
			e.Source, e.source = b.source, &sources[b.source]
			for _, r := range b.rules {
				e.rank++
				e.place(r)
				if !yield(&e) {
					return
				}
			}
		}
	}
}

// place makes the entry that of another rule of its source, whose state is yet to be settled.
func (e *Entry) place(r *rule.Rule) {
	place, moved := e.source.Here.Place(r)
	e.Rule, e.Place, e.Tier, e.mode, e.line = r, place, place, e.source.Here.mode(r, moved), none
	if place == rule.Disabled {
		e.Tier = r.Tier
	}
	if r.Summary {
		e.line = summaryAsked
	} else if e.mode == rule.OnRequest {
		e.line = onRequest
	}
}

// inDoubt reports whether the rule is awake only because some files could not be seen.
func (e *Entry) inDoubt() bool {
	return e.mode == rule.ByFile && e.source.Here.Unmatched.Doubts(e.Rule.Globs) &&
		e.Place != rule.Disabled && e.Rule.Trigger == nil
}

// A claim is what a rule has for its place in a tier.
type claim uint8

const (
	always claim = iota
	byFile       // or on request
	byDoubt
)

func (e *Entry) claim() claim {
	switch {
	case e.mode == rule.Always:
		return always
	case e.inDoubt():
		return byDoubt
	}
	return byFile
}

// A band is the rules of one source that only their names tell apart.
type band struct {
	tier       rule.Tier
	precedence int
	claim      claim
	source     int
	rules      []*rule.Rule
}

// bandsOf keeps the source's own order, and so compares no names unless a workspace has moved some between tiers.
func bandsOf(source Source, place int) (bands []band) {
	if len(source.Here.Moved) == 0 && !source.Here.heedsModes() {
		for tier := range rule.Lowest + 1 {
			bands = append(bands, band{tier, precedence(source.Scope, tier), always, place, source.inTier(tier)})
		}
		return bands
	}
	var sorted [rule.Lowest + 1][byDoubt + 1][]*rule.Rule
	e := Entry{source: &source}
	for _, r := range source.Rules {
		e.place(r)
		in := &sorted[e.Tier][e.claim()]
		*in = append(*in, r)
	}
	for tier := range rule.Lowest + 1 {
		for by, rules := range sorted[tier] {
			if len(source.Here.Moved) > 0 {
				slices.SortFunc(rules, rule.CompareNames)
			}
			bands = append(bands, band{tier, precedence(source.Scope, tier), claim(by), place, rules})
		}
	}
	return bands
}

func (s *Source) inTier(tier rule.Tier) []*rule.Rule {
	from := func(t rule.Tier) int {
		return sort.Search(len(s.Rules), func(i int) bool { return s.Rules[i].Tier >= t })
	}
	return s.Rules[from(tier):from(tier+1)]
}

// precedence puts the narrowest scope first, except in P0, where no repository may evict the user's red lines.
func precedence(scope rule.Scope, tier rule.Tier) int {
	if scope == rule.Global && tier == rule.Highest {
		return -int(rule.Session) - 1
	}
	return -int(scope)
}
