//go:build linux || darwin

package daemon

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
)

// A child reports on this descriptor: readyWord, or why it gave up.
const (
	reportFD  = 3
	readyWord = "ready"
)

// startChild runs a hidden command of this program in a session of its own, and waits until it is ready.
func startChild(stdin, stderr *os.File, args ...string) (*exec.Cmd, error) {
	binary, err := os.Executable()
	if err != nil {
		return nil, err
	}
	report, childEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer report.Close()
	child := exec.Command(binary, args...)
	child.Dir, child.ExtraFiles, child.SysProcAttr = "/", []*os.File{childEnd}, &syscall.SysProcAttr{Setsid: true}
	child.Stdin, child.Stderr = stdin, stderr
	err = child.Start()
	_ = childEnd.Close()
	if err != nil {
		return nil, err
	}
	word, _ := io.ReadAll(report)
	if string(word) == readyWord {
		return child, nil
	}
	if err := child.Wait(); len(word) == 0 {
		return nil, fmt.Errorf("rulesfs %s ended without a word (%w); see %s", args[0], err, stderr.Name())
	}
	return nil, errors.New(string(word))
}

// asChild runs the body of a process that startChild started. A failure before ready goes to the parent.
func asChild(body func(ready func()) error) error {
	syscall.CloseOnExec(reportFD)
	report := os.NewFile(reportFD, "report")
	err := body(func() {
		_, _ = report.WriteString(readyWord)
		_ = report.Close()
	})
	if err != nil {
		_, _ = report.WriteString(err.Error())
	}
	return err
}
