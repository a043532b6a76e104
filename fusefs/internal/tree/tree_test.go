//go:build linux

package tree

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

func TestEveryListedNameIsThereAndOfItsKind(t *testing.T) {
	withClient(t, func(c client) {
		c.must(cmp.Or(c.write("p1/a.md", "new"), c.write("p1/a.md~", "scratch"), c.write("settings/budget", "1k"),
			c.mkdir("p3/go"), c.write("p3/go/长.md", strings.Repeat("long ", 1000)), c.mkdir("p0/empty"), c.mkdir(".Trash"),
			c.tree.Symlink(c.pid, "someone@host", "p1/.#a.md"), c.mkdir("sessions/s"), c.write("sessions/s/p2/b.md", "own"), c.write("PAUSED", "")))
		seen := map[string]bool{}
		var visit func(dir string)
		visit = func(dir string) {
			all, err := c.tree.List(dir)
			c.must(err)
			for _, l := range all {
				name := path.Join(dir, l.Name)
				if entry, err := c.tree.Lookup(c.pid, name); err != nil || entry.Kind != l.Kind || seen[name] {
					c.Fatalf("%s is listed as kind %d (twice: %t), and a lookup gives kind %d and %v", name, l.Kind, seen[name], entry.Kind, err)
				}
				if seen[name] = true; l.Kind == Directory {
					visit(name)
				}
			}
		}
		visit(".")
		for _, name := range []string{"p1/a.md~", "p1/.#a.md", "p0/empty", ".Trash", "history/a.md", "left-out/go/长.md", "sessions/s/p2/b.md", "PAUSED"} {
			if !seen[name] {
				c.Errorf("%s is not listed", name)
			}
		}
	})
}

func TestNoWayOfSavingShowsHalfARuleOrNone(t *testing.T) {
	t.Parallel()
	nothing := func() error { return nil }
	for name, begin := range map[string]func(client) (writeTo string, finish func() error){
		"in place": func(client) (string, func() error) { return "p1/a.md", nothing },
		"remove first": func(c client) (string, func() error) {
			c.must(c.remove("p1/a.md"))
			return "p1/a.md", nothing
		},
		"rename to a backup": func(c client) (string, func() error) {
			c.must(c.move("p1/a.md", "p1/a.md~"))
			return "p1/a.md", func() error { return c.remove("p1/a.md~") }
		},
		"rename over": func(c client) (string, func() error) {
			return "p1/.tmp", func() error { return c.move("p1/.tmp", "p1/a.md") }
		},
		"remove and link": func(c client) (string, func() error) {
			return "p1/.tmp", func() error {
				return cmp.Or(c.remove("p1/a.md"), c.tree.Link(c.pid, "p1/.tmp", "p1/a.md"), c.remove("p1/.tmp"))
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			withClient(t, func(c client) {
				target, finish := begin(c)
				h, err := c.open(target, syscall.O_CREAT|syscall.O_TRUNC, "ne")
				c.must(err)
				c.expect("P1 a.md old")
				c.must(cmp.Or(h.WriteAt(c.pid, []byte("w\n"), 2), c.close(h)))
				c.must(finish())
				c.expect("P1 a.md new")
				c.equal(c.ls("p1"), "a.md")
				c.equal(c.read("history/a.md/"+c.ls("history/a.md")), ruleAt(1, "old"))
			})
		})
	}
}

func TestARefusedCallChangesNothing(t *testing.T) {
	withClient(t, func(c client) {
		c.must(c.write("p2/b.md", "other"))
		_, exclusive := c.open("p1/a.md", syscall.O_CREAT|syscall.O_EXCL, "")
		for what, call := range map[string]struct{ got, want error }{
			"a rule outside the tiers": {c.write("new.md", "x"), syscall.EPERM},
			"a write to the prompt":    {c.write("rendered.md", "x"), syscall.EPERM},
			"a name in another tier":   {c.write("p2/a.md", "x"), fs.ErrExist},
			"an exclusive create":      {exclusive, fs.ErrExist},
			"a move that may not land": {c.tree.Rename(c.pid, "p1/a.md", "p2/b.md", true), fs.ErrExist},
			"a move to a taken name":   {c.move("p1/a.md", "p0/b.md"), fs.ErrExist},
			"a move to .disabled":      {c.move("p1/a.md", "p1/a.md.disabled"), syscall.EINVAL},
			"a move onto a setting":    {c.move("p1/a.md", "settings/heading"), syscall.EPERM},
			"a move of a tier":         {c.move("p1", "p2/p1"), syscall.EPERM},
			"rmdir of a tier":          {c.tree.Rmdir(c.pid, "p3"), syscall.EPERM},
			"a link as a rule":         {c.tree.Symlink(c.pid, "a.md", "p1/link.md"), syscall.EPERM},
			"git in the mount":         {c.mkdir(".git"), syscall.EPERM},
			"a bad setting":            {c.write("settings/budget", "plenty"), fs.ErrInvalid},
			"too large a rule":         {c.write("p1/a.md", strings.Repeat("x", disk.MaxFile+1)), message.TooLarge},
		} {
			c.Log(what)
			c.fails(call.got, call.want)
		}
		c.expect("P1 a.md old", "P2 b.md other")
		c.equal(c.ls("p1"), "a.md")
		c.equal(c.read("settings/budget"), "32768\n")
	})
}

func TestAnOpenFileGoesAlongWithItsName(t *testing.T) {
	withClient(t, func(c client) {
		h, err := c.open("p1/.tmp", syscall.O_CREAT, "one")
		c.must(cmp.Or(err, c.move("p1/.tmp", "p1/a.md")))
		c.expect("P1 a.md one")
		c.must(cmp.Or(c.move("p1/a.md", "p0/b.md"), h.WriteAt(c.pid, []byte("two"), 0), c.close(h)))
		c.expect("P0 b.md two")
	})
}

