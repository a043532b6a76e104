package rule

import (
	"slices"
	"strings"
	"unicode"

	"rulesfs/core/message"
)

const maxUses, maxUseWords = 64, 4

// Uses are the technologies that a rule is for. They are immutable, and the nil Uses ask for nothing.
type Uses struct {
	names []string
	needs [][]string

	// Plain says that the rule is called by the name alone, as flask.md is.
	Plain bool
}

var (
	orWords  = strings.NewReplacer(" or ", ",", "|", ",", "或", ",", " and ", " + ", "和", " + ")
	symbols  = strings.NewReplacer("c++", "cpp", "c#", "csharp", "f#", "fsharp", ".net", " dotnet", "＋", "+")
	notWord  = func(r rune) bool { return !isWordRune(r) }
	notASCII = func(r rune) bool { return r > unicode.MaxASCII }
)

// NewUses reads the values of a header. It returns nil if they name nothing.
func NewUses(values ...string) (*Uses, error) {
	u := &Uses{names: SplitGlobs(orWords.Replace(strings.Join(values, ",")))}
	if len(u.names) > maxUses {
		return nil, message.TooManyUses.With(maxUses)
	}
	for _, name := range u.names {
		var keys []string
		for part := range strings.SplitSeq(symbols.Replace(Fold(name)), "+") {
			words := Words(part)
			for len(words) > 1 && strings.Trim(words[len(words)-1], "vx0123456789") == "" {
				words = words[:len(words)-1] // a version
			}
			key, isProse := Key(words...), len(strings.Fields(part)) > maxUseWords || strings.Contains(part, "!")
			if key == "" || isProse || strings.ContainsFunc(key, notASCII) || HasWord("all any none everything true", key) {
				return nil, message.NoSuchUse.With(Clip(name, maxQuoted))
			}
			keys = append(keys, key)
		}
		u.needs = append(append(u.needs, keys), listed(name)...)
	}
	if len(u.needs) == 0 {
		return nil, nil
	}
	return u, nil
}

// listed reads `flask django` as a list whose comma was forgotten, and `React Native` as one name.
func listed(name string) (needs [][]string) {
	for word := range strings.FieldsSeq(name) {
		key := Key(Words(word)...)
		if TechnologyOf(key).Title == "" || TechnologyOf(Key(Words(name)...)).Title != "" {
			return nil
		}
		needs = append(needs, []string{key})
	}
	return needs
}

// Words returns the words of a name, in lower case.
func Words(name string) []string {
	if name = Fold(name); strings.ContainsAny(name, "+#.＋") {
		name = symbols.Replace(name)
	}
	return strings.FieldsFunc(name, notWord)
}

// Key returns what all ways to write a name have in common: Next.js, nextjs, next and Next 15 have one.
func Key(words ...string) string {
	key := bareName(strings.Join(words, ""))
	return TechnologyOf(key).Key
}

// bareName drops a version, and then what only says that it is for the web.
// The digits of d3, auth0 and web3 are no version.
func bareName(name string) string {
	const shortest = 3
	if bare := strings.TrimRight(name, "0123456789"); len(bare) >= shortest && name != "auth0" && name != "web3" {
		name = bare
	}
	for _, ending := range []string{"js", "css"} {
		if bare := strings.TrimSuffix(name, ending); len(bare) >= shortest {
			name = bare
		}
	}
	return name
}

// Names returns them as they were written. Do not change the slice.
func (u *Uses) Names() []string {
	if u == nil {
		return nil
	}
	return u.names
}

func (u *Uses) String() string { return strings.Join(u.Names(), ", ") }

// Needs returns lists of keys. The rule is for a place that uses all of any one list.
func (u *Uses) Needs() [][]string { return u.needs }

// Mentions reports whether any list has a key that passes a test.
func (u *Uses) Mentions(test func(key string) bool) bool {
	return slices.ContainsFunc(u.needs, func(keys []string) bool { return slices.ContainsFunc(keys, test) })
}

func (r *Rule) readUses(h header) {
	f := h.get("uses")
	if f.key == "" {
		return
	}
	f = h.asTexts(f)
	uses, err := NewUses(f.values...)
	if f.garbled {
		uses, err = nil, message.GlobsNotText
	}
	if r.Uses = uses; err != nil {
		r.warn(message.BadUses.With(err))
	} else if uses != nil {
		name, _, _ := strings.Cut(strings.TrimLeft(r.Name.Base(), "0123456789"), ".")
		key := Key(Words(name)...)
		uses.Plain = uses.Mentions(func(other string) bool { return other == key })
	}
}

// WithUses returns a rule file's bytes with these names in place of any that it had.
func WithUses(raw string, names []string) (string, error) {
	uses, err := NewUses(names...)
	if err != nil {
		return "", message.Invalid(err)
	}
	e := newEdit(raw, Parse("", raw))
	e.set("uses", List(uses.Names()))
	e.want.Uses = uses
	return e.result()
}
