package importer

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"rulesfs/core/rule"
)

// A rank orders the sources that share a tier. Lower comes first.
type rank struct {
	group  int
	number float64 // the source's own priority
}

const (
	smallGroup = iota // before a main file that would leave them no room
	mainGroup
	localGroup
	alwaysGroup
	otherGroup
	subfolderGroup
)

func byRank(a, b *source) int {
	return cmp.Or(a.rank.group-b.rank.group, cmp.Compare(a.rank.number, b.rank.number))
}

// offScale reports whether the source's priority is a number that names no tier.
func (src *source) offScale() bool {
	return src.number > float64(rule.Lowest) || src.number != math.Trunc(src.number)
}

// rankSources gives each source its tier and rank, and sorts them. Which rules matter more decides the order
// only if the budget is tight, so that a small import keeps its names.
func (run *run) rankSources() {
	// A scale that ends here counts places, as the tiers do, so 1 is first. A longer one counts weight.
	const lastPlace = 10
	tight, ownScale, higherWins := run.mayNotFit(), false, false
	for _, src := range run.sources {
		if src.parsed.HasPriority {
			src.number, src.hasNumber = rule.PriorityNumber(src.raw)
			ownScale, higherWins = ownScale || src.offScale(), higherWins || src.number > lastPlace
		}
	}
	var rootTiers []rule.Tier
	for _, src := range run.sources {
		src.tier, src.rank.group = rule.Lowest, otherGroup
		isWeight := src.hasNumber && higherWins
		switch {
		case src.stays:
			src.tier = src.parsed.Tier
		case run.Tier != "":
			src.tier = run.tier
		case run.Link, src.parsed.HasPriority && !isWeight:
			src.tier = src.parsed.Tier
		case run.Split:
			src.tier = rule.Default
		}
		switch {
		case isWeight:
			src.rank.number = -src.number
			src.note("its priority was %v, on a scale where higher wins", src.number)
		case src.hasNumber && ownScale:
			src.rank.number = src.number
			src.note("its priority was %v, on a scale where lower wins", src.number)
		case ownScale:
			src.rank.number = math.Inf(1)
		}
		switch {
		case src.under != "":
			src.rank.group = subfolderGroup
		case src.leads || src.place.role == mainFile:
			rootTiers = append(rootTiers, src.tier)
			if tight && !src.leads {
				src.rank.group = localGroup
			} else if tight || ownScale {
				src.rank.group = mainGroup
			}
		// This takes a tool's word for "always". In a collection, globs that match everything are boilerplate.
		case tight && (src.parsed.MarkedAlways || src.place.role != none && src.parsed.Mode == rule.Always):
			src.rank.group = alwaysGroup
		}
	}
	for _, src := range run.sources {
		if len(rootTiers) > 0 && src.under != "" && src.place.role == mainFile {
			src.tier = max(src.tier, slices.Min(rootTiers))
		}
	}
	slices.SortStableFunc(run.sources, byRank)
}

// About what a prompt spends on itself, and on each rule's label.
const frameBytes, labelBytes = 600, 100

// placeOversized keeps a file that would take most of the room from shutting out the small ones of its tier.
// It goes last. A main file that cannot be whole goes only after those that fit in half of the budget.
func (run *run) placeOversized() {
	if run.Summary || run.Split || run.Adopt || !run.mayNotFit() {
		return
	}
	room, half, mainIsCut := run.Budget-frameBytes, run.Budget/2, false
	counted := map[string]bool{} // one text may come in several files
	size := func(src *source) int {
		if src.off != "" || src.parsed.Trigger != nil || src.parsed.Summary || src.onRequest() || counted[src.parsed.Body] {
			return 0
		}
		return len(src.raw) + labelBytes
	}
	for _, src := range run.sources {
		if src.rank.group == mainGroup && size(src) > room {
			mainIsCut = true
		} else if src.rank.group == mainGroup {
			room, counted[src.parsed.Body] = room-size(src), true
		}
	}
	limit, hasSmall := max(room*3/4, run.Budget/4), map[rule.Tier]bool{}
	for _, r := range run.rules {
		hasSmall[r.Address().Tier] = hasSmall[r.Address().Tier] || len(r.Body) <= limit
	}
	for _, src := range run.sources {
		hasSmall[src.tier] = hasSmall[src.tier] || size(src) <= limit
	}
	for _, src := range run.sources {
		if size(src) > limit && src.rank.group != mainGroup && hasSmall[src.tier] && len(src.earlier) == 0 {
			src.oversized = true
			src.note("it would crowd out smaller rules, so it comes last")
		} else if mainIsCut && src.under == "" && size(src) <= half {
			src.rank.group, half = smallGroup, half-size(src)
		}
	}
	slices.SortStableFunc(run.sources, byRank)
}

