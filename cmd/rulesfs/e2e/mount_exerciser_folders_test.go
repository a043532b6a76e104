package e2e

import (
	"errors"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"syscall"
)

var shelves = []string{"p0", "p1", "p2", "p3", "disabled"}

func (x *exerciser) anySubfolder() string {
	folders := []string{"go", "py", "go/web", "py/web", "前端"}
	return folders[x.random.IntN(len(folders))]
}

// rankKey sorts a folder's own rules before those of its subfolders.
func rankKey(name string) string {
	folder, base := path.Split(name)
	return strings.ReplaceAll(folder, "/", "\x02") + "\x01" + base
}

// find returns the paths beneath some directories. Those of directories end in a slash.
func (b *box) find(dirs ...string) (paths []string) {
	for _, dir := range dirs {
		entries, err := os.ReadDir(b.path(dir))
		b.must(err)
		for _, entry := range entries {
			if name := dir + entry.Name(); entry.IsDir() {
				paths = append(append(paths, name+"/"), b.find(name+"/")...)
			} else {
				paths = append(paths, name)
			}
		}
	}
	return paths
}

// addWithParents adds a path in a tier to a listing, with its folders.
func addWithParents(listing map[string]bool, name string) {
	for ; strings.Count(strings.TrimSuffix(name, "/"), "/") > 1; name, _ = path.Split(strings.TrimSuffix(name, "/")) {
		listing[name] = true
	}
}

// makeFolders is mkdir -p for the folder of a path in a tier.
func (x *exerciser) makeFolders(name string) {
	if folder := path.Dir(name); strings.Count(folder, "/") > 1 {
		x.makeFolders(folder)
		if err := os.Mkdir(x.path(folder), 0o755); !errors.Is(err, syscall.EEXIST) {
			x.must(err)
			x.made[folder] = true
		}
	}
}

// beneath returns the rules and the made folders that are in a folder of the mount.
func (x *exerciser) beneath(folder string) (rules, made []string) {
	for _, name := range slices.Sorted(maps.Keys(x.model)) {
		if strings.HasPrefix(x.model[name].inMount(name), folder+"/") {
			rules = append(rules, name)
		}
	}
	for name := range x.made {
		if strings.HasPrefix(name+"/", folder+"/") {
			made = append(made, name)
		}
	}
	return rules, made
}

func (x *exerciser) operateOnAFolder() {
	name := x.anySubfolder()
	folder := path.Join("rules", shelves[x.random.IntN(5)], name)
	rules, made := x.beneath(folder)
	switch choice := x.random.IntN(8); {
	case choice == 0:
		x.renameFolderOutside(name)
	case len(rules)+len(made) == 0:
		x.makeFolders(folder + "/any.md")
	case choice < 3:
		x.must(os.RemoveAll(x.path(folder)))
		x.forget(rules, made)
	default:
		x.moveFolder(folder, name)
	}
}

func (x *exerciser) forget(rules, made []string) {
	for _, name := range rules {
		delete(x.model, name)
	}
	for _, name := range made {
		delete(x.made, name)
	}
}

// anyPeer returns a folder as deep as this one, so that names do not grow.
func (x *exerciser) anyPeer(name string) string {
	for {
		if peer := x.anySubfolder(); strings.Count(peer, "/") == strings.Count(name, "/") {
			return peer
		}
	}
}

func (x *exerciser) moveFolder(from, name string) {
	newName, shelf := x.anyPeer(name), x.random.IntN(5)
	to := path.Join("rules", shelves[shelf], newName)
	x.makeFolders(to)
	rules, made := x.beneath(from)
	moved, clash := map[string]modelRule{}, false
	for _, old := range rules {
		renamed := newName + strings.TrimPrefix(old, name)
		_, taken := x.model[renamed]
		moved[renamed], clash = x.model[old].putIn(shelf), clash || taken && renamed != old
	}
	if err := syscall.Rename(x.path(from), x.path(to)); clash != errors.Is(err, syscall.EEXIST) || !clash && err != nil {
		x.Fatalf("operation %d: moving %s to %s gave %v; a clash of names: %v", x.serial, from, to, err, clash)
	}
	if !clash {
		x.forget(rules, made)
		maps.Copy(x.model, moved)
		for _, old := range made {
			x.made[to+strings.TrimPrefix(old, from)] = true
		}
	}
}

func (x *exerciser) renameFolderOutside(name string) {
	newName := x.anyPeer(name)
	if syscall.Rename(x.path(rulesDir+name), x.path(rulesDir+newName)) != nil {
		return // it is not there, or the other is
	}
	renamed := map[string]modelRule{}
	for old, r := range x.model {
		if rest, ok := strings.CutPrefix(old, name+"/"); ok {
			old = newName + "/" + rest
		}
		renamed[old] = r
	}
	x.model = renamed
}
