package core

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/store"
)

const maxSlug = 36

// Add stores text as a new rule, in a file that has the next number. No part of the text can pass for a header.
func (sc *Scope) Add(step *Step, tier Folder, text string) (Rule, error) {
	text, err := rule.Text(text)
	if err != nil {
		return Rule{}, about("the text", err)
	}
	return sc.AddFile(step, tier, rule.DefaultHeader+strings.TrimRight(text, "\n")+"\n")
}

// AddFile is Add for the bytes of a rule file, whose header counts. With a tier of "", that also gives the priority.
func (sc *Scope) AddFile(step *Step, tier Folder, data string) (Rule, error) {
	parsed := rule.Parse("", data)
	tier = cmp.Or(tier, Folder(parsed.Tier.String()))
	switch {
	case parsed.Problem != nil:
		return Rule{}, about("the text", parsed.Problem)
	case parsed.Body == "":
		return Rule{}, fault.Invalid("the text is empty")
	case tier.tier() > rule.Lowest:
		return Rule{}, fault.Invalid("%q is not a tier", tier)
	}
	data, err := rule.WithTier(data, tier.tier())
	if err != nil {
		return Rule{}, err
	}
	defer sc.store.lock()()
	var r Rule
	err = sc.create(step, func(tx *store.Tx) error {
		if sc.store.catchUp(sc); sc.err != nil {
			return sc.err
		}
		r = Rule{sc, tier, fmt.Sprintf("%03d-%s.md", sc.lastNumber()+1, slug(parsed.Body))}
		if err := r.admit(Rule{}); err != nil {
			return err
		}
		return about(r.Name, tx.Write(sc.storeDir(), r.file(), data, disk.Attr{Mode: 0o644}))
	})
	if err == nil {
		err = sc.Pin("") // else a pinned session would never get the rule
	}
	return r, err
}

func (sc *Scope) lastNumber() int {
	last := 0
	for file := range sc.parsed {
		digits, _, _ := strings.Cut(file, "-")
		if n, err := strconv.Atoi(digits); err == nil && len(digits) < 8 { // longer ones are dates
			last = max(last, n)
		}
	}
	return last
}

// slug makes the start of a text into a part of a file name that no shell needs quoted.
func slug(text string) string {
	words := strings.FieldsFunc(strings.ToLower(rule.Clip(text, 4*maxSlug)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	if len(words) == 0 {
		return "rule"
	}
	name := rule.Clip(words[0], maxSlug)
	for _, word := range words[1:] {
		if len(name)+1+len(word) > maxSlug {
			break
		}
		name += "-" + word
	}
	return name
}
