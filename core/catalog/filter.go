package catalog

import (
	"io/fs"
	"strings"
	"syscall"

	"al.essio.dev/pkg/shellescape"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/settings"
)

// A filter keeps out what would be rules by its name.
type filter struct {
	record   *WithheldRecord // nil if nothing can be withheld
	withheld Withheld
	watching bool
	project  string // the root, if these are a project's rules

	ignoreFile *disk.File
	ignore     *settings.Ignore
}

// refilter has the mirror look at everything again if the filter has changed.
func (c *Catalog) refilter() {
	f, changed := &c.filter, false
	if f.record != nil {
		f.withheld, changed = f.record.Read()
		if f.record.Exists() && !f.watching {
			f.watching = c.Watcher.NewFeed().Add(f.record.Dir(), ".") // only to be woken
		}
	}
	old := f.ignoreFile
	if f.ignoreFile = settings.ReadIgnore(c.Dir, c.Guard, old); !disk.SameText(old, f.ignoreFile) {
		f.ignore, changed = settings.ParseIgnore(f.ignoreFile), true
	}
	if changed && c.loaded {
		c.tree.Close()
		_ = c.catchUp(".")
	}
}

// mayWithhold reports whether the upgrade's record can still change.
func (f *filter) mayWithhold() bool { return f.record != nil && !f.record.Settled() }

var errIgnored = message.Is(syscall.EPERM, message.NameIsIgnored.With(settings.IgnoreFile))

// ignores goes by a rule's name, so that disabling it changes nothing.
func (f *filter) ignores(file string) bool { return f.ignore.Matches(string(rule.NameOf(file)), false) }

func (f *filter) withholds(folder string) bool {
	return !strings.Contains(folder, "/") && f.withheld.Has(folder)
}

// refusal says why a folder whose parent is entered is not.
func (f *filter) refusal(folder string) error {
	if f.ignore.Matches(folder, true) {
		return errIgnored
	}
	if f.withholds(folder) {
		return f.withheldError(folder)
	}
	return nil
}

func (f *filter) withheldError(folder string) error {
	word := shellescape.Quote(folder)
	if strings.HasPrefix(folder, "-") {
		word = "-- " + word
	}
	if f.project != "" {
		word = "--project " + shellescape.Quote(f.project) + " " + word
	}
	return message.Is(fs.ErrPermission, message.OldFolder.With(word))
}

// Withheld returns the subfolders that the upgrade leaves out.
func (c *Catalog) Withheld() Withheld {
	w, _ := visit(c, func() Withheld { return c.filter.withheld })
	return w
}
