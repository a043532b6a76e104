package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"
	"golang.org/x/sys/unix"
)

// reading is a trial of a prompt that fills the budget.
func (h home) reading(name string) trial {
	path := h.path(name)
	return timed(func() { expect(len(read(path)) > 31<<10, "the prompt is full") })
}

func (h home) listing(dir, last string) trial { return h.run("", last, "ls", "-l", dir) }

// mountBare mounts constant files at bare/, named from 0.md, that stand in for a "prompt" or for "rules".
func (h home) mountBare(kind string) {
	must(os.Mkdir(h.path("bare"), 0o755))
	h.start(get(os.Executable()), "bare", kind, h.path("bare"))
	await(h.path("bare/0.md"), "constant")
}

// serveBare serves go-fuse's own in-memory nodes until SIGTERM, with the cache settings of what they stand in for.
func serveBare(kind, dir string) {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	files, size, attrTimeout := 1, 32<<10, time.Hour
	if kind == "rules" {
		files, size, attrTimeout = 1000, 1<<10, 0
	}
	root := &fs.Inode{}
	server := get(fs.Mount(dir, root, &fs.Options{
		MountOptions: fuse.MountOptions{DirectMount: os.Geteuid() == 0, DisableReadDirPlus: true, DisableXAttrs: true},
		EntryTimeout: new(time.Duration(0)),
		AttrTimeout:  &attrTimeout,
		OnAdd: func(ctx context.Context) {
			for n := range files {
				file := &fs.MemRegularFile{Data: []byte(strings.Repeat("constant", size/8))}
				root.AddChild(fmt.Sprintf("%d.md", n), root.NewPersistentInode(ctx, file, fs.StableAttr{}), false)
			}
		},
	}))
	<-ctx.Done()
	must(server.Unmount())
}

func measureRead(l *lab) {
	small, large := l.mounted(100), l.mounted(10_000)
	small.mountBare("prompt")
	t := interleave(100, small.reading(top).batch(100), small.reading("bare/0.md").batch(100),
		large.reading(top).batch(100))
	l.atMost("open, read, close an unchanged 32 KiB `rendered.md`, 100 rules", t[0],
		"a constant file on a bare mount", t[1], 1.3)
	l.atMost("the same, 10,000 rules", t[2], "100 rules", t[0], 1.5)
}

func measureHere(l *lab) {
	h := l.home().with(100, rulesDir, byKind, 2).mount()
	must(os.Chdir(h.repository("api", 0b1)))
	expect(!shows(h.path(here), "# Rule 1\n"), "a rule is dormant")
	t := interleave(100, h.reading(here).batch(100), h.reading(top).batch(100))
	l.atMost("the same of `here/rendered.md`, 100 glob rules", t[0], "the top `rendered.md`", t[1], 1.5)
}

func measureWalk(l *lab) {
	byGlobs, byUses := l.home().with(300, rulesDir, byKind, 300), l.home().with(300, rulesDir, byUse, 300)
	h := byGlobs
	h.write("0/.gitignore", "node_modules/\n/dist\n*.log\n*.o\n.env\n")
	for n := range 100_000 { // ten to a folder, and 250 to a package
		ending := []string{"ts", "ts", "ts", "tsx", "css", "json", "md", "k1", "k2", "k3"}[n%10]
		if h.write(fmt.Sprintf("0/src/%d/%d/%d/file%d.%s", n/5000, n/250%20, n/10%25, n, ending), ""); n%250 == 0 {
			h.write(fmt.Sprintf("0/src/%d/%d/package.json", n/5000, n/250%20), packageJSON(n/250))
		}
	}
	h.shell("cd 0; git init -q; git add .; sync")()
	byGlobs.mount()
	byUses.mount()
	serial := 0
	firstRead := func(of home, end string) func() time.Duration {
		return func() time.Duration {
			serial++ // under a new name, it is a new workspace
			must(os.Rename(h.path(fmt.Sprint(serial-1)), h.path(fmt.Sprint(serial))))
			must(os.Chdir(h.path(fmt.Sprint(serial))))
			return timed(func() { expect(shows(of.path(here), end), "the walk has ended") })()
		}
	}
	withGlobs, withUses := firstRead(byGlobs, "Rules for other files"), firstRead(byUses, "not used here: 270.")
	t := interleave(21, withGlobs, withUses, timed(func() {
		must(h.command("git", "-C", fmt.Sprint(serial), "ls-files", "-co", "--exclude-standard").Run())
	}))
	const git = "`git ls-files -co --exclude-standard`"
	l.atMost("the first read in a workspace of 100,000 files, 300 glob rules", t[0], git, t[2], 1.5)
	l.atMost("the same with 400 manifests to parse, 300 rules with `uses`", t[1], git, t[2], 1.5)
}

