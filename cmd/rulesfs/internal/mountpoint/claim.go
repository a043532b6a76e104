package mountpoint

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/core"
)

// Choose resolves what the user typed. If that is "", it gives where the store is or was last mounted, or else the default.
func Choose(store *core.Store, typed string) (string, error) {
	if typed == "" {
		if dir := Of(store); dir != "" {
			return dir, nil
		}
	}
	dir, err := paths.Expand(cmp.Or(typed, paths.DefaultMountpoint))
	return Resolve(dir), err
}

// Settle fixes the place that links and services will point to, whether or not the rules are mounted yet.
func Settle(store *core.Store, typed string) (dir string, mounted bool, err error) {
	if dir, err = Choose(store, typed); err != nil {
		return "", false, err
	}
	if err := errors.Join(ClearDead(dir), ClearDead(Of(store))); err != nil {
		return "", false, err
	}
	m, mounted := At(dir)
	switch other := store.OtherRulesAt(dir); {
	case mounted && !m.Serves(store):
		return "", false, fmt.Errorf("the mount at %s serves other rules, %s; name them with --rules", core.DisplayPath(dir), core.DisplayPath(m.RulesDir))
	case HealthOf(dir) == Silent:
		return "", false, fmt.Errorf("the mount at %s does not answer; see `rulesfs doctor`", core.DisplayPath(dir))
	case mounted:
		return dir, true, nil
	case other != "":
		return "", false, fmt.Errorf("%s is the mountpoint of other rules, %s, which agents may be reading; name another, or mount these rules there first",
			core.DisplayPath(dir), core.DisplayPath(other))
	}
	if m, elsewhere := Serving(store); elsewhere {
		return "", false, fmt.Errorf("these rules are mounted at %s, not at %s", core.DisplayPath(m.Dir), core.DisplayPath(dir))
	}
	former, err := Claim(store, dir)
	if err == nil {
		err = Refresh(store, dir)
	}
	if err == nil {
		err = Forward(store, former, dir)
	}
	return dir, false, err
}

// Claim makes dir, on which nothing is mounted, the store's mountpoint. It returns the former one, or "".
func Claim(store *core.Store, dir string) (former string, err error) {
	if err := checkPlace(store, dir); err != nil {
		return "", err
	}
	if err := store.Prepare(); err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", fmt.Errorf("cannot make the mountpoint (%w); choose another directory", err)
	}
	former = store.Mountpoint()
	if err := checkEmpty(dir, dir == former); err != nil {
		return "", err
	}
	return former, store.SetMountpoint(dir)
}

// Reclaim records the store's mountpoint again if that was lost with the state directory.
// Without the record, no command would find the copy once the mount is gone.
func Reclaim(store *core.Store, dir string) {
	if store.Mountpoint() == "" && store.OtherRulesAt(dir) == "" {
		_ = store.SetMountpoint(dir)
	}
}

func checkPlace(store *core.Store, dir string) error {
	refuse := func(format string, args ...any) error {
		return fmt.Errorf("%s cannot be the mountpoint: %s; choose another directory", core.DisplayPath(dir), fmt.Sprintf(format, args...))
	}
	if Inside(dir) {
		return refuse("it is inside a rulesfs mount")
	}
	for what, other := range map[string]string{"rules": store.Dir(), "state": store.StateDir()} {
		for _, other := range []string{core.ResolvePath(other), filepath.Join(core.ResolvePath(filepath.Dir(other)), filepath.Base(other))} {
			if core.Within(dir, other) || core.Within(other, dir) {
				return refuse("it overlaps the %s directory %s", what, core.DisplayPath(other))
			}
		}
	}
	home, _ := paths.DSHHome()
	children, _ := os.ReadDir(home)
	childOfHome := filepath.Dir(dir) == core.ResolvePath(home)
	for _, child := range children {
		childOfHome = childOfHome || child.Type()&fs.ModeSymlink != 0 && Resolve(filepath.Join(home, child.Name())) == dir
	}
	if childOfHome {
		return refuse("DSH crashes at start on a dead mount that is directly in %s, or linked from there", core.DisplayPath(home))
	}
	return nil
}

// checkEmpty refuses to cover the user's files, and clears what a crash left of ours.
func checkEmpty(dir string, claimed bool) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		switch name := entry.Name(); {
		case core.IsTempName(name):
			_ = os.Remove(filepath.Join(dir, name))
		case isHere(dir, name):
		case name != Rendered || !claimed && !IsCopy(filepath.Join(dir, name)):
			return fmt.Errorf("%s holds files of yours, such as %s, which a mount would hide; move them, or choose another directory",
				core.DisplayPath(dir), core.DisplayPath(name))
		}
	}
	return err
}
