package e2e

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A modelRule is all that the plain model knows of a rule.
type modelRule struct {
	tier     int
	header   bool
	disabled bool
	body     string
}

func (r modelRule) text() string {
	if r.header {
		return at(r.tier, r.body)
	}
	return r.body + "\n"
}

func (r modelRule) folder() string {
	if r.disabled {
		return "disabled"
	}
	return fmt.Sprint("p", r.tier)
}

func (r modelRule) inMount(name string) string { return "rules/" + r.folder() + "/" + name }

func (r modelRule) onDisk(name string) string {
	if r.disabled {
		return rulesDir + name + ".disabled"
	}
	return rulesDir + name
}

// putIn is what a folder makes of a rule that comes to it; 4 is disabled/.
func (r modelRule) putIn(folder int) modelRule {
	if r.disabled = folder == 4; !r.disabled && folder != r.tier {
		r.tier, r.header = folder, true
	}
	return r
}

type exerciser struct {
	*box
	random *rand.Rand
	model  map[string]modelRule
	made   map[string]bool // folders in the mount
	serial int
}

func TestRandomOperationsAgreeWithAPlainModel(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			x := &exerciser{box: mounted(t), random: rand.New(rand.NewPCG(seed, 0)), model: map[string]modelRule{}, made: map[string]bool{}}
			x.sh("rulesfs set budget 1m")
			x.comparePrompt()
			descriptors := x.descriptors()
			stop := x.alongside(func() error {
				time.Sleep(time.Millisecond) // still a read or more to an operation, without taking a core
				_, err := readBySize(x.path(rendered))
				return err
			})
			for x.serial = 1; x.serial <= scaled(1200); x.serial++ {
				x.operate()
				x.compareFiles()
				if x.random.IntN(40) == 0 { // after a removal, this waits for the name to return
					x.comparePrompt()
				}
			}
			stop()
			x.comparePrompt()
			x.lacks(x.read("rules/status.md"), "not stored", "not a rule")
			x.eventually("no descriptor is left open", func() bool { return x.descriptors() <= descriptors })
		})
	}
}

func (x *exerciser) descriptors() int {
	open, err := os.ReadDir(fmt.Sprintf("/proc/%d/fd", x.pid("daemon")))
	x.must(err)
	return len(open)
}

func (x *exerciser) anyName() string {
	names := []string{"a.md", "b.md", "c.mdc", "d e.md", "f[1].markdown", "g.md", "安全.md", "风格.md"}
	if x.random.IntN(3) == 0 {
		return names[x.random.IntN(len(names))]
	}
	return x.anySubfolder() + "/" + names[x.random.IntN(2)]
}

func (x *exerciser) anyRule() modelRule {
	r := modelRule{tier: 2, body: strings.Repeat(fmt.Sprintf("text %d. ", x.serial), 1+x.random.IntN(600)) + "end"}
	if r.header = x.random.IntN(2) == 0; r.header {
		r.tier = x.random.IntN(4)
	}
	return r
}

func (x *exerciser) operate() {
	if x.random.IntN(6) == 0 {
		x.operateOnAFolder()
		return
	}
	name := x.anyName()
	old, exists := x.model[name]
	typed, folder := x.anyRule(), x.random.IntN(5)
	switch choice := x.random.IntN(12); {
	case !exists && choice < 8:
		x.model[name] = typed.putIn(folder)
		x.makeFolders(x.model[name].inMount(name))
		x.save(x.model[name].inMount(name), typed.text(), false)
	case !exists || choice == 0:
		typed.disabled = old.disabled
		x.model[name] = typed
		[]func(string, string){x.write, x.replace}[x.random.IntN(2)](typed.onDisk(name), typed.text())
	case choice < 4:
		x.save(old.inMount(name), typed.text(), true)
		if typed.disabled = old.disabled; !typed.header && !old.disabled {
			typed = typed.putIn(old.tier)
		}
		x.model[name] = typed
	case choice == 4:
		x.appendLine(name, old)
	case choice < 7:
		x.move(name, name, folder)
	case choice < 9:
		x.move(name, x.anyName(), folder)
	case choice == 9:
		x.renameOutside(name, x.anyName(), old)
	default:
		x.must(os.Remove(x.path([]string{old.inMount(name), old.onDisk(name)}[choice-10])))
		delete(x.model, name)
	}
}

