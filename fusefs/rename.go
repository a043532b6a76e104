//go:build linux || darwin

package fusefs

import (
	"context"
	iofs "io/fs"
	"syscall"

	"github.com/hanwen/go-fuse/v2/fs"

	"rulesfs/core"
)

const renameNoReplace = 1

func (f *folder) asFolder() *folder { return f }

func (f *folder) Rename(ctx context.Context, name string, newParent fs.InodeEmbedder, newName string, flags uint32) syscall.Errno {
	return f.answer("rename", name, f.fsys.change(ctx, func(caller process, step *core.Step) error {
		parent, ok := newParent.(interface{ asFolder() *folder })
		if !ok {
			return errFixed
		}
		if flags&^renameNoReplace != 0 {
			return refusal(syscall.EINVAL, "two names cannot be exchanged")
		}
		return rename(caller, step, link{f, name}, link{parent.asFolder(), newName}, flags == renameNoReplace)
	}))
}

func rename(caller process, step *core.Step, from, to link, noReplace bool) error {
	source, err := from.parent.placeOf(from.name)
	if err != nil {
		return err
	}
	info, err := source.Stat()
	if err != nil {
		return err
	}
	dest, err := to.parent.placeOf(to.name)
	if !info.Mode.IsRegular() {
		dest, err = to.parent.scratchOf(to.name, info.Mode.IsDir())
	}
	if err != nil {
		return err
	}
	if _, missing := dest.Stat(); noReplace && missing == nil {
		return iofs.ErrExist
	}
	carried, err := move(step, source, dest)
	if err != nil {
		return err
	}
	moved, _ := childAs[*file](&from.parent.dir, from.name)
	to.parent.relinkChild(to.name, link{})
	from.parent.relinkChild(from.name, to)
	switch {
	case carried == nil:
		return nil
	case moved != nil && moved.writer != nil: // GTK's editors rename the file while it is open
		_ = moved.writer.Close()
		moved.writer = carried
		return nil
	}
	return finishSave(carried, to, caller)
}

// move renames within one kind of place. Between scratch and another kind it carries
// the text across, and returns the new file, still open.
func move(step *core.Step, source, dest place) (writer, error) {
	sourceRule, fromRule := source.(rulePlace)
	destRule, toRule := dest.(rulePlace)
	sourcePath, fromScratch := source.(scratchPlace)
	destPath, toScratch := dest.(scratchPlace)
	switch {
	case fromRule && toRule:
		return nil, sourceRule.MoveTo(step, destRule.Rule)
	case fromScratch && toScratch:
		if err := destPath.makeRoom(); err != nil {
			return nil, err
		}
		return nil, syscall.Rename(string(sourcePath), string(destPath))
	case !fromScratch && !toScratch:
		return nil, refusal(syscall.EPERM, "a rule cannot become a setting, nor a setting anything else")
	}
	carried, err := copyText(step, source, dest)
	if err != nil {
		return nil, err
	}
	if err := source.SetAside(step); err != nil && toScratch {
		_ = carried.Close()
		_ = dest.Remove(step)
		return nil, err
	}
	return carried, nil
}

func copyText(step *core.Step, source, dest place) (writer, error) {
	info, err := source.Stat()
	if err != nil {
		return nil, err
	}
	text, err := source.Read()
	if err != nil {
		return nil, err
	}
	return dest.replace(step, []byte(text), info)
}
