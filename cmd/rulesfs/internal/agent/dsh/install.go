package dsh

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/core"
	"rulesfs/core/disk"
)

// A Home is DSH's own directory.
type Home string

// FindHome returns $DSH_HOME, or its default.
func FindHome() (Home, error) {
	dir, err := disk.DSHHome()
	return Home(dir), err
}

// Patch returns the file that configures every profile.
func (h Home) Patch() string { return filepath.Join(string(h), "cordis.patch.yml") }

// Plugin returns where the plugin is installed.
func (h Home) Plugin() string { return filepath.Join(string(h), "rulesfs", "rulesfs.mjs") }

// page returns where the page's package is installed: Node's search from every profile passes there.
func (h Home) page() string { return filepath.Join(string(h), "node_modules", packageName) }

// revision ends the row's name. Node imports a name only once, so a running server needs a new one for a new plugin.
func revision() string {
	return fmt.Sprintf("%s%.4x", revisionMark, sha256.Sum256([]byte(hostModule())))
}

const revisionMark = "?v="

// backup holds the patch file as it was without the row, if there was one.
func (h Home) backup() string { return filepath.Join(string(h), "rulesfs", "cordis.patch.yml.before") }

// Connect installs the plugin, and then its row: DSH does not boot if a row's module is missing.
func (h Home) Connect(rules *core.Rules, binary string) error {
	r := row{ID: rowID, Name: specifier(h.Plugin()) + revision()}
	r.Config.Binary, r.Config.Rules, r.Config.State = binary, rules.Dir(), core.StateHome(rules)
	r.Config.OnMissing = setting(rules, "dsh-on-missing")
	if !utf8.ValidString(h.Plugin()+binary+r.Config.Rules+r.Config.State) || strings.Contains(filepath.ToSlash(h.Plugin()), `\`) {
		return errors.New("DSH cannot load a plugin through a path that has a backslash or is not UTF-8")
	}
	text, existed, err := read(h.Patch())
	if err != nil {
		return err
	}
	connected, err := setRow(text, r.lines())
	if err != nil {
		return h.refusal(err)
	}
	if err := h.writeFiles(); err != nil {
		return err
	}
	if earlier, _, _ := findRow(text); earlier == nil {
		if err = remove(h.backup()); err == nil && existed {
			err = disk.WriteFileWith(h.backup(), func(dir *os.Root, name string, _ fs.FileMode) error {
				return disk.ReplaceFile(dir, name, text, 0o600) // it may hold keys
			})
		}
	}
	if err != nil {
		return err
	}
	return disk.WriteFile(h.Patch(), connected)
}

func (h Home) writeFiles() error {
	for _, file := range pagePackage() {
		if err := disk.WriteFile(filepath.Join(h.page(), file.Name), file.Text); err != nil {
			return err
		}
	}
	return disk.WriteFile(h.Plugin(), hostModule())
}

func (h Home) removeFiles() error {
	err := errors.Join(remove(h.Plugin()), remove(h.backup()))
	for _, file := range slices.Backward(pagePackage()) {
		err = errors.Join(err, remove(filepath.Join(h.page(), file.Name)))
	}
	for _, dir := range []string{filepath.Dir(h.Plugin()), h.page(), filepath.Dir(h.page())} {
		if info, missing := os.Lstat(dir); missing == nil && info.IsDir() {
			_ = os.Remove(dir) // stays if the user keeps something there
		}
	}
	return err
}

// specifier returns a module's URL. Later versions of DSH would escape the revision at the end of a plain path.
func specifier(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// Disconnect removes the row, and then the plugin. It fails with agent.ErrNotConnected if there is neither.
func (h Home) Disconnect() error {
	text, _, err := read(h.Patch())
	if err != nil {
		return err
	}
	r, _, err := findRow(text)
	if err != nil {
		return h.refusal(err)
	}
	if r != nil {
		if err := h.removeRow(text, *r); err != nil {
			return err
		}
	}
	if _, missing := os.Lstat(h.Plugin()); r == nil && missing != nil {
		return agent.ErrNotConnected
	}
	return h.removeFiles()
}

// removeRow gives back the very bytes that Connect found, unless the user has edited the file since.
func (h Home) removeRow(text string, r row) error {
	before, existed, err := read(h.backup())
	if err != nil {
		return err
	}
	if unedited, err := setRow(before, r.lines()); err != nil || unedited != text {
		if before, err = setRow(text, ""); err != nil {
			return h.refusal(err)
		}
	} else if !existed {
		return remove(disk.Resolve(h.Patch()))
	}
	return disk.WriteFile(h.Patch(), before)
}

func (h Home) refusal(cause error) error {
	return fmt.Errorf("%s is left as it is: %w", disk.Display(h.Patch()), cause)
}

func read(path string) (text string, existed bool, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", false, nil
	}
	return string(data), err == nil, err
}

func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
