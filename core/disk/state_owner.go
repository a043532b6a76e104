package disk

import (
	"os"
	"path/filepath"

	"rulesfs/core/message"
)

// StateFor finds the state directory of rulesDir, an absolute path. A symlink and its target share one.
func StateFor(rulesDir string) (State, error) {
	base := os.Getenv("XDG_STATE_HOME")
	if !filepath.IsAbs(base) {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", message.NoPlaceForHistory.With(err)
		}
		base = filepath.Join(home, ".local", "state")
	}
	d := State(filepath.Join(base, "rulesfs", keyOf(rulesDir)))
	if !d.Has("format") {
		d = d.orShared(rulesDir)
	}
	if found := d.Read("format"); found != "" && found != stateFormat {
		return "", message.NewerFormat.With(d, found, stateFormat)
	}
	return d, nil
}

// keyOf leaves the last element unresolved: repointing it switches rule sets, and must not switch state.
func keyOf(rulesDir string) string {
	return Digest(filepath.Join(Resolve(filepath.Dir(rulesDir)), filepath.Base(rulesDir)))
}

// orShared returns the state that the same directory has under another name, if there is one.
func (d State) orShared(rulesDir string) State {
	if shared, found := d.sibling(func(other State) bool { return other.Has("aliases/" + keyOf(rulesDir)) }); found {
		return shared
	}
	target := Resolve(rulesDir)
	leadsToTarget := func(other State) bool {
		owner := other.Owner()
		// Another store's directory may be on a hung filesystem.
		resolved, _ := Through(NewGate(), true, func() string { return Resolve(owner) })
		return owner != "" && resolved == target
	}
	if shared, found := d.sibling(leadsToTarget); found {
		return shared
	}
	return d
}

// Owner returns the rules directory whose state this is, or "" if none has been seen yet.
func (d State) Owner() string { return d.Read("rules-dir") }

// Claim records that the rules directory exists. A symlink that shares its target's state keeps it when it is repointed.
func (d State) Claim(rulesDir string) error {
	if d.Owner() == "" {
		return d.Write("rules-dir", rulesDir)
	}
	if _, notALink := os.Readlink(rulesDir); notALink == nil && keyOf(rulesDir) != filepath.Base(string(d)) {
		return d.Write("aliases/"+keyOf(rulesDir), rulesDir)
	}
	return nil
}

// SetMountpoint records where the rules are mounted, and withdraws the claim of any other rules
// directory, whose commands would otherwise overwrite the copy that lies there.
func (d State) SetMountpoint(path string) error {
	if rival, found := d.Sibling("mountpoint", path); found {
		if err := rival.Remove("mountpoint"); err != nil {
			return err
		}
	}
	return d.Write("mountpoint", path)
}

// Mountpoint returns where the rules were last mounted, or "".
func (d State) Mountpoint() string { return d.Read("mountpoint") }

// Sibling returns the state of another rules directory in which a one-value file has this value.
func (d State) Sibling(name, value string) (State, bool) {
	return d.sibling(func(other State) bool { return other.Read(name) == value })
}

func (d State) sibling(wanted func(State) bool) (State, bool) {
	all := State(filepath.Dir(string(d)))
	for _, entry := range all.List(".") {
		if other := State(all.Path(entry)); other != d && wanted(other) {
			return other, true
		}
	}
	return "", false
}
