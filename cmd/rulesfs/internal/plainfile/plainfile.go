// Package plainfile keeps the prompt in an ordinary file, for places where nothing can be mounted.
package plainfile

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"rulesfs/cmd/rulesfs/internal/engine"
	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/core"
)

// A File is where a prompt is written.
type File struct {
	store *core.Store
	path  string
	view  ops.View
	say   func(format string, args ...any)
}

// At refuses a place where the prompt would become one of its own rules.
func At(store *core.Store, typed string, view ops.View, say func(format string, args ...any)) (File, error) {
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
	if engine.IsP0File(target) {
		return File{}, fmt.Errorf("%s is a link to the P0 rules that connected agents share; write it elsewhere", core.DisplayPath(path))
	}
	if copied, _ := mountpoint.Exposed(store); target == copied && view != (ops.View{}) {
		return File{}, fmt.Errorf("%s is the copy of the global prompt that linked agents share; write this one elsewhere", core.DisplayPath(target))
	}
	return File{store, path, view, say}, mountpoint.CheckNotARule(store, target)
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
