package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/mounts"
	"rulesfs/core/rule"
)

// This file keeps the prompt in an ordinary file, for places where nothing can be mounted.

// A outputFile is where a prompt is written.
type outputFile struct {
	rules *core.Rules
	path  string
	view  core.Query
	say   func(format string, args ...any)
}

// outputAt refuses a place where the prompt would become one of its own rules.
func outputAt(rules *core.Rules, typed string, view core.Query, say func(format string, args ...any)) (outputFile, error) {
	path, err := disk.Expand(typed)
	if err != nil {
		return outputFile{}, err
	}
	target := mounts.Resolve(path)
	ruleDirs := []string{rules.Dir()}
	for _, p := range rules.Projects() {
		ruleDirs = append(ruleDirs, p.RulesDir())
	}
	for _, dir := range ruleDirs {
		if filepath.Dir(target) == disk.Resolve(dir) && rule.IsName(filepath.Base(target)) {
			return outputFile{}, fmt.Errorf("%s would be read back as a rule; write it outside the rules directory", disk.Display(path))
		}
	}
	if mounts.Inside(target) {
		return outputFile{}, fmt.Errorf("%s is in the mount, which has the prompt already; write it elsewhere", disk.Display(path))
	}
	if core.IsP0File(target) {
		return outputFile{}, fmt.Errorf("%s is a link to the P0 rules that connected agents share; write it elsewhere", disk.Display(path))
	}
	if copied, _ := core.ExposedCopy(rules); target == copied && view != (core.Query{}) {
		return outputFile{}, fmt.Errorf("%s is the copy of the global prompt that linked agents share; write this one elsewhere", disk.Display(target))
	}
	return outputFile{rules, path, view, say}, core.CheckNotARule(rules, target)
}

// Write replaces the file in one step. Text of the user's own goes to history first.
func (f outputFile) Write(text string) error {
	if info, err := os.Stat(f.path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(f.path, []byte(text), 0) // such as /dev/stdout
	}
	return disk.WriteFileWith(f.path, func(dir *os.Root, name string, mode fs.FileMode) error {
		remark, err := f.rules.WritePrompt(dir, name, mode, func() (string, error) { return text, nil })
		if remark != "" {
			f.say("%s", remark)
		}
		return err
	})
}
