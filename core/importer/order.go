package importer

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"rulesfs/core/message"
	"rulesfs/core/rule"
)

const (
	// A scale that ends here counts places, as the tiers do, so 1 is first. A longer one counts weight.
	longestRanking = 10
	maxStem        = 200 // leaves room in a file's name for a prefix, a suffix and an ending
)

// A rank orders the sources that share a tier. Lower comes first.
type rank struct {
	nested bool
	need   int     // 0 for a main file, 1 for a rule that always applies, 2 for the rest
	number float64 // the source's own priority
}

func (a rank) compare(b rank) int {
	if a.nested != b.nested {
		if a.nested {
			return 1
		}
		return -1
	}
	return cmp.Or(a.need-b.need, cmp.Compare(a.number, b.number))
}

// offScale reports whether the source's priority is a number that names no tier.
func (src *source) offScale() bool {
	return src.hasNumber && (src.number > float64(rule.Lowest) || src.number != math.Trunc(src.number))
}

// weigh gives each source its tier and rank. Which rules matter more decides the order only if the
// budget is tight, so that a small import keeps its names.
func weigh(sources []*source, options Options, tight bool) {
	ownScale, highest := false, 0.0
	for _, src := range sources {
		if src.parsed.HasPriority {
			src.number, src.hasNumber = rule.PriorityNumber(src.raw)
			ownScale, highest = ownScale || src.offScale(), max(highest, src.number)
		}
	}
	rootTier, hasRoot := rule.Lowest, false
	for _, src := range sources {
		src.tier, src.rank = rule.Lowest, rank{nested: src.under != "", need: 2}
		weighs := src.hasNumber && highest > longestRanking
		switch {
		case options.Tier != nil:
			src.tier = *options.Tier
		case options.Link, src.parsed.HasPriority && !weighs:
			src.tier = src.parsed.Tier
		case options.Split:
			src.tier = rule.Default
		}
		switch {
		case weighs:
			src.rank.number = -src.number
			src.remarks = append(src.remarks, fmt.Sprintf("its priority was %v, on a scale where higher wins", src.number))
		case src.hasNumber && ownScale:
			src.rank.number = src.number
			src.remarks = append(src.remarks, fmt.Sprintf("its priority was %v, on a scale where lower wins", src.number))
		case ownScale:
			src.rank.number = math.Inf(1)
		}
		switch {
		case src.rank.nested:
		case src.site.is(mainFile):
			if rootTier, hasRoot = min(rootTier, src.tier), true; tight || ownScale {
				src.rank.need = 0
			}
		case tight && src.alwaysApplies():
			src.rank.need = 1
		}
	}
	for _, src := range sources {
		if hasRoot && src.rank.nested && src.site.is(mainFile) {
			src.tier = max(src.tier, rootTier)
		}
	}
	slices.SortStableFunc(sources, func(a, b *source) int { return a.rank.compare(b.rank) })
}

// alwaysApplies takes a tool's word for it. In a collection, globs that match everything are boilerplate.
func (src *source) alwaysApplies() bool {
	return src.parsed.MarkedAlways || src.site.place != nil && src.parsed.Mode == rule.Always
}

// ownName returns the name that a source's rule has unless another has it, or its rank asks for a prefix.
func (src *source) ownName(options Options) (rule.Name, error) {
	base, folders := Name(src.path), []string{options.Into}
	if options.Tree {
		for element := range strings.SplitSeq(path.Join(src.under, src.folder), "/") {
			if element = strings.TrimLeft(element, "."); rule.IsFile(element) {
				element = strings.ReplaceAll(element, ".", "-")
			}
			folders = append(folders, element)
		}
	} else if src.under != "" {
		base = strings.ReplaceAll(src.under, "/", "-") + "-" + base
	}
	folder, ending := path.Join(folders...), path.Ext(base)
	stem := rule.Clip(strings.TrimSuffix(base, ending), maxStem)
	if folder != "" && rule.Name(base).IsDocument() { // which is no rule in a folder
		stem = strings.ReplaceAll(stem, ".", "-") + "-rule"
	}
	if folder != "" && !rule.IsFolder(folder) {
		return "", message.Invalid(fmt.Errorf("it would lie more than %d folders deep; import its folder by itself, or leave out --tree and --into", rule.MaxDepth))
	}
	return rule.ParseName(path.Join(folder, stem+ending))
}

// rename changes the rule in place, since other parts may have it as their twin.
func (p *part) rename(name rule.Name) { *p.rule = *rule.Parse(string(name), p.text) }

func (p *part) prefix(prefix string) {
	p.rename(rule.Name(path.Join(p.rule.Name.Folder(), prefix+p.rule.Name.Base())))
}

// arrange renames new parts so that, within each tier and folder, names run in the order of ranks. The parts come in that order.
func arrange(parts []*part) {
	type shelf struct {
		tier   rule.Tier
		folder string
	}
	shelves := map[shelf][][]*part{}
	for _, p := range parts {
		at := shelf{p.rule.Tier, p.rule.Name.Folder()}
		if p.here != nil {
			at = shelf{p.here.Tier, p.here.Name.Folder()}
		}
		classes := shelves[at]
		if len(classes) == 0 || classes[len(classes)-1][0].rank != p.rank {
			classes = append(classes, nil)
		}
		classes[len(classes)-1] = append(classes[len(classes)-1], p)
		shelves[at] = classes
	}
	for _, classes := range shelves {
		number(classes)
		follow(classes)
	}
}

func byName(a, b rule.Name) int {
	return rule.Compare(rule.Parse(a.Base(), ""), rule.Parse(b.Base(), ""))
}

// number puts 1-, 2- and so on before the names of as few of the first classes as will do.
func number(classes [][]*part) {
	numbered := len(classes)
	var next rule.Name // the first name of the classes that need no number
	for i, class := range slices.Backward(classes) {
		order := func(a, b *part) int { return byName(a.rule.Name, b.rule.Name) }
		if next != "" && byName(slices.MaxFunc(class, order).rule.Name, next) >= 0 {
			break
		}
		if next = slices.MinFunc(class, order).rule.Name; i == 0 || byName(next, rule.Name(strconv.Itoa(i+1))) >= 0 {
			numbered = i
		}
	}
	for i, class := range classes[:numbered] {
		for _, p := range class {
			p.prefix(fmt.Sprintf("%0*d-", len(strconv.Itoa(numbered)), i+1))
		}
	}
}

// follow names a new rule after one from an earlier import that it would wrongly precede, since that one keeps its name.
func follow(classes [][]*part) {
	var last rule.Name
	for _, class := range classes {
		before := last
		for _, p := range class {
			switch {
			case p.here != nil && (last == "" || byName(p.here.Name, last) > 0):
				last = p.here.Name
			case p.here == nil && before != "" && byName(p.rule.Name, before) <= 0:
				p.prefix(rule.Clip(strings.TrimSuffix(before.Base(), path.Ext(before.Base())), 30) + "_")
			}
		}
	}
}
