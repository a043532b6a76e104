package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"testing"
)

// stageVariable tells this program, which starts itself twice, how far in it is.
const stageVariable = "RULESFS_TEST_STAGE"

// isolated runs the tests in pid and mount namespaces of their own, where the system allows. No signal of
// theirs can then reach another process, and all that they started or mounted ends with them.
func isolated(tests func() int) int {
	switch os.Getenv(stageVariable) {
	case "tests":
		return tests()
	case "init":
		return asInit()
	}
	runtime.LockOSThread() // Pdeathsig goes by the thread that started the child
	first := self("init")
	first.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWPID, Unshareflags: syscall.CLONE_NEWNS, Pdeathsig: syscall.SIGKILL}
	if first.Start() == nil {
		if _ = first.Wait(); first.ProcessState.ExitCode() != notAllowed {
			return first.ProcessState.ExitCode()
		}
	}
	return tests()
}

// notAllowed is the exit status of an init that ran no test. go test itself gives 0 to 2.
const notAllowed = 77

// asInit reaps the daemons whose parents have gone, until the tests end.
func asInit() int {
	if syscall.Mount("proc", "/proc", "proc", syscall.MS_NOSUID|syscall.MS_NODEV|syscall.MS_NOEXEC, "") != nil {
		return notAllowed
	}
	tests := self("tests")
	tests.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // a process group reaches across namespaces
	err := tests.Start()
	for err == nil || err == syscall.EINTR { //nolint:errorlint // Wait4 returns a bare errno
		var status syscall.WaitStatus
		var pid int
		if pid, err = syscall.Wait4(-1, &status, 0, nil); pid == tests.Process.Pid {
			return status.ExitStatus()
		}
	}
	fmt.Fprintln(os.Stderr, err)
	return 1
}

func self(stage string) *exec.Cmd {
	cmd := exec.Command("/proc/self/exe", os.Args[1:]...)
	cmd.Args[0], cmd.Env, cmd.Stdout, cmd.Stderr = os.Args[0], append(os.Environ(), stageVariable+"="+stage), os.Stdout, os.Stderr
	return cmd
}

func TestTheTestsCanReachNoOtherProcess(t *testing.T) {
	t.Parallel()
	if os.Getenv(stageVariable) == "" {
		lacking(t, "the right to make namespaces")
	}
	b := newBox(t)
	b.equal(fmt.Sprint(os.Getppid(), syscall.Getpgrp()), fmt.Sprint(1, os.Getpid()))
	b.has(b.sh("cat /proc/1/environ"), stageVariable+"=init")
	b.lacks(b.sh("cat /proc/self/mountinfo"), " shared:")
}
