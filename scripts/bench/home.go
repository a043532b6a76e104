package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

const (
	rulesDir = ".dsh/rules"
	top      = "rules/rendered.md"
	here     = "rules/here/rendered.md"
	plain    = "priority: 2"
	// byKind ties a rule to the kind of file that is numbered KIND, with patterns of the shapes that collections have.
	byKind = plain + "\nglobs: **/*.kKIND, src/**/*.{aKIND,bKIND}, KindKINDfile, **/kindKIND/**"
	byUse  = plain + "\nglobs: **/*.ts\nuses: libKINDx"
)

// ruleText is about 1 KB.
func ruleText(header string, n int) string {
	body := strings.Repeat("Keep each function short, and name it for what it does.\n", 18)
	return fmt.Sprintf("---\n%s\ndescription: Rule number %d\n---\n# Rule %[2]d\n\n%s", header, n, body)
}

// A home is a throwaway home directory, which also has the temporary files of what runs in it.
type home struct {
	lab    *lab
	dir    string
	daemon int // the process id, once it is mounted
}

func (l *lab) home() home { return home{lab: l, dir: get(os.MkdirTemp(l.dir, ""))} }

func (l *lab) mounted(rules int) home { return l.home().with(rules, rulesDir, plain, 1).mount() }

func (h home) path(name string) string { return filepath.Join(h.dir, name) }

func (h home) write(name, text string) {
	must(os.MkdirAll(filepath.Dir(h.path(name)), 0o755))
	must(os.WriteFile(h.path(name), []byte(text), 0o644))
}

// with adds rules to a folder, and shares them out among some kinds of file.
func (h home) with(rules int, folder, header string, kinds int) home {
	for n := range rules {
		h.write(fmt.Sprintf("%s/%d.md", folder, n), ruleText(strings.ReplaceAll(header, "KIND", fmt.Sprint(n%kinds)), n))
	}
	syscall.Sync()
	return h
}

// repository makes a workspace that has a file of each kind whose bit is set, and returns its path.
func (h home) repository(name string, kinds int) string {
	h.write("code/"+name+"/.git/HEAD", "")
	for kind := 0; kinds>>kind > 0; kind++ {
		if kinds>>kind&1 == 1 {
			h.write(fmt.Sprintf("code/%s/main.k%d", name, kind), "")
		}
	}
	return h.path("code/" + name)
}

func (h home) mount() home {
	h.daemon = h.start("rulesfs", "mount", "--foreground")
	await(h.path("rules/status.md"), "Rules status")
	return h
}

func (h home) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = h.dir, []string{"HOME=" + h.dir, "TMPDIR=" + h.dir, "PATH=" + os.Getenv("PATH")}
	return cmd
}

func (h home) start(name string, args ...string) (pid int) {
	cmd := h.command(name, args...)
	must(cmd.Start())
	h.lab.atEnd(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
	return cmd.Process.Pid
}

// run is a trial of a command, which must succeed and print want.
func (h home) run(stdin, want, name string, args ...string) trial {
	return timed(func() {
		cmd := h.command(name, args...)
		cmd.Stdin = strings.NewReader(stdin)
		if output, err := cmd.CombinedOutput(); err != nil || !bytes.Contains(output, []byte(want)) {
			panic(fmt.Sprintf("%s %s: %v\n%.500s", name, args, err, output))
		}
	})
}

func (h home) shell(script string) trial { return h.run("", "", "sh", "-ec", script) }

var buffer = make([]byte, 1<<20)

// read is open, read and close, with none of the calls that package os adds. The result lasts until the next call.
func read(path string) []byte {
	fd, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer syscall.Close(fd)
	n, _ := syscall.Read(fd, buffer)
	return buffer[:max(n, 0)]
}

func shows(path, want string) bool { return bytes.Contains(read(path), []byte(want)) }

func await(path, want string) {
	for start := time.Now(); !shows(path, want); time.Sleep(time.Millisecond) {
		expect(time.Since(start) < time.Minute, path+" shows "+want)
	}
}
