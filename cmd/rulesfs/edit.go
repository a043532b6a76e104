package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
)

func editCommand() *cobra.Command {
	var target core.Target
	cmd := &cobra.Command{
		Use:   "edit NAME",
		Short: "Edit a rule, or write a new one",
		Long: `Open a copy of a rule in $VISUAL or $EDITOR, and save it whole when the editor ends.
If the rule was changed meanwhile, it stays so, and your text goes to its history.
A full name that no rule has makes a new rule.

` + aboutNames,
		Example: `  rulesfs edit git
  rulesfs edit p0/secrets.md
  VISUAL='code --wait' rulesfs edit python/django.md`,
		Args: cobra.ExactArgs(1),
		ValidArgsFunction: fromRules(func(rules *core.Rules, given []string) (names []string) {
			if len(given) == 0 {
				names, _ = rules.Names(target, false)
			}
			return names
		}),
		RunE: run(func(c *call, args []string) error { return c.edit(target, args[0]) }),
	}
	targetFlags(cmd, &target, "edit a rule")
	return cmd
}

// edit opens a private copy of a rule, and saves it if the editor ends well and has changed it.
// A changed copy that was not saved is left where it is, and the error says where.
func (c *call) edit(target core.Target, name string) error {
	file, err := c.rules.OpenRule(target, name)
	if err != nil {
		return c.pointHere(err, target, name)
	}
	if file.New {
		say("%s is a new rule%s", disk.Display(file.Rule.MountPath()), cmp.Or(c.hereInstead(target, name), "."))
	}
	dir, err := os.MkdirTemp("", "rulesfs-edit-")
	if err != nil {
		return err
	}
	private := filepath.Join(dir, path.Base(file.Rule.Name))
	text, err := editText(private, file.Text)
	if text == file.Text {
		_ = os.RemoveAll(dir)
		if err == nil {
			say("Nothing was changed. An editor that opens a window must be told to wait, as in VISUAL='code --wait'.")
		}
		return err
	}
	var saved core.Rule
	if err == nil {
		saved, err = c.rules.SaveFile(file, text)
	}
	if err != nil {
		return fmt.Errorf("%w\nWhat you wrote is in %s", err, disk.Display(private))
	}
	_ = os.RemoveAll(dir)
	moved := ""
	if saved.Tier != file.Rule.Tier {
		moved = fmt.Sprintf(", which its priority line moved from %s/", file.Rule.Tier)
	}
	return c.done(target, "Saved %s%s", disk.Display(saved.MountPath()), moved)
}

// editText returns what the editor leaves in a new file that holds text, even if it fails; or else that text.
func editText(path, text string) (string, error) {
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		return text, err
	}
	failed := runEditor(path)
	edited, err := os.ReadFile(path)
	if err != nil {
		return text, cmp.Or(failed, err)
	}
	return string(edited), failed
}

func runEditor(path string) error {
	editor := cmp.Or(strings.TrimSpace(os.Getenv("VISUAL")), strings.TrimSpace(os.Getenv("EDITOR")))
	for _, usual := range []string{"editor", "nano", "vi", "notepad"} {
		if editor == "" && report.Runnable(usual) {
			editor = usual
		}
	}
	if editor == "" {
		return errors.New("there is no editor; name one in $VISUAL or $EDITOR")
	}
	cmd := editorProcess(editor, path)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	keys := make(chan os.Signal, 1) // the terminal's keys are meant for the editor
	signal.Notify(keys, os.Interrupt, syscall.SIGQUIT)
	defer signal.Stop(keys)
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("nothing was saved, because the editor (%s) failed: %w", disk.Display(editor), err)
	}
	return nil
}

// editorProcess reads the editor as a program's path, spaces and all, or else as a line of shell.
func editorProcess(editor, path string) *exec.Cmd {
	if report.Runnable(editor) {
		return exec.Command(editor, path)
	}
	if runtime.GOOS != "windows" {
		return exec.Command("/bin/sh", "-c", `trap : INT QUIT; `+editor+` "$@"`, "rulesfs", path)
	}
	program, args, _ := strings.Cut(editor, " ")
	if quoted, ok := strings.CutPrefix(editor, `"`); ok {
		program, args, _ = strings.Cut(quoted, `"`)
	}
	return exec.Command(program, append(strings.Fields(args), path)...)
}
