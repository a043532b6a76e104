//go:build linux || darwin

package daemon

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
)

// A child reports on this descriptor: readyWord and its warnings, with a NUL before each, or why it gave up.
const (
	reportFD  = 3
	readyWord = "ready"
)

// startChild runs a hidden command of this program in a session of its own, and waits until it is ready.
// Its standard error is the log.
func startChild(stdin io.Reader, logged *logFile, args ...string) (_ *exec.Cmd, warnings []string, _ error) {
	binary, err := os.Executable()
	if err != nil {
		return nil, nil, err
	}
	report, childEnd, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	defer report.Close()
	child := exec.Command(binary, args...)
	child.Dir, child.ExtraFiles, child.SysProcAttr = "/", []*os.File{childEnd}, &syscall.SysProcAttr{Setsid: true}
	child.Stdin = stdin
	if logged.file != nil {
		child.Stderr = logged.file
	}
	err = child.Start()
	_ = childEnd.Close()
	if err != nil {
		return nil, nil, err
	}
	word, _ := io.ReadAll(report)
	if parts := strings.Split(string(word), "\x00"); parts[0] == readyWord {
		return child, parts[1:], nil
	}
	if err := child.Wait(); len(word) == 0 {
		return nil, nil, fmt.Errorf("rulesfs %s ended without a word (%w); see %s", args[0], err, logged.path)
	}
	return nil, nil, errors.New(string(word))
}

// asChild runs the body of a process that startChild started. A failure before ready goes to the parent.
func asChild(body func(ready func(warnings []string)) error) error {
	syscall.CloseOnExec(reportFD)
	report := os.NewFile(reportFD, "report")
	err := body(func(warnings []string) {
		_, _ = report.WriteString(strings.Join(append([]string{readyWord}, warnings...), "\x00"))
		_ = report.Close()
	})
	if err != nil {
		_, _ = report.WriteString(err.Error())
	}
	return err
}
