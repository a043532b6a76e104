package main

import (
	"cmp"
	"fmt"
	"io"

	"rulesfs/cmd/rulesfs/internal/daemon"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/mounts"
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
func mountRules(rs *core.Rules, options MountOptions, ready func(Mounted)) error {
	dir, err := core.ChooseMountpoint(rs, cmp.Or(options.Dir, disk.DefaultMountpoint))
	if err != nil {
		return err
	}
	if err := mounts.CheckFUSE(); err != nil {
		return fmt.Errorf("cannot mount: %w. %s", err, mounts.WithoutFUSE)
	}
	mounted := Mounted{Dir: dir, FormerRules: rs.OtherRulesAt(dir)}
	if former := rs.Mountpoint(); former != dir {
		mounted.FormerDir = former
	}
	if options.Foreground != nil {
		return daemon.Serve(rs, dir, options.Foreground, func(warnings []string) {
			if mounted.Budget, err = storeBudget(rs, options.Budget); err != nil {
				warnings = append(warnings, err.Error())
			}
			mounted.Warnings = warnings
			ready(mounted)
		})
	}
	if mounted.Warnings, err = daemon.Start(rs, dir); err != nil {
		return err
	}
	mounted.Budget, err = storeBudget(rs, options.Budget)
	ready(mounted)
	return err
}

func storeBudget(rs *core.Rules, budget string) (stored string, err error) {
	if budget == "" {
		return "", nil
	}
	if stored, err = rs.ChangeSetting("budget", budget); err != nil {
		return "", fmt.Errorf("the rules are mounted, but the budget is not stored: %w", err)
	}
	return stored, nil
}

// Unmount unmounts a directory as the user typed it, or with "" these rules, and returns where that was.
func unmountRules(rs *core.Rules, typed string) (dir string, err error) {
	if dir, err = core.ChooseMountpoint(rs, typed); err != nil {
		return "", err
	}
	return dir, daemon.Stop(rs, dir)
}
