//go:build linux

package tree

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"

	"rulesfs/core"
	"rulesfs/core/disk"
)

// TestMain keeps all state out of the real home. Each rules directory has its own there, so tests can run in parallel.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "rulesfs-tree-")
	if err = cmp.Or(err, os.Setenv("HOME", home), os.Setenv("XDG_STATE_HOME", filepath.Join(home, "state"))); err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	m.Run()
}

// A client makes the calls that the kernel would make for one process.
type client struct {
	*testing.T
	tree *Tree
	pid  Thread
}

// newClient starts with one rule: p1/a.md, which says "old".
func newClient(t *testing.T) client {
	rules, err := core.Open(t.TempDir(), core.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(rules.Close)
	// The tree asks the kernel which call its caller is in. Another thread of this process could be in any.
	runtime.LockOSThread()
	t.Cleanup(runtime.UnlockOSThread)
	c := client{t, New(rules), Thread(syscall.Gettid())}
	c.must(os.WriteFile(filepath.Join(rules.Dir(), "a.md"), []byte(ruleAt(1, "old")), 0o644))
	c.must(rules.Prepare())
	return c
}

// withClient runs a test in parallel with others, under a fake clock that only waiting advances.
func withClient(t *testing.T, test func(client)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(newClient(t)) })
}

func ruleAt(tier int, body string) string {
	return fmt.Sprintf("---\npriority: %d\n---\n%s\n", tier, body)
}

func (c client) must(err error) {
	c.Helper()
	c.fails(err, nil)
}

func (c client) fails(err, kind error) {
	c.Helper()
	if !errors.Is(err, kind) {
		c.Fatalf("got the error %v, want %v", err, kind)
	}
}

func (c client) equal(got, want string) {
	c.Helper()
	if got != want {
		c.Fatalf("got  %q\nwant %q", got, want)
	}
}

func (c client) open(path string, flags int, text string) (*Handle, error) {
	h, err := c.tree.Open(c.pid, path, flags, 0o644)
	if err == nil && text != "" {
		if err = h.WriteAt(c.pid, []byte(text), 0); err != nil {
			_ = h.Close()
		}
	}
	return h, err
}

func (c client) close(h *Handle) error {
	return errors.Join(h.CloseDescriptor(c.pid, FileID{Device: 1, Inode: 1}), h.Close())
}

// write is `printf text > path`.
func (c client) write(path, text string) error {
	h, err := c.open(path, syscall.O_CREAT|syscall.O_TRUNC, text)
	if err != nil {
		return err
	}
	return c.close(h)
}

func (c client) move(from, to string) error { return c.tree.Rename(c.pid, from, to, false) }
func (c client) remove(path string) error   { return c.tree.Remove(c.pid, path) }
func (c client) mkdir(path string) error    { return c.tree.Mkdir(c.pid, path, 0o755) }

func (c client) lookup(path string) error {
	_, err := c.tree.Lookup(c.pid, path)
	return err
}

func (c client) read(path string) string {
	c.Helper()
	entry, err := c.tree.Lookup(c.pid, path)
	if c.must(err); entry.Kind != Editable {
		return entry.Text
	}
	r, err := c.tree.OpenReader(c.pid, path)
	c.must(err)
	defer r.Close()
	text, err := io.ReadAll(io.NewSectionReader(r, 0, disk.MaxFile))
	c.must(err)
	c.equal(fmt.Sprint("size ", entry.Size), fmt.Sprint("size ", len(text)))
	return string(text)
}

func (c client) ls(path string) string {
	c.Helper()
	all, err := c.tree.List(path)
	c.must(err)
	var names []string
	for _, l := range all {
		names = append(names, l.Name)
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

var firstWordOfRule = regexp.MustCompile(`(?m)^## \[(P\d)\] (\S+).*\n\n(\S+)`)

// expect checks the global prompt, with each rule given as "TIER NAME WORD".
func (c client) expect(want ...string) {
	c.Helper()
	var got []string
	for _, match := range firstWordOfRule.FindAllStringSubmatch(c.read("rendered.md"), -1) {
		got = append(got, strings.Join(match[1:], " "))
	}
	c.equal(strings.Join(got, "; "), strings.Join(want, "; "))
}
