// Package plainfile keeps the prompt in an ordinary file, for places where nothing can be mounted.
package plainfile

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
)

// recheckEvery covers what raises no event: a project being trusted, or the file being removed.
const recheckEvery = time.Second

// A File is where a prompt is written.
type File struct {
	store *core.Store
	path  string
	say   func(format string, args ...any)
}

// At refuses a place where the prompt would become one of its own rules.
func At(store *core.Store, typed string, isDefaultView bool, say func(format string, args ...any)) (File, error) {
	path, err := paths.Expand(typed)
	if err != nil {
		return File{}, err
	}
	target := mountpoint.Resolve(path)
	ruleDirs := []string{store.Dir()}
	for _, p := range store.Projects() {
		ruleDirs = append(ruleDirs, p.RulesDir())
	}
	for _, dir := range ruleDirs {
		if filepath.Dir(target) == core.ResolvePath(dir) && core.IsRuleName(filepath.Base(target)) {
			return File{}, fmt.Errorf("%s would be read back as a rule; write it outside the rules directory", core.DisplayPath(path))
		}
	}
	if mountpoint.Inside(target) {
		return File{}, fmt.Errorf("%s is in the mount, which has the prompt already; write it elsewhere", core.DisplayPath(path))
	}
	if copied, _ := mountpoint.Exposed(store); target == copied && !isDefaultView {
		return File{}, fmt.Errorf("%s is the copy of the global prompt that linked agents share; write this one elsewhere", core.DisplayPath(target))
	}
	return File{store, path, say}, mountpoint.CheckNotARule(store, target)
}

// Write replaces the file in one step. Text of the user's own goes to history first.
func (f File) Write(text string) error {
	if info, err := os.Stat(f.path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(f.path, []byte(text), 0) // such as /dev/stdout
	}
	return paths.WriteWith(f.path, func(dir *os.Root, name string, mode fs.FileMode) error {
		remark, err := f.store.WritePrompt(dir, name, mode, func() (string, error) { return text, nil })
		if remark != "" {
			f.say("%s", remark)
		}
		return err
	})
}

// Follow keeps the file current until a signal comes. It says each trouble once, when it begins.
func (f File) Follow(session string, view core.View) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	store, err := core.Open(f.store.Dir(), core.Options{Watch: true})
	if err != nil {
		return err
	}
	defer store.Close()
	f.store = store
	changed := make(chan bool)
	go store.Follow(ctx, func([]core.Rule) { changed <- true })
	f.say("Keeping %s current. Ctrl-C stops.", core.DisplayPath(f.path))
	var said map[string]bool
	for ctx.Err() == nil {
		troubles := map[string]bool{}
		for _, trouble := range f.update(session, view) {
			if troubles[trouble] = true; said != nil && !said[trouble] {
				f.say("%s", trouble)
			}
		}
		said = troubles
		select {
		case <-ctx.Done():
		case <-changed:
		case <-time.After(recheckEvery):
		}
	}
	f.update(session, view)
	return nil
}

func (f File) update(session string, view core.View) (troubles []string) {
	scope, err := f.store.Global(), error(nil)
	if session != "" {
		scope, err = f.store.Session(session)
	}
	var status core.Status
	if err == nil {
		status, err = scope.Status(view)
	}
	if err == nil {
		err = f.Write(status.Text)
	}
	if err != nil {
		return []string{fmt.Sprintf("%s is not current: %v", core.DisplayPath(f.path), err)}
	}
	for _, warning := range status.Warnings {
		troubles = append(troubles, "warning: "+report.Warning(warning))
	}
	if names := report.OverBudget(status); len(names) > 0 {
		troubles = append(troubles, "Cut or omitted for budget: "+report.Names(names))
	}
	return troubles
}
