package workspace

import (
	"bytes"
	"path"
	"slices"
	"strings"
	"sync"

	"rulesfs/core/rule"
)

// Ignored tells what git leaves out of one folder of a checkout. It reads each ignore file when it first needs it,
// and is not safe for concurrent use.
type Ignored struct {
	*repository
	entered map[string]bool
	tracked func() ([]string, error) // sorted, each with / after it
}

// IgnoredIn returns the Ignored of a resolved folder, or nil if that is in no checkout, or is itself ignored.
func IgnoredIn(root string) *Ignored {
	i := &Ignored{repository: openRepository(root), entered: map[string]bool{}}
	if i.gitDir == "" {
		return nil
	}
	i.tracked = sync.OnceValues(i.listTracked)
	return i
}

// Has reports whether a rule or a folder is ignored, and is certain to hold nothing that is tracked even so.
func (i *Ignored) Has(name string, isFolder bool) bool {
	if i.enter(path.Dir(name)); !i.matcher.MatchPath(i.prefix+name, isFolder) {
		return false
	}
	tracked, err := i.tracked()
	at, _ := slices.BinarySearch(tracked, name+"/")
	return err == nil && (at == len(tracked) || !strings.HasPrefix(tracked[at], name+"/"))
}

func (i *Ignored) enter(folder string) {
	if !i.entered[folder] {
		i.entered[folder] = true
		i.enter(path.Dir(folder))
		i.readGitignore(i.prefix + strings.TrimPrefix(folder+"/", "./"))
	}
}

func (i *Ignored) listTracked() (names []string, err error) {
	for _, index := range indexesIn(i.gitDir) {
		err := readIndex(index, func(name []byte) bool {
			if name, inRoot := bytes.CutPrefix(name, []byte(i.prefix)); inRoot {
				names = append(names, string(rule.NameOf(string(name)))+"/")
			}
			return true
		})
		if err != nil {
			return nil, err
		}
	}
	slices.Sort(names)
	return names, nil
}
