package project

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/prompt"
	"rulesfs/core/message"
)

func show(path string) string { return prompt.Inline(disk.Display(path)) }

// Candidate returns the project that trusting a directory means, and makes its rules directory. If there is none, the directory becomes one.
func (r *Registry) Candidate(dir string) (Project, error) {
	dir, _ = filepath.Abs(dir)
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return Project{}, fault.New(fs.ErrNotExist, message.NotADirectory.With(show(dir)))
	}
	p, found, err := r.Of(dir)
	if !found {
		p.Root = disk.Resolve(dir)
	}
	switch {
	case err != nil:
		return p, err
	case r.isGlobal(p):
		return p, fault.Invalid(message.GlobalIsNoProject.With(show(p.RulesDir())))
	case !r.outsideMount(p.Root):
		return p, fault.Invalid(message.MountIsNoProject.With(show(p.Root)))
	case !disk.Within(p.Root, disk.Resolve(p.RulesDir())):
		return p, fault.New(fs.ErrPermission, message.DirLinksOutOfProject.With(show(p.RulesDir())))
	}
	return p, disk.MakeDir(p.RulesDir(), 0o755)
}

// The files in a project's folder that say whether it is trusted.
const (
	TrustFile = "trusted"
	// UndecidedFile makes the folder count as none, so that a worktree shares its main checkout's trust.
	UndecidedFile = "undecided"
)

// Record gives a project a folder in the state directory, and changes nobody's trust. The caller holds the store's lock.
func (r *Registry) Record(p Project) (Project, error) {
	if p.Name = r.nameFor(p.Root); r.State.Has(p.Key() + "/path") {
		return p, nil
	}
	if err := r.State.Write(p.Key()+"/"+UndecidedFile, ""); err != nil {
		return p, err
	}
	return p, r.State.Write(p.Key()+"/path", p.Root)
}

// nameFor keeps the name that a root had before, so that its history stays with it.
func (r *Registry) nameFor(root string) string {
	if name := r.known()[root]; name != "" {
		return name
	}
	base := strings.TrimLeft(filepath.Base(root), `./\`)
	if base == "" {
		base = "project"
	}
	name := base
	for n := 2; r.State.Has("projects/" + name); n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	return name
}
