package ops

import (
	"cmp"

	"rulesfs/core"
	"rulesfs/core/message"
)

// Create stores a file's bytes as a new rule of this name. A priority in them beats tier, and a tier of "" is p2.
func (r *Rules) Create(target Target, tier core.Folder, name, data string) (core.Rule, error) {
	scope, err := r.scope(target)
	if err != nil {
		return core.Rule{}, err
	}
	if taken, err := scope.Find(name); err == nil {
		return core.Rule{}, message.TakenChooseAnother.With(core.DisplayPath(taken.MountPath()))
	}
	return r.TrySave(File{Rule: core.Rule{Scope: scope, Folder: cmp.Or(tier, defaultTier), Name: name}}, data)
}
