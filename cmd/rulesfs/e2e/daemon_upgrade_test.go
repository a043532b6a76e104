package e2e

import (
	"os"
	"testing"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"
)

// mountAsTheFirstRelease stands in for a daemon that has run since before an upgrade: it has that release's row
// in the mount table, a prompt, and no workspaces. This process serves it, so only child processes may use it.
func (b *box) mountAsTheFirstRelease(prompt string) {
	b.Helper()
	needFUSE(b)
	b.write("served/rendered.md", prompt)
	b.must(os.Mkdir(b.path("rules"), 0o755))
	root, err := fs.NewLoopbackRoot(b.path("served"))
	b.must(err)
	_, err = fs.Mount(b.path("rules"), root, &fs.Options{
		MountOptions: fuse.MountOptions{FsName: b.path(rulesDir), Name: "rulesfs", DirectMount: os.Geteuid() == 0},
	})
	b.must(err)
}

func TestAMountFromBeforeAnUpgradeIsNamedAndHidesNoRule(t *testing.T) {
	t.Parallel()
	b := newBox(t)
	b.sh("rulesfs add 'At the top.'; mkdir -p app/.git")
	b.mountAsTheFirstRelease(b.sh("rulesfs render"))
	b.write(rulesDir+"python/uv.md", "---\nmatch: pip\nreject: true\n---\nIn a folder.\n")

	b.has(b.sh("rulesfs status"), "is from before an upgrade")
	b.fails("rulesfs doctor", "still served by the first release")
	call := `{"session_id": "s", "cwd": "` + b.path("app") + `", "tool_name": "Bash", "tool_input": {"command": "pip install x"}}`
	b.has(b.sh("echo '"+call+"' | rulesfs hook"), "deny", "In a folder.")

	b.sh("rulesfs unmount ~/rules && rulesfs mount ~/rules")
	b.has(b.read(rendered), "At the top.")
	b.lacks(b.sh("rulesfs status"), "before an upgrade")
}
