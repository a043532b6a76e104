package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"rulesfs/core/disk"
)

// This file lets the user change a text in their own editor.

// runEditor opens a private copy of text, and calls save if the editor ends well and has changed it.
// A changed copy that was not saved is left where it is, and the error says where.
func runEditor(name, text string, save func(string) error) (changed bool, err error) {
	dir, err := os.MkdirTemp("", "rulesfs-edit-")
	if err != nil {
		return false, err
	}
	file := filepath.Join(dir, path.Base(name))
	defer func() {
		if changed && err != nil {
			err = fmt.Errorf("%w\nWhat you wrote is in %s", err, disk.Display(file))
		} else {
			_ = os.RemoveAll(dir)
		}
	}()
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		return false, err
	}
	failure := open(file)
	edited, err := read(file)
	if changed = err == nil && edited != text; !changed || failure != nil {
		return changed, cmp.Or(failure, err)
	}
	return true, save(edited)
}

// read stops just past the largest text that can be saved.
func read(file string) (string, error) {
	f, err := os.Open(file)
	if err != nil {
		return "", err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, disk.MaxFile+1))
	return string(data), err
}

func open(file string) error {
	editor := cmp.Or(strings.TrimSpace(os.Getenv("VISUAL")), strings.TrimSpace(os.Getenv("EDITOR")), installed())
	if editor == "" {
		return errors.New("there is no editor; name one in $VISUAL or $EDITOR")
	}
	cmd := command(editor, file)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	// The terminal's keys are meant for the editor.
	keys := make(chan os.Signal, 1)
	signal.Notify(keys, os.Interrupt, syscall.SIGQUIT)
	defer signal.Stop(keys)
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("nothing was saved, because the editor (%s) failed: %w", disk.Display(editor), err)
	}
	return nil
}

func installed() string {
	for _, name := range []string{"editor", "nano", "vi", "notepad"} {
		if _, err := exec.LookPath(name); err == nil {
			return name
		}
	}
	return ""
}

// command reads the editor as a program's path, spaces and all, or else as a line of shell.
func command(editor, file string) *exec.Cmd {
	if _, err := exec.LookPath(editor); err == nil {
		return exec.Command(editor, file)
	}
	if runtime.GOOS != "windows" {
		return exec.Command("/bin/sh", "-c", `trap : INT QUIT; `+editor+` "$@"`, "rulesfs", file)
	}
	program, args, _ := strings.Cut(editor, " ")
	if quoted, ok := strings.CutPrefix(editor, `"`); ok {
		program, args, _ = strings.Cut(quoted, `"`)
	}
	return exec.Command(program, append(strings.Fields(args), file)...)
}
