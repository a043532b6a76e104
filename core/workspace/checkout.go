package workspace

import (
	"iter"
	"os"
	"path/filepath"
	"strings"

	"rulesfs/core/disk"
)

// A Checkout is a working tree of git. The zero Checkout stands for none.
type Checkout struct {
	Root string
	Main string // for a linked worktree, the root of its main checkout
}

// CheckoutOf returns the Checkout that a resolved directory lies in. It may hang, as that directory may.
func CheckoutOf(dir string) Checkout {
	for root := dir; mayBeRoot(root); root = filepath.Dir(root) {
		if c := checkoutAt(root); c.Root != "" {
			return c
		}
	}
	return Checkout{}
}

// WorktreeOf is CheckoutOf for finding a file's Twin. There the home directory counts too, since one that
// holds dotfiles may be a linked worktree.
func WorktreeOf(dir string) Checkout {
	if c := CheckoutOf(dir); c.Root != "" || !disk.Within(disk.Home(), dir) {
		return c
	}
	return checkoutAt(disk.Home())
}

func checkoutAt(root string) Checkout {
	dotGit := filepath.Join(root, ".git")
	switch info, err := os.Lstat(dotGit); {
	case err != nil:
		return Checkout{}
	case info.Mode().IsRegular():
		return Checkout{root, mainOf(dotGit)}
	}
	return Checkout{Root: root}
}

// Twin returns the place in the main checkout that matches a path in a linked worktree, or "".
func (c Checkout) Twin(path string) string {
	if c.Main == "" || !disk.Within(c.Root, path) {
		return ""
	}
	return c.Main + strings.TrimPrefix(path, c.Root)
}

// mainOf believes a worktree only if the main checkout points back at it. Anyone can ship a .git file.
func mainOf(dotGit string) string {
	gitDir := follow(dotGit, "gitdir:")
	worktrees := filepath.Dir(gitDir)
	common := filepath.Dir(worktrees)
	if filepath.Base(worktrees) != "worktrees" || filepath.Base(common) != ".git" ||
		follow(filepath.Join(gitDir, "gitdir"), "") != dotGit {
		return ""
	}
	return filepath.Dir(common)
}

// follow returns the folder that a path is, or the path that one of git's one-line files gives after a label.
// That is resolved, or "" if it leads nowhere or into a mount of ours.
func follow(path, label string) string {
	const maxPointer = 8 << 10
	info, err := disk.Stat(path)
	if err != nil || !info.IsDir() && info.Size() > maxPointer {
		return ""
	}
	if !info.IsDir() {
		target, labelled := strings.CutPrefix(read(path), label)
		target = strings.TrimSpace(target)
		if !labelled || target == "" {
			return ""
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(path), target)
		}
		path = target
	}
	if path, err = disk.Follow(path); err != nil {
		return ""
	}
	return path
}

// read returns "" for a file that cannot be read.
func read(path string) string {
	if f := disk.Read(path, nil); f != nil {
		return f.Data
	}
	return ""
}

// upward yields a directory and its ancestors.
func upward(dir string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for below := ""; dir != below && yield(dir); {
			dir, below = filepath.Dir(dir), dir
		}
	}
}

// mayBeRoot is false for the home directory and /, which are no checkout or workspace even if they have .git.
func mayBeRoot(dir string) bool { return dir != "" && dir != disk.Home() && dir != filepath.Dir(dir) }
