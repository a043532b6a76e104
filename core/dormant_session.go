package core

import (
	"os"
	"slices"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/workspace"
)

// verdicts are a stored format: for each set of globs a line with its key, after + if it is awake and - if it is dormant.
// The file only grows and the first line of a key counts, so processes that race agree with no lock.
type verdicts struct {
	file    string
	dormant map[string]bool
}

func globsKey(root string, set *rule.Globs) string { return disk.Digest(root + "\x00" + set.String()) }

func readVerdicts(file string) verdicts {
	v := verdicts{file, map[string]bool{}}
	v.reread()
	return v
}

func (v verdicts) reread() {
	data, _ := os.ReadFile(v.file) // with no verdicts, the files decide again
	v.take(string(data))
}

func (v verdicts) take(lines string) {
	for line := range strings.FieldsSeq(lines) {
		if _, decided := v.dormant[line[1:]]; !decided {
			v.dormant[line[1:]] = line[0] == '-'
		}
	}
}

// decide looks at the files if any of a tree's globs has no verdict yet.
func (v verdicts) decide(t globsInDir, files *workspace.Files) (doubt *message.Message) {
	open := slices.DeleteFunc(slices.Clone(t.sets), func(set *rule.Globs) bool {
		_, decided := v.dormant[globsKey(t.root, set)]
		return decided
	})
	if len(open) == 0 {
		return nil
	}
	found := files.Unmatched(t.root, t.sets) // all of them, so that the workspace's own answer serves
	var lines strings.Builder
	for _, set := range open {
		sign := "\n+"
		if found.Has(set) {
			sign = "\n-"
		}
		lines.WriteString(sign + globsKey(t.root, set))
	}
	if disk.Append(v.file, lines.String()) == nil {
		v.reread()
	}
	v.take(lines.String())
	return found.Doubt
}
