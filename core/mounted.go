package core

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"rulesfs/core/disk"
	"rulesfs/core/mounts"
)

// Serving returns this user's mount of the rules. It goes by the mount table, since their
// own record is missing or old if the state directory was deleted or cannot be written.
func Serving(rules *Rules) (mounts.Mount, bool) { return mounts.Of(rules.Dir(), rules.Mountpoint()) }

// MountpointOf returns where the store's rules are mounted, or else where they last were, or else "".
func MountpointOf(rules *Rules) string {
	if m, mounted := Serving(rules); mounted {
		return m.Dir
	}
	return rules.Mountpoint()
}

// MountDiverges reports whether the store's mount serves another prompt than this process would render.
func MountDiverges(rules *Rules) bool {
	served, err := ReadMounted(rules, mounts.Rendered)
	return err == nil && differs(rules, served)
}

func differs(rules *Rules, text string) bool {
	prompt, err := rules.Global().Prompt(View{})
	return err == nil && prompt.Text != text
}

// ReadMounted returns a file of the mount, if that is up and answers in time.
func ReadMounted(rules *Rules, path string) (string, error) {
	m, mounted := Serving(rules)
	if !mounted {
		return "", fs.ErrNotExist
	}
	data, err := disk.Timed(mounts.Patience, func() ([]byte, error) {
		return os.ReadFile(filepath.Join(m.Dir, path))
	})
	return string(data), err
}

// CheckNotARule refuses to let the prompt take the place of a file that a rule links to, since the rule would go with it.
func CheckNotARule(rules *Rules, path string) error {
	entries, _ := os.ReadDir(rules.Dir())
	for _, entry := range entries {
		link := filepath.Join(rules.Dir(), entry.Name())
		if entry.Type()&fs.ModeSymlink != 0 && slices.Contains(mounts.Hops(link), mounts.Hops(path)[0]) {
			return fmt.Errorf("the rule %s is a link to %s, and would be lost; remove that link first", disk.Display(link), disk.Display(path))
		}
	}
	return nil
}
