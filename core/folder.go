package core

import (
	"slices"

	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/rule"
	"rulesfs/core/message"
)

// A Folder is where a rule shows: one of the tiers "p0" to "p3", or Disabled.
type Folder string

// Disabled holds the rules that are kept but not rendered.
const Disabled Folder = "disabled"

// Enabled is no folder of its own. To Rerank and Release, it stands for the one that each rule's header names.
const Enabled Folder = "enabled"

// Folders lists the tiers, highest first, and then Disabled.
func Folders() []Folder { return []Folder{"p0", "p1", "p2", "p3", Disabled} }

// ParseTier reads a priority as a header would: 0, p0, high, 最高 and so on.
func ParseTier(word string) (Folder, error) {
	tier, err := rule.ParseTier(word)
	if err != nil {
		return "", fault.Invalid(err)
	}
	return Folder(tier.String()), nil
}

func (f Folder) shelf() (rule.Shelf, error) {
	i := slices.Index(Folders(), f)
	if i < 0 {
		return 0, fault.Invalid(message.NoSuchFolder.With(f))
	}
	return rule.Shelf(i), nil
}

// List returns the sorted names of the rules in a folder, at every depth.
func (sc *Scope) List(folder Folder) []string { return Subfolder{sc, folder, "."}.List() }
