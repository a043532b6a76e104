package core

import (
	"cmp"

	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// Create stores a file's bytes as a new rule of this name. A priority in them beats tier, and a tier of "" is p2.
func (rs *Rules) Create(target Target, tier Tier, name, data string) (Rule, error) {
	scope, err := rs.scopeOf(target)
	if err != nil {
		return Rule{}, err
	}
	if taken, err := scope.Find(name); err == nil {
		return Rule{}, message.TakenChooseAnother.With(disk.Display(taken.MountPath()))
	}
	return rs.TrySave(RuleFile{Rule: Rule{Scope: scope, Tier: cmp.Or(tier, defaultTier), Name: name}}, data)
}
