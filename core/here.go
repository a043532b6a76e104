package core

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/mounts"
)

// GlobalInstead returns the global prompt for a reader who asked for a workspace's, with a notice of why it is not.
func (rs *Rules) GlobalInstead(view View, why string) (Prompt, error) {
	now, r, err := rs.global.render(view)
	if err != nil {
		return Prompt{}, err
	}
	if r.Paused {
		return Prompt{ModTime: r.Made}, nil
	}
	notice := fmt.Sprintf("\n[Some standing rules are missing: this workspace's, since %s. Tell the user so.]\n", why)
	if len(r.Text)+len(notice) > r.Options.Budget {
		now.Options.Budget -= len(notice)
		r = now.Render(rs.prompts)
	}
	if r.Text == "" {
		return Prompt{r.Options.Opening() + notice, r.Made}, nil
	}
	return Prompt{r.Text + notice, r.Made}, nil
}

// writeHere makes here/rendered.md work beneath a mountpoint. Its folder is in the state directory,
// so that the mountpoint holds only what `rm -f` removes, and no loop.
func (c *plainCopy) writeHere() error {
	rs, folder := c.rules, c.rules.state.Path(mounts.Here)
	if err := rs.state.MakeDirLazily(mounts.Here); err != nil {
		return err
	}
	dir, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer dir.Close()
	_, err = rs.WritePrompt(dir, mounts.Rendered, copyMode, func() (string, error) {
		p, err := rs.GlobalInstead(View{}, "rulesfs is not mounted")
		return p.Text, err
	})
	if target, _ := c.dir.Readlink(mounts.Here); err != nil || target == folder {
		return err
	} else if isHereTarget(target) {
		_ = c.dir.Remove(mounts.Here)
	}
	if err := c.dir.Symlink(folder, mounts.Here); !os.IsExist(err) { // a file of the user's by that name stays
		return err
	}
	return nil
}

// isHereTarget reports whether a link leads where writeHere, ForwardCopy or an earlier release had here lead.
func isHereTarget(target string) bool { return target == "." || filepath.Base(target) == mounts.Here }

// isHereLink reports whether a name in dir is such a link.
func isHereLink(dir, name string) bool {
	target, _ := os.Readlink(filepath.Join(dir, name))
	return name == mounts.Here && isHereTarget(target)
}

// IsHereCopy reports whether a resolved path is the folder or the file that writeHere makes, for any rules directory.
func IsHereCopy(path string) bool {
	state, found := strings.CutSuffix(strings.TrimSuffix(filepath.ToSlash(path), "/"+mounts.Rendered), "/"+mounts.Here)
	return found && isStateDir(state)
}

func isStateDir(path string) bool { return filepath.Base(filepath.Dir(path)) == "rulesfs" }

// UpgradeCopy rewrites a copy that an earlier release left, which all could read, and whose here had no notice.
func (rs *Rules) UpgradeCopy() {
	if !disk.Exists(rs.state.Path(mounts.Here)) {
		_ = rs.RefreshCopy() // the next change reports a failure
	}
}
