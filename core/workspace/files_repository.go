package workspace

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/git-pkgs/gitignore"

	"rulesfs/core/disk"
)

const (
	ignoreFile = ".gitignore"
	// A larger one is passed over, so more files count.
	maxIgnoreFile = 1 << 20
)

// A repository is what git would know of a walk's root. A directory outside of one still has its .gitignore files.
type repository struct {
	top     string
	prefix  string // the root from top: "", or ending in /
	gitDir  string // "" for none
	matcher gitignore.Matcher
}

// repositoryOf has read the ignore files above root. A repository that ignores root, or keeps the home directory, is not root's.
func repositoryOf(root string) *repository {
	home := disk.Home()
	for top, prefix := root, ""; top != home && top != filepath.Dir(top); top, prefix = filepath.Dir(top), filepath.Base(top)+"/"+prefix {
		if _, err := os.Lstat(filepath.Join(top, ".git")); err != nil {
			continue
		}
		r := &repository{top: top, prefix: prefix, gitDir: pointedTo(top, ".git", "gitdir:")}
		if r.gitDir != "" {
			shared := pointedTo(r.gitDir, "commondir", "")
			if shared == "" {
				shared = r.gitDir
			}
			r.add(read(filepath.Join(shared, "info", "exclude")), "")
		}
		for i := range len(prefix) {
			if i == 0 || prefix[i-1] == '/' {
				r.readIgnoreFile(prefix[:i])
			}
		}
		if prefix == "" || !r.ignores("") {
			return r
		}
		break
	}
	return &repository{top: root}
}

// pointedTo returns the folder that an entry of dir is, or that it names after a label, as a linked worktree's files do.
func pointedTo(dir, entry, label string) string {
	f := read(filepath.Join(dir, entry))
	switch {
	case f == nil:
		return ""
	case errors.Is(f.Err, disk.ErrFolder):
		return f.Real
	}
	path := strings.TrimSpace(strings.TrimPrefix(f.Data, label))
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	if path, err := disk.Follow(path); err == nil {
		return path
	}
	return ""
}

// read returns nil for a path that leads nowhere, or into a mount of ours.
func read(path string) *disk.File {
	if path, err := disk.Follow(path); err == nil {
		return disk.Read(path, nil)
	}
	return nil
}

// readIgnoreFile takes a folder from top. Like git, it follows no link.
func (r *repository) readIgnoreFile(folder string) {
	path := filepath.Join(r.top, folder, ignoreFile)
	if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() {
		r.add(disk.Read(path, nil), folder)
	}
}

func (r *repository) add(f *disk.File, folder string) {
	if f != nil && len(f.Data) <= maxIgnoreFile {
		r.matcher.AddPatterns([]byte(f.Data), strings.TrimSuffix(folder, "/"))
	}
}

// ignores takes a path from the walk's root. That of a folder ends in /.
func (r *repository) ignores(path string) bool { return r.matcher.Match(r.prefix + path) }

// indexes returns the files that list what is tracked: one, unless core.splitIndex is on.
func (r *repository) indexes() (paths []string) {
	entries, _ := os.ReadDir(r.gitDir)
	for _, entry := range entries {
		if name := entry.Name(); entry.Type().IsRegular() && (name == "index" || strings.HasPrefix(name, "sharedindex.")) {
			paths = append(paths, filepath.Join(r.gitDir, name))
		}
	}
	return paths
}
