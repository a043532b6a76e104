package core

import "rulesfs/core/store"

// ChangeSetting stores a setting, and returns the value in the form in which it is stored.
func (rs *Rules) ChangeSetting(name, value string) (stored string, err error) {
	if err := CheckSetting(name, value); err != nil {
		return "", MisuseError{err}
	}
	if err := rs.change(func(step *store.Step) error { return rs.Set(step, name, value) }); err != nil {
		return "", err
	}
	stored, _ = rs.Setting(name)
	return stored, nil
}

// Pause pauses or resumes the rules, for every agent.
func (rs *Rules) Pause(paused bool) error {
	return rs.change(func(step *store.Step) error { return rs.SetPaused(step, paused) })
}

// A Setting is a setting with the value in force.
type Setting struct {
	SettingInfo
	Value  string
	Stored bool // else the value is the environment's, or the default
}

// SettingsInForce returns each setting.
func (rs *Rules) SettingsInForce() (all []Setting) {
	for _, info := range Settings() {
		value, stored := rs.Setting(info.Name)
		all = append(all, Setting{info, value, !stored.IsZero()})
	}
	return all
}
