package ops

import "rulesfs/core"

// Set stores a setting, and returns the value in the form in which it is stored.
func (r *Rules) Set(name, value string) (stored string, err error) {
	if err := core.CheckSetting(name, value); err != nil {
		return "", MisuseError{err}
	}
	if err := r.change(func(step *core.Step) error { return r.store.Set(step, name, value) }); err != nil {
		return "", err
	}
	stored, _ = r.store.Setting(name)
	return stored, nil
}

// SetPaused pauses or resumes the rules, for every agent.
func (r *Rules) SetPaused(paused bool) error {
	return r.change(func(step *core.Step) error { return r.store.SetPaused(step, paused) })
}

// A Setting is a setting with the value in force.
type Setting struct {
	core.SettingInfo
	Value  string
	Stored bool // else the value is the environment's, or the default
}

// Settings returns each setting.
func (r *Rules) Settings() (all []Setting) {
	for _, info := range core.Settings() {
		value, stored := r.store.Setting(info.Name)
		all = append(all, Setting{info, value, !stored.IsZero()})
	}
	return all
}
