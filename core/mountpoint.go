package core

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"rulesfs/core/disk"
	"rulesfs/core/mounts"
	"rulesfs/core/store"
)

// Mountpoint returns where the rules are recorded to be mounted, or to have last been, or "" if they never were.
func (rs *Rules) Mountpoint() string {
	if served := rs.served.Load(); served != nil {
		return *served
	}
	return rs.state.Mountpoint()
}

// Serving returns this user's mount of the rules. It goes by the mount table, since their
// own record is missing or old if the state directory was deleted or cannot be written.
func (rs *Rules) Serving() (mounts.Mount, bool) { return mounts.Of(rs.dir, rs.Mountpoint()) }

// CurrentMountpoint returns where the rules are mounted now, or else their Mountpoint.
func (rs *Rules) CurrentMountpoint() string {
	m, _ := rs.Serving()
	return cmp.Or(m.Dir, rs.Mountpoint())
}

// OtherRulesAt returns another rules directory that was last mounted at dir, or "".
func (rs *Rules) OtherRulesAt(dir string) string {
	if rival, found := rs.state.Sibling("mountpoint", dir); found {
		return rival.Owner()
	}
	return ""
}

// SetMountpoint records where the rules are mounted: a path with no symlinks. A process that watches is taken
// to serve that mount. It never again follows a link into it, and records it whenever the disk allows.
func (rs *Rules) SetMountpoint(dir string) error {
	if !rs.options.Watch {
		return rs.state.SetMountpoint(dir)
	}
	disk.Avoid(dir)
	rs.served.Store(&dir)
	if err := rs.state.SetMountpoint(dir); err != nil {
		rs.options.Log.Printf("cannot record the mountpoint yet: %v", err)
	}
	return nil
}

// ReclaimMountpoint writes again what commands need of a state directory that was deleted, or could not be written.
// Without the record, no command would find the copy once the mount is gone.
func (rs *Rules) ReclaimMountpoint(dir string) {
	if rs.state.Mountpoint() == "" && rs.OtherRulesAt(dir) == "" {
		_ = errors.Join(rs.state.SetMountpoint(dir), rs.state.Claim(rs.dir))
	}
}

// outsideMount guards every scope against links that lead into the mount.
func (rs *Rules) outsideMount(target string) error {
	if mountpoint := rs.Mountpoint(); mountpoint != "" && disk.Within(mountpoint, target) || IsHereCopy(target) {
		return disk.ErrOwnMount
	}
	return nil
}

// ChooseMountpoint resolves what the user typed. For "" it gives the CurrentMountpoint, or else the default.
func (rs *Rules) ChooseMountpoint(typed string) (string, error) {
	if typed == "" {
		if dir := rs.CurrentMountpoint(); dir != "" {
			return dir, nil
		}
	}
	dir, err := disk.Expand(cmp.Or(typed, disk.DefaultMountpoint))
	return mounts.Resolve(dir), err
}

// SettleMountpoint fixes the place that links and services will point to, whether or not the rules are mounted yet.
func (rs *Rules) SettleMountpoint(typed string) (dir string, mounted bool, err error) {
	if dir, err = rs.ChooseMountpoint(typed); err != nil {
		return "", false, err
	}
	if err := errors.Join(mounts.ClearDead(dir), mounts.ClearDead(rs.CurrentMountpoint())); err != nil {
		return "", false, err
	}
	m, mounted := mounts.At(dir)
	switch other, shown := rs.OtherRulesAt(dir), disk.Display(dir); {
	case mounted && !m.Serves(rs.dir):
		return "", false, fmt.Errorf("the mount at %s serves other rules, %s; name them with --rules",
			shown, disk.Display(m.RulesDir))
	case mounts.HealthOf(dir) == mounts.Silent:
		return "", false, fmt.Errorf("the mount at %s does not answer; see `rulesfs doctor`", shown)
	case mounted:
		return dir, true, nil
	case other != "":
		return "", false, fmt.Errorf("%s is the mountpoint of other rules, %s, which agents may be reading; "+
			"name another, or mount these rules there first", shown, disk.Display(other))
	}
	if m, elsewhere := rs.Serving(); elsewhere {
		return "", false, fmt.Errorf("these rules are mounted at %s, not at %s", disk.Display(m.Dir), disk.Display(dir))
	}
	former, err := rs.ClaimMountpoint(dir)
	if err == nil {
		err = rs.writeCopy(dir)
	}
	if err == nil {
		err = rs.ForwardCopy(former, dir)
	}
	return dir, false, err
}

