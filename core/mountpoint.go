package core

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"rulesfs/core/disk"
	"rulesfs/core/mounts"
	"rulesfs/core/store"
)

// ChooseMountpoint resolves what the user typed. If that is "", it gives where the store is or was last mounted, or else the default.
func ChooseMountpoint(rules *Rules, typed string) (string, error) {
	if typed == "" {
		if dir := MountpointOf(rules); dir != "" {
			return dir, nil
		}
	}
	dir, err := disk.Expand(cmp.Or(typed, disk.DefaultMountpoint))
	return mounts.Resolve(dir), err
}

// SettleMountpoint fixes the place that links and services will point to, whether or not the rules are mounted yet.
func SettleMountpoint(rules *Rules, typed string) (dir string, mounted bool, err error) {
	if dir, err = ChooseMountpoint(rules, typed); err != nil {
		return "", false, err
	}
	if err := errors.Join(mounts.ClearDead(dir), mounts.ClearDead(MountpointOf(rules))); err != nil {
		return "", false, err
	}
	m, mounted := mounts.At(dir)
	switch other := rules.OtherRulesAt(dir); {
	case mounted && !m.Serves(rules.Dir()):
		return "", false, fmt.Errorf("the mount at %s serves other rules, %s; name them with --rules", disk.Display(dir), disk.Display(m.RulesDir))
	case mounts.HealthOf(dir) == mounts.Silent:
		return "", false, fmt.Errorf("the mount at %s does not answer; see `rulesfs doctor`", disk.Display(dir))
	case mounted:
		return dir, true, nil
	case other != "":
		return "", false, fmt.Errorf("%s is the mountpoint of other rules, %s, which agents may be reading; name another, or mount these rules there first",
			disk.Display(dir), disk.Display(other))
	}
	if m, elsewhere := Serving(rules); elsewhere {
		return "", false, fmt.Errorf("these rules are mounted at %s, not at %s", disk.Display(m.Dir), disk.Display(dir))
	}
	former, err := ClaimMountpoint(rules, dir)
	if err == nil {
		err = refreshCopy(rules, dir)
	}
	if err == nil {
		err = ForwardCopy(rules, former, dir)
	}
	return dir, false, err
}

// ClaimMountpoint makes dir, on which nothing is mounted, the store's mountpoint. It returns the former one, or "".
func ClaimMountpoint(rules *Rules, dir string) (former string, err error) {
	if err := checkPlace(rules, dir); err != nil {
		return "", err
	}
	if err := rules.Prepare(); err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", fmt.Errorf("cannot make the mountpoint (%w); choose another directory", err)
	}
	former = rules.Mountpoint()
	if err := checkEmpty(dir, dir == former); err != nil {
		return "", err
	}
	return former, rules.SetMountpoint(dir)
}

// ReclaimMountpoint records the store's mountpoint again if that was lost with the state directory.
// Without the record, no command would find the copy once the mount is gone.
func ReclaimMountpoint(rules *Rules, dir string) {
	if rules.Mountpoint() == "" && rules.OtherRulesAt(dir) == "" {
		_ = rules.SetMountpoint(dir)
	}
}

func checkPlace(rules *Rules, dir string) error {
	refuse := func(format string, args ...any) error {
		return fmt.Errorf("%s cannot be the mountpoint: %s; choose another directory", disk.Display(dir), fmt.Sprintf(format, args...))
	}
	if mounts.Inside(dir) {
		return refuse("it is inside a rulesfs mount")
	}
	for what, other := range map[string]string{"rules": rules.Dir(), "state": rules.StateDir()} {
		for _, other := range []string{disk.Resolve(other), filepath.Join(disk.Resolve(filepath.Dir(other)), filepath.Base(other))} {
			if disk.Within(dir, other) || disk.Within(other, dir) {
				return refuse("it overlaps the %s directory %s", what, disk.Display(other))
			}
		}
	}
	home, _ := disk.DSHHome()
	children, _ := os.ReadDir(home)
	childOfHome := filepath.Dir(dir) == disk.Resolve(home)
	for _, child := range children {
		childOfHome = childOfHome || child.Type()&fs.ModeSymlink != 0 && mounts.Resolve(filepath.Join(home, child.Name())) == dir
	}
	if childOfHome {
		return refuse("DSH crashes at start on a dead mount that is directly in %s, or linked from there", disk.Display(home))
	}
	return nil
}

// checkEmpty refuses to cover the user's files, and clears what a crash left of ours.
func checkEmpty(dir string, claimed bool) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		switch name := entry.Name(); {
		case disk.IsTemp(name):
			_ = os.Remove(filepath.Join(dir, name))
		case isHere(dir, name):
		case name != mounts.Rendered || !claimed && !IsCopy(filepath.Join(dir, name)):
			return fmt.Errorf("%s holds files of yours, such as %s, which a mount would hide; move them, or choose another directory",
				disk.Display(dir), disk.Display(name))
		}
	}
	return err
}

// UnmountDead clears a mount whose daemon has died. It leaves any other alone.
func (rs *Rules) UnmountDead(typed string) error {
	dir, err := ChooseMountpoint(rs, typed)
	if err != nil {
		return err
	}
	return rs.change(func(*store.Step) error { return mounts.ClearDead(dir) })
}
