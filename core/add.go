package core

import (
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

// Add stores text as a new rule, in a file that is numbered to follow the others of its tier.
func (sc *Scope) Add(step *Step, tier Folder, text string) (Rule, error) {
	text, err := rule.Text(text)
	switch {
	case err != nil:
		return Rule{}, about("the text", err)
	case strings.TrimSpace(text) == "":
		return Rule{}, fault.Invalid("the text is empty")
	case tier.tier() > rule.Lowest:
		return Rule{}, fault.Invalid("%q is not a tier", tier)
	}
	// Always a header of our own, so that no text can pass for one.
	data := fmt.Sprintf("---\npriority: %d\n---\n%s\n", tier.tier(), strings.TrimRight(text, "\n"))

	defer sc.store.lock()()
	var r Rule
	err = sc.create(step, func(tx *store.Tx) error {
		if sc.store.catchUp(sc); sc.err != nil {
			return sc.err
		}
		r = Rule{sc, tier, fmt.Sprintf("%03d-%s.md", sc.lastNumber()+1, slug(text))}
		if err := r.admit(Rule{}); err != nil {
			return err
		}
		return about(r.Name, tx.Write(sc.storeDir(), r.file(), data, disk.Attr{Mode: 0o644}))
	})
	return r, err
}

// create is change for a file whose name can only be chosen under the lock.
func (sc *Scope) create(step *Step, f func(*store.Tx) error) error {
	if err := sc.makeDir(); err != nil {
		return err
	}
	return sc.store.writer.Change(&step.step, nil, f)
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