// ClaimMountpoint makes dir, on which nothing is mounted, the mountpoint. It returns the former one, or "".
func (rs *Rules) ClaimMountpoint(dir string) (former string, err error) {
	if why := rs.whyNotMountOn(dir); why != "" {
		return "", fmt.Errorf("%s cannot be the mountpoint: %s; choose another directory", disk.Display(dir), why)
	}
	if err := rs.Prepare(); err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", fmt.Errorf("cannot make the mountpoint (%w); choose another directory", err)
	}
	former = rs.Mountpoint()
	if err := checkEmpty(dir, dir == former); err != nil {
		return "", err
	}
	return former, rs.SetMountpoint(dir)
}

func (rs *Rules) whyNotMountOn(dir string) string {
	if mounts.Inside(dir) {
		return "it is inside a rulesfs mount"
	}
	for what, own := range map[string]string{"rules": rs.dir, "state": string(rs.state)} {
		ifLink := disk.ResolveFolders(own)
		for _, own := range []string{disk.Resolve(own), ifLink} {
			if disk.Within(dir, own) || disk.Within(own, dir) {
				return fmt.Sprintf("it overlaps the %s directory %s", what, disk.Display(own))
			}
		}
	}
	home, _ := disk.DSHHome()
	children, _ := os.ReadDir(home)
	linksToDir := func(child fs.DirEntry) bool {
		return child.Type()&fs.ModeSymlink != 0 && mounts.Resolve(filepath.Join(home, child.Name())) == dir
	}
	if filepath.Dir(dir) == disk.Resolve(home) || slices.ContainsFunc(children, linksToDir) {
		return "DSH crashes at start on a dead mount that is directly in " + disk.Display(home) + ", or linked from there"
	}
	return ""
}

// checkEmpty refuses to cover the user's files, and clears what a crash left of ours.
func checkEmpty(dir string, claimed bool) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		switch name := entry.Name(); {
		case disk.IsTemp(name):
			_ = os.Remove(filepath.Join(dir, name))
		case isHereLink(dir, name):
		case name != mounts.Rendered || !claimed && !IsCopy(filepath.Join(dir, name)):
			return fmt.Errorf("%s holds files of yours, such as %s, which a mount would hide; "+
				"move them, or choose another directory", disk.Display(dir), disk.Display(name))
		}
	}
	return err
}

// UnmountDead clears a mount whose daemon has died, and refreshes the copy that then shows. It leaves any other alone.
func (rs *Rules) UnmountDead(typed string) error {
	dir, err := rs.ChooseMountpoint(typed)
	if err != nil {
		return err
	}
	return rs.change(func(*store.Step) error { return mounts.ClearDead(dir) })
}

// ReadMounted returns a file of the mount, if that is up and answers in time.
func (rs *Rules) ReadMounted(path string) (string, error) {
	m, mounted := rs.Serving()
	if !mounted {
		return "", fs.ErrNotExist
	}
	const usualSize = 64 << 10
	path = filepath.Join(m.Dir, path)
	return disk.Timed(mounts.Timeout, func() (string, error) { return disk.ReadAll(path, usualSize) })
}

// MountIsOld reports whether an earlier release serves the mount.
func (rs *Rules) MountIsOld() bool {
	_, err := rs.ReadMounted(EntriesFile)
	return errors.Is(err, syscall.ENOENT)
}

// MountDiverges reports whether the mount serves another prompt than this process would render.
func (rs *Rules) MountDiverges() bool {
	served, err := rs.ReadMounted(mounts.Rendered)
	return err == nil && rs.promptDiffers(served)
}

// A MountState says what a reader of the mountpoint gets.
type MountState struct {
	Dir      string
	Health   mounts.Health
	Copy     string // the plain rendered.md, if no mount covers it
	Diverges bool   // see MountDiverges
	Log      string // the daemon's, if there is one
}

// MountState looks at the mountpoint. A mount that does not answer delays it, and cannot hang it.
func (rs *Rules) MountState() MountState {
	state := MountState{Dir: rs.CurrentMountpoint()}
	state.Health = mounts.HealthOf(state.Dir)
	state.Diverges = state.Health == mounts.Live && rs.MountDiverges()
	if path, exposed := rs.ExposedCopy(); exposed && state.Health == mounts.Absent {
		state.Copy = path
	}
	if _, err := os.Stat(rs.LogPath()); err == nil {
		state.Log = rs.LogPath()
	}
	return state
}
