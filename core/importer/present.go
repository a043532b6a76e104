package importer

import (
	"slices"
	"strings"
	"unicode"

	"rulesfs/core/rule"
)

// present finds the rules that say a thing already.
type present map[saying][]*rule.Rule

type saying struct{ body, appliesTo, trigger string }

func sayingOf(r *rule.Rule) saying {
	if r.MarkedAlways {
		return saying{r.Body, "", r.Trigger.String()}
	}
	return saying{r.Body, r.AppliesTo, r.Trigger.String()}
}

func (p present) add(r *rule.Rule) { p[sayingOf(r)] = append(p[sayingOf(r)], r) }

func (p present) remove(r *rule.Rule) {
	p[sayingOf(r)] = slices.DeleteFunc(p[sayingOf(r)], func(other *rule.Rule) bool { return other == r })
}

// standIn returns a rule that says this, and applies wherever it would. It prefers an enabled one.
func (p present) standIn(s saying) (found *rule.Rule) {
	none := (*rule.Trigger)(nil).String()
	for _, wider := range []saying{s, {s.body, "", s.trigger}, {s.body, s.appliesTo, none}, {s.body, "", none}} {
		for _, r := range p[wider] {
			if found = r; !r.Disabled {
				return r
			}
		}
	}
	return found
}

// inOtherForm finds a text that is here whole when it is to be split, or in sections when it is not.
func (p present) inOtherForm(src *source) (first *rule.Rule) {
	s := sayingOf(src.parts[0].rule)
	bodies := Split(s.body)
	if src.form.split {
		bodies = []string{rule.Parse("", src.raw).Body}
	} else if len(bodies) == 1 {
		return nil
	}
	for _, body := range slices.Backward(bodies) {
		s.body = strings.TrimRightFunc(body, unicode.IsSpace)
		if first = p.standIn(s); first == nil {
			return nil
		}
	}
	return first
}