// mayNotFit reports whether the sources may not all fit beside the rules that are here.
func (run *run) mayNotFit() bool {
	seen, need := map[string]bool{}, frameBytes
	count := func(r *rule.Rule, size int, asSummary bool) {
		if asSummary || r.Summary || size == 0 {
			size = len(r.Title)
		}
		if !seen[r.Body] {
			seen[r.Body], need = true, need+size+labelBytes
		}
	}
	for _, r := range run.rules {
		if !r.Disabled {
			count(r, len(r.Body), false)
		}
	}
	for _, src := range run.sources {
		count(src.parsed, len(src.raw), run.Summary)
	}
	return need > run.Budget
}

// nameInOrder takes parts in rank order, and renames the new ones so that names rank alike in each tier and folder.
func nameInOrder(parts []*part) {
	byFolder := map[string][][]*part{} // each in classes of one rank
	for _, p := range parts {
		r := cmp.Or(p.result.Rule, p.rule)
		folder := path.Join(r.Tier.String(), r.Name.Folder())
		classes := byFolder[folder]
		if len(classes) == 0 || classes[len(classes)-1][0].rank != p.rank {
			classes = append(classes, nil)
		}
		classes[len(classes)-1] = append(classes[len(classes)-1], p)
		byFolder[folder] = classes
	}
	for _, classes := range byFolder {
		number(classes)
		followEarlier(classes)
	}
}

func byName(a, b rule.Name) int { return rule.Name(a.Base()).Compare(rule.Name(b.Base())) }

func (p *part) prefix(prefix string) {
	p.rename(rule.Name(path.Join(p.rule.Name.Folder(), prefix+p.rule.Name.Base())))
}

// number puts 1-, 2- and so on before the names of as few of the first classes as will do.
func number(classes [][]*part) {
	order := func(a, b *part) int { return byName(a.rule.Name, b.rule.Name) }
	numbered := len(classes)
	var next rule.Name // the first name of the classes that need no number
	for i, class := range slices.Backward(classes) {
		if next != "" && byName(slices.MaxFunc(class, order).rule.Name, next) >= 0 {
			break
		}
		next = slices.MinFunc(class, order).rule.Name
		if i == 0 || byName(next, rule.Name(strconv.Itoa(i+1))) >= 0 {
			numbered = i
		}
	}
	for i, class := range classes[:numbered] {
		for _, p := range class {
			p.prefix(fmt.Sprintf("%0*d-", len(strconv.Itoa(numbered)), i+1))
		}
	}
}

// followEarlier names a new rule after one from an earlier import that it would wrongly precede, which keeps its name.
func followEarlier(classes [][]*part) {
	var last rule.Name
	for _, class := range classes {
		before := last
		for _, p := range class {
			switch earlier := p.result.Rule; {
			case earlier != nil && (last == "" || byName(earlier.Name, last) > 0):
				last = earlier.Name
			case earlier == nil && before != "" && byName(p.rule.Name, before) <= 0:
				p.prefix(rule.Clip(strings.TrimSuffix(before.Base(), path.Ext(before.Base())), 30) + "_")
			}
		}
	}
}
