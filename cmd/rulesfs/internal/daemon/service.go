package daemon

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"rulesfs/core"
	"rulesfs/core/disk"
)

// UnitName is the unit's name.
const UnitName = "rulesfs.service"

const signature = "# Written by `rulesfs service install`; `rulesfs service uninstall` removes it.\n"

// No sandboxing: PrivateTmp would hide the mount, and NoNewPrivileges would stop fusermount.
// When the daemon is killed, systemd ends the watchdog too, so ExecStopPost does its job.
const template = signature + `[Unit]
Description=Rules for coding agents, as a filesystem

[Service]
Type=notify
Environment=%[4]s
ExecStart=%[1]s mount --foreground --rules %[2]s %[3]s
ExecStopPost=-%[1]s unmount --dead --rules %[2]s %[3]s
KillMode=mixed
Restart=on-failure
RestartSec=1

[Install]
WantedBy=default.target
`

// A Unit is the path of the systemd user unit that mounts the rules at login.
type Unit string

// LocateUnit finds the unit file, which need not exist.
func LocateUnit() (Unit, error) {
	config, err := disk.FromEnv("XDG_CONFIG_HOME", "~/.config")
	return Unit(filepath.Join(config, "systemd", "user", UnitName)), err
}

// wants is the link that `systemctl enable` would make. Making it here works with no user manager running.
func (u Unit) wants() string {
	return filepath.Join(filepath.Dir(string(u)), "default.target.wants", UnitName)
}

// Install writes and enables the unit.
func (u Unit) Install(rules *core.Rules, binary, dir string) error {
	text, err := unitText(rules, binary, dir)
	if err != nil {
		return err
	}
	if err := u.checkOurs(); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := disk.WriteFile(string(u), text); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(u.wants()), 0o755); err != nil {
		return err
	}
	if err := os.Symlink(string(u), u.wants()); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

// Uninstall stops and removes the unit. It fails with fs.ErrNotExist if there is none.
func (u Unit) Uninstall() error {
	if err := u.checkOurs(); err != nil {
		return err
	}
	_ = Systemctl("stop", UnitName) // with no user manager, nothing runs
	_ = os.Remove(u.wants())
	err := os.Remove(string(u))
	_ = Systemctl("daemon-reload")
	return err
}

func (u Unit) checkOurs() error {
	text, err := os.ReadFile(string(u))
	if err == nil && !strings.HasPrefix(string(text), signature) {
		return fmt.Errorf("%s was not written by rulesfs, so it stays as it is; move it away first", disk.Display(string(u)))
	}
	return err
}

// Binary returns the program that an installed unit runs, or "".
func (u Unit) Binary() string {
	text, _ := os.ReadFile(string(u))
	_, command, _ := strings.Cut(string(text), "\nExecStart=")
	quoted, _ := strconv.QuotedPrefix(command)
	binary, _ := strconv.Unquote(quoted)
	return strings.ReplaceAll(binary, "%%", "%")
}

// Mounts reports whether the unit is enabled, and mounts the rules where they were last mounted.
func (u Unit) Mounts(rules *core.Rules) bool {
	text, _ := os.ReadFile(u.wants())
	arguments := fmt.Sprintf(" --rules %s %s\n", argument(rules.Dir()), argument(rules.Mountpoint()))
	return strings.Contains(string(text), arguments)
}

func unitText(rules *core.Rules, binary, dir string) (string, error) {
	// A login's environment lacks what the user's shell sets.
	environment := []string{"XDG_STATE_HOME=" + rules.StateHome()}
	for _, assignment := range os.Environ() {
		if strings.HasPrefix(assignment, "RULESFS_") {
			environment = append(environment, assignment)
		}
	}
	all := binary + rules.Dir() + dir + strings.Join(environment, "")
	if !utf8.ValidString(all) || strings.ContainsFunc(all, unicode.IsControl) {
		return "", errors.New("a unit file cannot hold a path that has control characters or is not UTF-8")
	}
	if strings.ContainsAny(binary, `"'\`) {
		return "", fmt.Errorf("systemd cannot run a program whose path has a quote or a backslash; move %s", binary)
	}
	for i, assignment := range environment {
		environment[i] = quote(assignment)
	}
	return fmt.Sprintf(template, quote(binary), argument(rules.Dir()), argument(dir), strings.Join(environment, " ")), nil
}

func argument(text string) string { return strings.ReplaceAll(quote(text), "$", "$$") }

func quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "%", "%%").Replace(text) + `"`
}

// Systemctl runs a command of the user's service manager.
func Systemctl(args ...string) error {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	output, err := exec.CommandContext(ctx, "systemctl", append([]string{"--user"}, args...)...).CombinedOutput()
	if reason := strings.TrimSpace(string(output)); err != nil && reason != "" {
		return errors.New(reason)
	}
	return err
}
