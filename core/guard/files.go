package guard

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"rulesfs/core/disk"
	"rulesfs/core/rule"
	"rulesfs/core/workspace"
)

// A File is one that a call names. It need not exist.
type File struct {
	Path string // absolute and clean
	Real string // with its links followed

	role       role
	added, old string    // text that is written, and text that this replaces
	inLines    [2]string // the same two of an edit, with the rest of the lines that it falls in
	whole      bool      // it replaces all that the file has
	firstLine  int       // that a diff changes
	numbers    []int     // of the lines that a diff adds
}

// changes reports whether the call creates, changes, moves or removes the file.
func (f File) changes() bool { return f.role.has(asWrite | asRemove) }

func (f File) paths() []string {
	if f.Real == f.Path {
		return []string{f.Path}
	}
	return []string{f.Path, f.Real}
}

// What one call may look at.
const (
	maxPath    = 4096 // bytes
	maxEntries = 100_000
)

// A View is a read-only look at the files, for one call. Once a filesystem hangs, it sees none.
type View struct {
	gate    *disk.Gate
	entries int // that have been listed
	real    map[string]string
}

// NewView returns a View of this machine's files.
func NewView() *View { return &View{gate: disk.NewGate(), real: map[string]string{}} }

func look[T any](v *View, at func() T) T {
	found, _ := disk.Through(v.gate, true, at)
	return found
}

func (v *View) stat(path string) fs.FileInfo {
	return look(v, func() fs.FileInfo {
		info, _ := os.Stat(path)
		return info
	})
}

func (v *View) isDir(path string) bool {
	info := v.stat(path)
	return info != nil && info.IsDir()
}

func (v *View) isFile(path string) bool {
	info := v.stat(path)
	return info != nil && !info.IsDir()
}

// resolve follows the links in a path, and looks at each folder once.
func (v *View) resolve(path string) string {
	if parent := filepath.Dir(path); v.real[path] == "" && parent != path {
		near := filepath.Join(v.resolve(parent), filepath.Base(path))
		v.real[path] = cmp.Or(look(v, func() string {
			if _, err := os.Readlink(near); err != nil {
				return near
			}
			return disk.Resolve(near)
		}), near)
	}
	return cmp.Or(v.real[path], path)
}

// top returns the root of the repository that a directory is in, or else the directory.
func (v *View) top(dir string) string {
	return cmp.Or(look(v, func() string { return workspace.CheckoutOf(dir).Root }), dir)
}

// Text returns what a file says, or "".
func (v *View) Text(path string) string {
	return look(v, func() (text string) {
		if f := disk.Read(path, nil); f != nil {
			text, _ = rule.Text(f.Data)
		}
		return text
	})
}

func (v *View) list(dir string) ([]fs.DirEntry, error) {
	if v.entries > maxEntries {
		return nil, nil
	}
	entries := look(v, func() []fs.DirEntry {
		entries, _ := os.ReadDir(dir)
		return entries
	})
	v.entries += len(entries) + 1
	return entries, nil
}

// Beneath returns the files in a folder, the nearest first, without git's own. It leaves entries for other folders.
func (v *View) Beneath(dir string) (files []string) {
	for queue := []string{dir}; len(queue) > 0 && len(files) < maxEntries/5; queue = queue[1:] {
		entries, _ := v.list(queue[0])
		for _, entry := range entries {
			if path := filepath.Join(queue[0], entry.Name()); !entry.IsDir() {
				files = append(files, path)
			} else if entry.Name() != ".git" {
				queue = append(queue, path)
			}
		}
	}
	return files
}

// matches follows the wildcards of a name. One that matches nothing stands for itself, as in the shell.
func (v *View) matches(name, dir string) []string {
	if !strings.ContainsAny(name, "*?[") || v.stat(absolute(name, dir)) != nil {
		return []string{name}
	}
	deep := strings.Contains(name, "**") // as what find would print
	config := &expand.Config{Env: expand.ListEnviron("PWD=" + dir), ReadDir2: v.list, GlobStar: deep, DotGlob: deep}
	found, err := expand.Fields(config, &syntax.Word{Parts: []syntax.WordPart{&syntax.Lit{Value: name}}})
	if deep { // the library then puts a last, plain name in every folder
		found = slices.DeleteFunc(found, func(match string) bool { return v.stat(absolute(match, dir)) == nil })
	}
	if err != nil || len(found) == 0 {
		return []string{name}
	}
	return found
}

// fileName is what a word must look like to be taken for a file that is not there.
// The word may be recorded, so it must not be a secret.
var fileName = rule.Lazily(`^[^\s:=@]*\.[\w+*]{1,10}$`)

// isLikely reports whether a word that may be anything is a file's name.
func (v *View) isLikely(word, path string, r role) bool {
	return !r.has(asWrite) && strings.Contains(word, ".") && fileName().MatchString(word) ||
		v.isFile(path) || r.has(asTree) && v.isDir(path)
}

func home() string {
	dir, _ := os.UserHomeDir()
	return dir
}

func absolute(path, dir string) string {
	if rest, ok := strings.CutPrefix(path+"/", "~/"); ok {
		return filepath.Join(home(), rest)
	}
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}
