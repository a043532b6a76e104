package ops

import (
	"cmp"
	"fmt"
	"io"

	"rulesfs/cmd/rulesfs/internal/daemon"
	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/core"
)

// MountOptions say where and how to mount.
type MountOptions struct {
	Dir        string    // as the user typed it; "" for the default
	Budget     string    // a setting to store once the mount serves, unless ""
	Foreground io.Writer // if set, this process serves the mount, and copies its log there
}

// Mounted describes a mount that has begun to serve.
type Mounted struct {
	Dir         string
	FormerDir   string   // where these rules were mounted before, if that is elsewhere
	FormerRules string   // the other rules that were last mounted here
	Budget      string   // as stored, if it was
	Warnings    []string // what the mount has to do without
}

// Mount mounts the rules and calls ready. In the foreground it returns when they are unmounted.
func (r *Rules) Mount(options MountOptions, ready func(Mounted)) error {
	dir, err := mountpoint.Choose(r.store, cmp.Or(options.Dir, paths.DefaultMountpoint))
	if err != nil {
		return err
	}
	if err := mountpoint.CheckFUSE(); err != nil {
		return fmt.Errorf("cannot mount: %w. %s", err, mountpoint.WithoutFUSE)
	}
	mounted := Mounted{Dir: dir, FormerRules: r.store.OtherRulesAt(dir)}
	if former := r.store.Mountpoint(); former != dir {
		mounted.FormerDir = former
	}
	if options.Foreground != nil {
		return daemon.Serve(r.store, dir, options.Foreground, func(warnings []string) {
			if mounted.Budget, err = r.storeBudget(options.Budget); err != nil {
				warnings = append(warnings, err.Error())
			}
			mounted.Warnings = warnings
			ready(mounted)
		})
	}
	if mounted.Warnings, err = daemon.Start(r.store, dir); err != nil {
		return err
	}
	mounted.Budget, err = r.storeBudget(options.Budget)
	ready(mounted)
	return err
}

func (r *Rules) storeBudget(budget string) (stored string, err error) {
	if budget == "" {
		return "", nil
	}
	if stored, err = r.Set("budget", budget); err != nil {
		return "", fmt.Errorf("the rules are mounted, but the budget is not stored: %w", err)
	}
	return stored, nil
}

// Unmount unmounts a directory as the user typed it, or with "" these rules, and returns where that was.
func (r *Rules) Unmount(typed string) (dir string, err error) {
	if dir, err = mountpoint.Choose(r.store, typed); err != nil {
		return "", err
	}
	return dir, daemon.Stop(r.store, dir)
}

// UnmountDead is Unmount for a mount whose daemon has died. It leaves any other alone.
func (r *Rules) UnmountDead(typed string) error {
	dir, err := mountpoint.Choose(r.store, typed)
	if err != nil {
		return err
	}
	return r.change(func(*core.Step) error { return mountpoint.ClearDead(dir) })
}

// SettleMountpoint fixes the place that links and services will point to, whether or not the rules are mounted yet.
func (r *Rules) SettleMountpoint(typed string) (dir string, mounted bool, err error) {
	return mountpoint.Settle(r.store, typed)
}
