// Package e2e tests the real binary on real mounts, each in a throwaway home.
//
// The daemon is always a child process, since a process can deadlock on a mount of its own. Tests run in
// parallel, but for those that load the machine or count this process's descriptors.
package e2e

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"sync"
	"testing"
)

const repository = "../../.."

// binDir holds the binary under test.
var binDir string

func TestMain(m *testing.M) { os.Exit(isolated(func() int { return runTests(m) })) }

func runTests(m *testing.M) int {
	// Most tests wait on the disk or on a timer. The cap spares a user's 128 inotify instances; -parallel overrides it.
	err := flag.Set("test.parallel", strconv.Itoa(min(3*runtime.NumCPU(), 16)))
	if err == nil {
		binDir, err = os.MkdirTemp("", "rulesfs-e2e-")
	}
	if err == nil {
		err = provideBinary()
	}
	code := 1
	if err == nil {
		code = m.Run()
	} else {
		fmt.Fprintln(os.Stderr, err)
	}
	_ = os.RemoveAll(binDir)
	return code
}

// provideBinary fills binDir. Runs that share one build name it in RULESFS_TEST_BINARY.
func provideBinary() error {
	built := os.Getenv("RULESFS_TEST_BINARY")
	if built == "" {
		return build("..")
	}
	program, err := os.ReadFile(built)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(binDir, "rulesfs"), program, 0o755)
}

// build makes a program as it is released or, under -race, with the race detector.
func build(pkg string) error {
	cmd := exec.Command("go", "build", "-o", binDir, pkg)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if raceEnabled() {
		cmd = exec.Command("go", "build", "-race", "-o", binDir, pkg)
	}
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, output)
	}
	return nil
}

func raceEnabled() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// scaled is how much of some work to do. The race detector makes it five times as slow, and needs no more than a sample.
func scaled(count int) int {
	if raceEnabled() {
		return count / 5
	}
	return count
}

// dependOnSources shows go test's cache the files that the binary was built from, which this package does not import.
var dependOnSources = sync.OnceFunc(func() {
	for _, dir := range []string{"cmd", "core", "fusefs"} {
		_ = filepath.WalkDir(filepath.Join(repository, dir), func(path string, _ fs.DirEntry, _ error) error {
			_, _ = os.Stat(path)
			return nil
		})
	}
})

// lacking skips a test on a laptop, and fails it in CI.
func lacking(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI lacks %s", what)
	}
	t.Skipf("this test needs %s", what)
}

func need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			lacking(t, program)
		}
	}
}

func needFUSE(t testing.TB) {
	t.Helper()
	device, err := os.OpenFile("/dev/fuse", os.O_RDWR, 0)
	if err != nil {
		lacking(t, "/dev/fuse")
	}
	_ = device.Close()
}

func needRoot(t testing.TB) {
	t.Helper()
	if os.Geteuid() != 0 {
		lacking(t, "root")
	}
}

// toolsDir is where the scripts install third-party programs.
func toolsDir() string {
	if dir := os.Getenv("RULESFS_TOOLS"); dir != "" {
		return dir
	}
	cache, _ := os.UserCacheDir()
	return filepath.Join(cache, "rulesfs-tools")
}

func needTool(t testing.TB, path, script string) string {
	t.Helper()
	path = filepath.Join(toolsDir(), path)
	if _, err := os.Stat(path); err != nil {
		lacking(t, "what "+script+" installs")
	}
	return path
}
