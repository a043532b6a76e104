package workspace

import (
	"os"
	"path/filepath"
	"strings"

	"rulesfs/core/disk"
)

// This file reads the little that rulesfs needs to know of git. It never runs git, since a
// repository's configuration can name programs to run.

const maxPointer = 8 << 10

// A Checkout is a working tree. The zero Checkout stands for none.
type Checkout struct {
	Root string
	Main string // for a linked worktree, the root of its main checkout
}

// CheckoutAt returns the Checkout whose root is dir, if there is one.
func CheckoutAt(dir string) (Checkout, bool) {
	dotGit := filepath.Join(dir, ".git")
	info, err := os.Lstat(dotGit)
	if err != nil {
		return Checkout{}, false
	}
	if !info.Mode().IsRegular() {
		return Checkout{Root: dir}, true
	}
	return Checkout{dir, mainOf(dotGit)}, true
}

// A Checkouts looks at each directory once.
type Checkouts map[string]Checkout

// Of returns the Checkout that a resolved directory lies in.
func (f Checkouts) Of(dir string) Checkout {
	c, found := f[dir]
	if found {
		return c
	}
	if c, found = CheckoutAt(dir); !found && dir != filepath.Dir(dir) {
		c = f.Of(filepath.Dir(dir))
	}
	f[dir] = c
	return c
}

// mainOf believes a worktree only if the main checkout points back at it. Anyone can ship a .git file.
func mainOf(dotGit string) string {
	record := follow(dotGit, "gitdir: ")
	worktrees := filepath.Dir(record)
	common := filepath.Dir(worktrees)
	if filepath.Base(worktrees) != "worktrees" || filepath.Base(common) != ".git" || follow(filepath.Join(record, "gitdir"), "") != dotGit {
		return ""
	}
	return filepath.Dir(common)
}

// follow returns the path that one of git's one-line files points to, or "".
func follow(file, prefix string) string {
	if info, err := disk.Stat(file); err != nil || info.Size() > maxPointer {
		return ""
	}
	f := disk.Read(file, nil)
	if f == nil {
		return ""
	}
	target, ok := strings.CutPrefix(strings.TrimRight(f.Data, "\r\n"), prefix)
	if !ok || target == "" {
		return ""
	}
	if !filepath.IsAbs(target) {
		target = filepath.Join(filepath.Dir(file), target)
	}
	return disk.Resolve(target)
}

// Twin returns the place in the main checkout that matches a directory of a linked worktree, or "".
func (c Checkout) Twin(dir string) string {
	if c.Main == "" || !disk.Within(c.Root, dir) {
		return ""
	}
	return c.Main + strings.TrimPrefix(dir, c.Root)
}
