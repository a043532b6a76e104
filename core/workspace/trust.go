package workspace

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/message"
)

func show(path string) string { return message.Inline(disk.Tilde(path)) }

// Candidate returns the project that trusting a directory means, and makes its rules directory. If there is none, the directory becomes one.
func (r *Projects) Candidate(dir string) (Project, error) {
	dir, _ = filepath.Abs(dir)
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return Project{}, message.Is(fs.ErrNotExist, message.NotADirectory.With(show(dir)))
	}
	p, found, err := r.Of(dir)
	if !found {
		p.Root = disk.Resolve(dir)
	}
	switch {
	case err != nil:
		return p, err
	case r.isGlobal(p):
		return p, message.Invalid(message.GlobalIsNoProject.With(show(p.RulesDir())))
	case !r.outsideMount(p.Root):
		return p, message.Invalid(message.MountIsNoProject.With(show(p.Root)))
	case !disk.Within(p.Root, disk.Resolve(p.RulesDir())):
		return p, message.Is(fs.ErrPermission, message.DirLinksOutOfProject.With(show(p.RulesDir())))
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
func (r *Projects) Record(p Project) (Project, error) {
	if p.Name = r.nameFor(p.Root); r.State.Has(p.Key() + "/path") {
		return p, nil
	}
	if err := r.State.Write(p.Key()+"/"+UndecidedFile, ""); err != nil {
		return p, err
	}
	return p, r.State.Write(p.Key()+"/path", p.Root)
}

// nameFor keeps the name that a root had before, so that its history stays with it.
func (r *Projects) nameFor(root string) string {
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
