package core

import (
	"slices"

	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// A Tier is where a rule shows: one of the tiers "p0" to "p3", or Disabled.
type Tier string

// Disabled holds the rules that are kept but not rendered.
const Disabled Tier = "disabled"

// Enabled is no folder of its own. To Rerank and Release, it stands for the one that each rule's header names.
const Enabled Tier = "enabled"

// Tiers lists the tiers, highest first, and then Disabled.
func Tiers() []Tier { return []Tier{"p0", "p1", "p2", "p3", Disabled} }

// ParseTier reads a priority as a header would: 0, p0, high, 最高 and so on.
func ParseTier(word string) (Tier, error) {
	tier, err := rule.ParseTier(word)
	if err != nil {
		return "", message.Invalid(err)
	}
	return Tier(tier.String()), nil
}

func (f Tier) shelf() (rule.Tier, error) {
	i := slices.Index(Tiers(), f)
	if i < 0 {
		return 0, message.Invalid(message.NoSuchFolder.With(f))
	}
	return rule.Tier(i), nil
}

// List returns the sorted names of the rules in a folder, at every depth.
func (sc *Scope) List(folder Tier) []string { return Folder{sc, folder, "."}.List() }