// packageJSON lists 30 of 2,000 packages, and one of the first 30 that byUse asks for.
func packageJSON(n int) string {
	listed := map[string]string{fmt.Sprintf("lib%dx", n%30): "1"}
	for i := n * 30; i < n*30+30; i++ {
		listed[fmt.Sprintf("@scope%d/some-name%dx", i%50, i%2000)] = "^1.2.3"
	}
	return string(get(json.Marshal(map[string]any{"dependencies": listed})))
}

func measureList(l *lab) {
	small, large := l.mounted(100), l.mounted(1000)
	large.mountBare("rules")
	t := interleave(21, large.listing("rules/p2", "999.md"), small.listing("rules/p2", "99.md"),
		large.listing("bare", "999.md"))
	l.atMost("`ls -l p2`, 1,000 rules", t[0], "100 rules", t[1], 12)
	l.atMost("the same", t[0], "1,000 constant files on a bare mount", t[2], 1.5)
}

func measureScopes(l *lab) {
	withProjects := func(count int) home {
		h := l.mounted(100)
		for n := range count {
			dir := h.repository(fmt.Sprint("app", n), 0)
			h.run("", "", "rulesfs", "trust", dir)()
			must(os.Chdir(dir))
			await(h.path(here), "# Rule 0")
		}
		return h
	}
	small, large := withProjects(100), withProjects(1000)
	for _, folder := range []string{"projects", "workspaces"} {
		t := interleave(21, large.listing("rules/"+folder, "app999"), small.listing("rules/"+folder, "app99"))
		l.atMost("`ls -l "+folder+"`, 1,000 of them", t[0], "100", t[1], 12)
	}
}

// slowestReads compares idle reads with those made, without a pause, during some work.
// begin starts the work, and returns where its result comes; end follows it.
func (h home) slowestReads(during string, begin func() <-chan error, end func()) {
	reading, longest := h.reading(top), samples{}
	busy := func() time.Duration {
		defer end()
		done, s := begin(), reading.repeat(1)
		for len(done) == 0 {
			s = append(s, reading())
		}
		must(<-done)
		longest = append(longest, slices.Max(s))
		return s.percentile(99)
	}
	t := interleave(9, busy, func() time.Duration { return reading.repeat(2000).percentile(99) })
	h.lab.atMost("a read's 99th percentile "+during, t[0], "when idle", t[1], 10)
	h.lab.note("the longest of those reads", longest[1:])
}

func background(work func() error) <-chan error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	return done
}

func measureImport(l *lab) {
	h := l.mounted(100)
	for n := range 2500 {
		h.write(fmt.Sprintf("pack/%d.md", n), ruleText("priority: 3", 100+n))
	}
	h.slowestReads("during an import of 2,500 files",
		func() <-chan error { return background(h.command("rulesfs", "import", "--into", "pack", "pack").Run) },
		func() { h.shell("test -e rules/p3/pack/2499.md; rulesfs undo; sync; sleep 1")() })
}

func measureStuck(l *lab) {
	const during = "while a save is stuck on a frozen disk"
	if os.Geteuid() != 0 {
		l.note("a read's 99th percentile "+during, "needs root")
		return
	}
	outer := l.home()
	outer.shell("truncate -s 64M image; mkfs.ext4 -q image; mkdir disk; mount -o loop image disk")()
	l.atEnd(func() { _ = outer.command("umount", "--lazy", "disk").Run() })
	h := home{lab: l, dir: outer.path("disk")}.with(100, rulesDir, plain, 1).mount()
	var saved <-chan error
	serial := 0
	h.slowestReads(during, func() <-chan error {
		serial++
		file := get(os.Create(h.path("rules/p2/0.md")))
		get(file.WriteString(ruleText(plain, serial)))
		thawed := h.freeze(500 * time.Millisecond)
		saved = background(file.Close)
		time.Sleep(10 * time.Millisecond)
		expect(len(saved) == 0, "the save is stuck")
		return thawed
	}, func() { must(<-saved) })
}

// freeze makes every write wait for a while. The home must be a filesystem of its own.
func (h home) freeze(lasting time.Duration) (thawed <-chan error) {
	const freezeRequest, thawRequest = 0xc0045877, 0xc0045878 // FIFREEZE and FITHAW
	dir := get(os.Open(h.dir))
	h.lab.mu.Lock() // an interrupted run must not end before the thaw
	err := unix.IoctlSetInt(int(dir.Fd()), freezeRequest, 0)
	return background(func() error {
		defer h.lab.mu.Unlock()
		defer dir.Close()
		time.Sleep(lasting)
		return errors.Join(err, unix.IoctlSetInt(int(dir.Fd()), thawRequest, 0))
	})
}
