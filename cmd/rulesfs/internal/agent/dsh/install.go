package dsh

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/core"
)

//go:embed rulesfs.mjs
var pluginSource string

// A Home is DSH's own directory.
type Home string

// FindHome returns $DSH_HOME, or its default.
func FindHome() (Home, error) {
	dir, err := paths.DSHHome()
	return Home(dir), err
}

// Patch returns the file that configures every profile.
func (h Home) Patch() string { return filepath.Join(string(h), "cordis.patch.yml") }

// Plugin returns where the plugin is installed.
func (h Home) Plugin() string { return filepath.Join(string(h), "rulesfs", "rulesfs.mjs") }

// backup holds the patch file as it was without the row, if there was one.
func (h Home) backup() string { return filepath.Join(string(h), "rulesfs", "cordis.patch.yml.before") }

// Connect installs the plugin, and then its row: DSH does not boot if a row's module is missing.
func (h Home) Connect(store *core.Store, binary string) error {
	r := row{ID: rowID, Name: specifier(h.Plugin())}
	r.Config.Binary, r.Config.Rules, r.Config.State = binary, store.Dir(), paths.StateHome(store)
	r.Config.OnMissing = setting(store, "dsh-on-missing")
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
	if err := paths.Write(h.Plugin(), pluginSource); err != nil {
		return err
	}
	if earlier, _, _ := findRow(text); earlier == nil {
		if err = remove(h.backup()); err == nil && existed {
			err = paths.WriteWith(h.backup(), func(dir *os.Root, name string, _ fs.FileMode) error {
				return core.ReplaceFile(dir, name, text, 0o600) // it may hold keys
			})
		}
	}
	if err != nil {
		return err
	}
	return paths.Write(h.Patch(), connected)
}

// specifier returns a module's path as Node must be given it, since it reads even a plain path as a URL.
func specifier(path string) string {
	if !strings.ContainsAny(path, "#?%\\\t\n\r") {
		return path
	}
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
	err = errors.Join(remove(h.Plugin()), remove(h.backup()))
	_ = os.Remove(filepath.Dir(h.Plugin())) // stays if the user keeps something there
	return err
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
		return remove(core.ResolvePath(h.Patch()))
	}
	return paths.Write(h.Patch(), before)
}

func (h Home) refusal(cause error) error {
	return fmt.Errorf("%s is left as it is: %w", core.DisplayPath(h.Patch()), cause)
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