func TestAWriteToARemovedRuleDoesNotBringItBack(t *testing.T) {
	withClient(t, func(c client) {
		h, err := c.open("p1/a.md", syscall.O_APPEND, "")
		c.must(cmp.Or(err, c.remove("p1/a.md"), h.WriteAt(c.pid, []byte("late"), 0), c.close(h)))
		c.expect()
		c.equal(c.ls("p1"), "")
	})
}

func TestOnlyItsSaverFindsAMovedRuleAtItsOldPathAndNotForLong(t *testing.T) {
	withClient(t, func(c client) {
		c.must(c.write("p1/a.md", ruleAt(0, "new")))
		c.must(c.tree.SetAttr(c.pid, "p1/a.md", save.AttrChange{Mode: new(fs.FileMode(0o600))}))
		c.equal(c.read("p1/a.md"), c.read("p0/a.md"))
		c.equal(c.ls("p1"), "")
		c.fails(client{c.T, c.tree, Thread(os.Getppid())}.lookup("p1/a.md"), fs.ErrNotExist)
		time.Sleep(time.Minute)
		c.fails(c.lookup("p1/a.md"), fs.ErrNotExist)
	})
}

func TestOneRunOfChangesIsOneUndoStep(t *testing.T) {
	withClient(t, func(c client) {
		c.must(c.write("p1/b.md", "new"))
		time.Sleep(time.Minute)
		c.must(cmp.Or(c.move("p1/a.md", "p0/a.md"), c.move("p1/b.md", "disabled/b.md")))
		c.expect("P0 a.md old")
		_, err := c.tree.rules.Undo(store.UndoOptions{})
		c.must(err)
		c.expect("P1 a.md old", "P1 b.md new")
	})
}

func TestASettingIsAFile(t *testing.T) {
	withClient(t, func(c client) {
		c.must(c.write("settings/budget", "8k\n"))
		c.equal(c.read("settings/budget"), "8192\n")

		c.must(c.remove("settings/budget")) // as tar does, and then fails
		_, err := c.open("settings/budget", syscall.O_CREAT|syscall.O_EXCL, "plenty")
		c.fails(err, fs.ErrInvalid)
		c.equal(c.read("settings/budget"), "8192\n")

		c.must(c.remove("settings/budget"))
		c.equal(c.read("settings/budget"), "32768\n")

		c.must(c.write("PAUSED", ""))
		c.equal(c.read("rendered.md"), "")
		c.must(c.remove("PAUSED"))
		c.expect("P1 a.md old")
	})
}

func TestAReaderKeepsOneVersionUntilItStartsAgain(t *testing.T) {
	withClient(t, func(c client) {
		r, err := c.tree.OpenReader(c.pid, "p1/a.md")
		c.must(cmp.Or(err, c.write("p1/a.md", ruleAt(1, "new"))))
		defer r.Close()
		text := make([]byte, len(ruleAt(1, "old")))
		for _, pass := range []struct {
			from int
			body string
		}{{1, "old"}, {0, "new"}} {
			_, err = r.ReadAt(text[pass.from:], int64(pass.from))
			c.must(err)
			c.equal(string(text[pass.from:]), ruleAt(1, pass.body)[pass.from:])
		}
	})
}

// slowClose is a writer whose Close announces itself, and then takes a while.
type slowClose struct {
	writer
	closing chan struct{}
}

func (w slowClose) Close() error {
	w.closing <- struct{}{}
	time.Sleep(100 * time.Millisecond)
	return w.writer.Close()
}

// The kernel sends a release after close has returned, so it races with the rename that ends many saves.
// A writer that was left open for ever would be handed the next truncation, and never store it.
func TestARenameHandsNothingToAFileThatIsBeingReleased(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	h, err := c.open("p1/.tmp", syscall.O_CREAT, "new")
	c.must(err)
	closing, released := make(chan struct{}, 2), make(chan error)
	h.writer = slowClose{h.writer, closing}
	go func() { released <- h.Close() }()
	<-closing
	c.must(cmp.Or(c.move("p1/.tmp", "p1/a.md"), <-released))
	c.expect("P1 a.md new")
	c.must(c.write("p1/a.md", ""))
	c.expect()
}

// A folder that seemed gone for a moment would be announced as removed, and taken from under the tool that is saving in it.
func TestAFolderIsThereAllThroughTheGoingOfItsLastRule(t *testing.T) {
	t.Parallel()
	for name, takeAway := range map[string]func(c client, rule string) error{
		"remove": client.remove,
		"move":   func(c client, rule string) error { return c.move(rule, "p1/a.md") },
		"save":   func(c client, rule string) error { return c.write(rule, ruleAt(3, "moved")) },
		"rename over": func(c client, rule string) error {
			return cmp.Or(c.write("p1/.tmp", ruleAt(3, "moved")), c.move("p1/.tmp", rule))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := newClient(t)
			for round := range 10 {
				folder := fmt.Sprint("go", round)
				onDisk := filepath.Join(c.tree.rules.Dir(), folder, "web")
				c.must(cmp.Or(os.MkdirAll(onDisk, 0o755), os.WriteFile(onDisk+"/b.md", []byte(ruleAt(1, "old")), 0o644)))
				done, missing := make(chan struct{}), make(chan error)
				go func() {
					for {
						select {
						case <-done:
							missing <- nil
							return
						default:
						}
						if _, err := c.tree.Stat(0, "p1/"+folder); err != nil {
							missing <- err
							return
						}
					}
				}()
				err := takeAway(c, "p1/"+folder+"/web/b.md")
				close(done)
				c.must(cmp.Or(err, <-missing))
			}
		})
	}
}
