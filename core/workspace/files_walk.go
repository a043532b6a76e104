package workspace

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/moby/sys/mountinfo"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// batch is how many entries are read between two looks at the limits.
const batch = 4096

var (
	errSlow    = message.ListingTooSlow
	errInMount = message.ListingInMount
)

// A walker goes breadth first, since the files that decide most sets lie near the top.
// The library's own walk will not do: it runs git, and cannot skip a folder.
type walker struct {
	root     string
	search   *rule.Search
	repo     *repository
	mounts   []string
	entries  int
	limit    int
	deadline time.Time

	folders []string // still to read: from root, and "" or ending in /
	ignored []string // the folders, and the files that would have matched
}

// walk says for each set whether a file matches it.
func walk(root string, sets []*rule.Globs, limit int, deadline time.Time) ([]bool, error) {
	w := &walker{search: rule.NewSearch(sets), mounts: ownMounts(), limit: limit, deadline: deadline, folders: []string{""}}
	var err error
	w.root, err = disk.Follow(root)
	switch {
	case errors.Is(err, disk.ErrOwnMount) || slices.ContainsFunc(w.mounts, func(mount string) bool { return disk.Within(mount, w.root) }):
		return nil, errInMount
	case err != nil:
		return nil, unreadable(".", err)
	}
	w.repo = repositoryOf(w.root)
	for ; len(w.folders) > 0 && !w.search.Done(); w.folders = w.folders[1:] {
		if err := w.read(w.folders[0]); err != nil {
			return nil, err
		}
	}
	if len(w.ignored) > 0 && !w.search.Done() {
		err = w.tryTracked()
	}
	return w.search.Found(), err
}

// ownMounts lists those of other processes too, of which package disk knows nothing.
func ownMounts() (points []string) {
	mounts, _ := mountinfo.GetMounts(func(m *mountinfo.Info) (skip, stop bool) {
		return m.FSType != "fuse.rulesfs", false
	})
	for _, m := range mounts {
		points = append(points, m.Mountpoint)
	}
	return points
}

func unreadable(path string, err error) error {
	return message.ListingUnreadable.With(path, message.Cause(err))
}

func (w *walker) read(folder string) error {
	dir := filepath.Join(w.root, folder)
	if disk.Avoided(dir) || slices.Contains(w.mounts, dir) {
		return nil
	}
	entries, err := w.list(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist) && folder != "":
		return nil
	case errors.As(err, new(*fs.PathError)):
		return unreadable("./"+folder, err)
	case err != nil:
		return err
	}
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == ignoreFile }) {
		w.repo.readIgnoreFile(w.repo.prefix + folder)
	}
	for i, entry := range entries {
		switch path := folder + entry.Name(); {
		case i%64 == 63 && time.Now().After(w.deadline):
			return errSlow
		case entry.Name() == ".git":
		case !entry.IsDir():
			w.try(path)
		case w.repo.ignores(path + "/"):
			w.ignored = append(w.ignored, path+"/")
		default:
			w.folders = append(w.folders, path+"/")
		}
	}
	return nil
}

func (w *walker) list(dir string) (entries []fs.DirEntry, err error) {
	f, err := os.OpenFile(dir, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	for {
		some, err := f.ReadDir(batch)
		entries, w.entries = append(entries, some...), w.entries+len(some)
		switch {
		case w.entries > w.limit:
			return nil, message.ListingTooLong.With(w.limit)
		case time.Now().After(w.deadline):
			return nil, errSlow
		case errors.Is(err, io.EOF):
			return entries, nil
		case err != nil:
			return nil, err
		}
	}
}

// try asks whether a file is ignored only once it matches, which few do.
func (w *walker) try(path string) {
	for set := range w.search.Matching(path) {
		if w.repo.ignores(path) {
			w.ignored = append(w.ignored, path)
			return
		}
		w.search.Settle(set)
	}
}

// tryTracked tries the files that git tracks although they are ignored.
func (w *walker) tryTracked() error {
	slices.Sort(w.ignored)
	for _, index := range w.repo.indexes() {
		ahead, seen := w.ignored, 0
		err := readIndex(index, func(name []byte) bool {
			if seen++; seen%batch == 0 && time.Now().After(w.deadline) {
				return false
			}
			prefix := w.repo.prefix
			if len(name) <= len(prefix) || string(name[:len(prefix)]) != prefix {
				return true
			}
			// Both lists are sorted.
			for path := name[len(prefix):]; len(ahead) > 0 && ahead[0] <= string(path); ahead = ahead[1:] {
				if len(path) >= len(ahead[0]) && string(path[:len(ahead[0])]) == ahead[0] {
					for set := range w.search.Matching(string(path)) {
						w.search.Settle(set)
					}
					break
				}
			}
			return len(ahead) > 0
		})
		if err != nil {
			return unreadable(".git/index", err)
		}
	}
	if time.Now().After(w.deadline) {
		return errSlow
	}
	return nil
}