// save writes through the mount in one of the three ways that tools have.
func (x *exerciser) save(path, text string, exists bool) {
	switch way := x.random.IntN(3); {
	case way == 0:
		x.replace(path, text)
	case way == 1 && exists:
		x.must(os.Rename(x.path(path), x.path(path+"~")))
		x.write(path, text)
		x.must(os.Remove(x.path(path + "~")))
	default:
		x.write(path, text)
	}
}

func (x *exerciser) appendLine(name string, r modelRule) {
	file, err := os.OpenFile(x.path(r.inMount(name)), os.O_WRONLY|os.O_APPEND, 0)
	x.must(err)
	_, err = file.WriteString("more\n")
	x.must(errors.Join(err, file.Close()))
	r.body += "\nmore"
	x.model[name] = r
}

func (x *exerciser) move(name, newName string, folder int) {
	old := x.model[name]
	moved := old.putIn(folder)
	x.makeFolders(moved.inMount(newName))
	err := syscall.Rename(x.path(old.inMount(name)), x.path(moved.inMount(newName)))
	if other, taken := x.model[newName]; taken && newName != name && other.folder() != moved.folder() {
		if !errors.Is(err, syscall.EEXIST) {
			x.Fatalf("operation %d: a move onto a name of another folder gave %v", x.serial, err)
		}
		return
	}
	x.must(err)
	delete(x.model, name)
	x.model[newName] = moved
}

func (x *exerciser) renameOutside(name, newName string, old modelRule) {
	if _, taken := x.model[newName]; taken && newName != name {
		return
	}
	renamed := old
	renamed.disabled = x.random.IntN(3) == 0
	x.must(os.MkdirAll(filepath.Dir(x.path(renamed.onDisk(newName))), 0o755))
	x.must(syscall.Rename(x.path(old.onDisk(name)), x.path(renamed.onDisk(newName))))
	delete(x.model, name)
	x.model[newName] = renamed
}

func (x *exerciser) compareFiles() {
	onDisk, inMount := map[string]bool{rulesDir + ".rulesfs/budget": true}, map[string]bool{}
	for folder := range x.made {
		addWithParents(inMount, folder+"/")
	}
	for name, r := range x.model {
		onDisk[r.onDisk(name)] = true
		addWithParents(inMount, r.inMount(name))
		for _, path := range []string{r.onDisk(name), r.inMount(name)} {
			if got := x.read(path); got != r.text() {
				x.Fatalf("operation %d: %s has %.60q, want %.60q", x.serial, path, got, r.text())
			}
		}
	}
	x.compareListing(slices.DeleteFunc(x.find(rulesDir), func(path string) bool { return strings.HasSuffix(path, "/") }), onDisk)
	x.compareListing(x.find("rules/disabled/", "rules/p0/", "rules/p1/", "rules/p2/", "rules/p3/"), inMount)
}

func (x *exerciser) compareListing(got []string, want map[string]bool) {
	if slices.Sort(got); !slices.Equal(got, slices.Sorted(maps.Keys(want))) {
		x.Fatalf("operation %d: there are\n%q, want\n%q", x.serial, got, slices.Sorted(maps.Keys(want)))
	}
}

func (x *exerciser) comparePrompt() {
	byRank := func(a, b string) int {
		return cmp.Or(x.model[a].tier-x.model[b].tier, strings.Compare(rankKey(a), rankKey(b)))
	}
	var want strings.Builder
	for _, name := range slices.SortedFunc(maps.Keys(x.model), byRank) {
		if r := x.model[name]; !r.disabled {
			fmt.Fprintf(&want, "\n## [P%d] %s\n\n%s\n", r.tier, name, r.body)
		}
	}
	_, got, _ := strings.Cut(x.read(rendered), "Do not recite them.\n")
	x.equal(got, want.String())
}

// Each version of rendered.md is an inode of its own that holds its text: 240 MB in all here, if none were freed.
func TestOldInodesAreFreed(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", strings.Repeat("padding\n", 30_000))
	b.sh("rulesfs set budget 1m")
	for n := range 1000 {
		b.write(rulesDir+"b.md", fmt.Sprint(n))
		file, err := os.Open(b.path(rendered))
		b.must(err)
		b.must(file.Close())
	}
	b.holdsAtMost(32)
}
