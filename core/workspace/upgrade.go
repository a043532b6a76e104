package workspace

import (
	"os"
	"time"
)

// Earlier releases knew a project or a workspace by its path alone. Such a one gets a record that has only that,
// and is tied to the repository there when that is first met.

// upgradedFile is written once all have a record, and so tells when that was.
const upgradedFile = OwnersFolder + "/upgraded"

// IsUpgraded is false for the state of such a release, until Upgrade.
func (o *Owners) IsUpgraded() bool { return o.State.Has(upgradedFile) || !o.State.Has("format") }

// Upgraded returns when that was. Nothing that came to be later is what such a release was trusting.
func (o *Owners) Upgraded() time.Time {
	if info, err := os.Stat(o.State.Path(upgradedFile)); err == nil {
		return info.ModTime()
	}
	return time.Now().Add(time.Hour)
}

// Upgrade gives each its record, meets those that can be reached, and lets the caller do its own part.
func (r *Registry) Upgrade(also func() (saved bool)) {
	r.reread()
	for folder, file := range map[string]string{projectsFolder: "path", Folder: "directory"} {
		for _, name := range r.State.List(folder) {
			key := folder + "/" + name
			if _, listed := r.of(key); !listed && (folder != Folder || r.State.Has(key+"/rules")) {
				_ = r.put(record{key: key, Place: Place{Top: r.State.Read(key + "/" + file)}})
			}
		}
	}
	for _, old := range r.all() {
		r.Around(Workspace{Root: old.Root()})
	}
	if also() && r.unsaved == "" {
		r.State.Hint(upgradedFile, "")
	}
}
