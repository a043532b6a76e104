package core

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/diff"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// A RuleFile is a rule with its whole text, header and all, as an editor read it.
type RuleFile struct {
	Rule Rule
	Text string
	New  bool // there is no such rule yet

	private bool // its text is from history, which only its owner can read
}

// OpenRule returns a rule's file. A full name that no rule has, such as git.md or p0/git.md, gives a New one.
func (rs *Rules) OpenRule(target Target, name string) (RuleFile, error) {
	found, missing := rs.Find(target, name)
	if missing == nil {
		text, err := found.ReadText()
		return RuleFile{Rule: found, Text: text}, cmp.Or(err, about(found.Name, found.Scope.catalog.MayChange(found.Name)))
	}
	at, valid := rs.address(target, name)
	if !valid || !errors.Is(missing, fs.ErrNotExist) {
		return RuleFile{}, missing
	}
	if _, err := at.Scope.Find(at.Name); err == nil {
		return RuleFile{}, missing // it is in another tier
	}
	if folder := path.Dir(at.Name); folder != "." {
		if err := (Folder{Scope: at.Scope, Name: folder}).Check(); err != nil {
			return RuleFile{}, err // now, and not once the text is written
		}
	}
	return RuleFile{Rule: at, New: true}, nil
}

// ReadText is Read for an editor: a file in UTF-16 comes as UTF-8.
func (r Rule) ReadText() (string, error) {
	raw, err := r.Read()
	return editable(raw), err
}

func editable(raw string) string {
	if text, err := rule.Text(raw); err == nil && !utf8.ValidString(raw) {
		return text
	}
	return raw
}

// SaveFile is TrySave for a caller that cannot keep a text that is refused: that goes to the rule's history.
func (rs *Rules) SaveFile(file RuleFile, text string) (Rule, error) {
	saved, err := rs.TrySave(file, text)
	if !errors.Is(err, message.ChangedWhileEdited) {
		return saved, err
	}
	r := file.Rule
	version, err := rs.writer.History.Keep(r.Scope.catalog.Key, r.Name, text, time.Now(), store.Unsaved, true)
	if err != nil {
		return saved, about(r.Name, message.RefusedTextLost.With(message.ChangedWhileEdited, message.Cause(err)))
	}
	return saved, about(r.Name, message.RefusedTextKept.With(message.ChangedWhileEdited, version))
}

// TrySave replaces a rule's whole text, and returns its address afterwards. A priority in the text moves the rule,
// and a text with none leaves it in its tier. If the rule has been changed or removed since the file was read,
// it stays so, and the error matches message.ChangedWhileEdited.
func (rs *Rules) TrySave(file RuleFile, text string) (saved Rule, err error) {
	if strings.TrimSpace(text) == "" {
		return saved, message.EmptySave.With(disk.Display(file.Rule.Name))
	}
	err = rs.change(func(step *store.Step) error {
		return file.Rule.at(func(_ *save.Saves, at save.Place) error {
			if problem := rule.Parse(at.File(), text).Problem; problem != nil {
				return problem
			}
			if err := cmp.Or(at.In.Open(), at.In.MayChange(at.File())); err != nil {
				return err
			}
			return rs.writer.Change(step, func(tx *store.Tx) error {
				data, err := rs.textToSave(at, file.Text, text)
				if err != nil {
					return err
				}
				saved = file.Rule.Scope.ruleAt(rule.Parse(at.File(), data).Address())
				return tx.Write(at.In.Target(), at.File(), data, disk.NewFile(file.private))
			})
		})
	})
	return saved, err
}

// textToSave returns what to write in place of base, which is "" for a new rule, unless the save must be refused.
func (rs *Rules) textToSave(at save.Place, base, text string) (_ string, err error) {
	current := at.In.Check(at.File())
	switch f := current.File; {
	case f != nil && f.Err != nil:
		err = f.Err
	case f == nil && base == "":
		err = rs.saves.Admit(at, save.Place{})
	case f == nil || !sameLines(f.Data, base) && !sameLines(f.Data, text):
		err = message.ChangedWhileEdited
	default:
		err = disk.Writable(f.Real)
	}
	switch {
	case err != nil || rule.Parse("", text).HasPriority:
		return text, err
	case current.Rule != nil:
		return rule.WithTier(text, current.Rule.Tier)
	}
	return rule.WithTier(text, at.Tier)
}

// sameLines overlooks line ends and byte order marks, which a web form does not hand back.
func sameLines(a, b string) bool {
	a, _ = rule.Text(a)
	b, _ = rule.Text(b)
	return a == b
}

// TierOf returns the tier that a rule file's header gives it.
func TierOf(text string) Tier { return Tier(rule.Parse("", text).Tier.String()) }

// InTierOf returns a rule file's bytes with the priority that another's have.
func InTierOf(other, text string) (string, error) {
	return rule.WithTier(text, rule.Parse("", other).Tier)
}

// Untiered returns a text that is the same for rule files that differ only in their priority.
func Untiered(text string) string {
	if raised, err := rule.WithTier(text, rule.Highest); err == nil {
		return raised
	}
	return text
}

// Difference returns the lines that differ, after - or +, with some of those round them, and … for the rest.
func Difference(before, after string) (lines []string) {
	ended := func(text string) []byte {
		return []byte(strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\n") + "\n")
	}
	_, hunks, _ := strings.Cut(string(diff.Diff("", ended(before), "", ended(after))), "\n@@")
	for line := range strings.Lines(hunks) {
		if line = strings.TrimSuffix(line, "\n"); strings.HasPrefix(line, "@@") {
			line = "…"
		}
		lines = append(lines, line)
	}
	return lines[min(1, len(lines)):] // less the rest of the first hunk's heading
}
