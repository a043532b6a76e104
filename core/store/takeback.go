package store

import (
	"os"
	"slices"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// errStands marks a change that failed and is still on disk, in whole or in part. It keeps its place in the journal.
var errStands = message.NotTakenBack

// takeBack reverts the parts of a failed change that were made. The disk is failing, so it writes every file
// before it switches any name, and stops at the first error. What that leaves, a crash could have left too.
func (c *commit) takeBack(made []*op) error {
	var back []*op
	defer func() {
		for _, o := range back {
			if o.staged != "" {
				_ = os.Remove(o.staged)
			}
		}
	}()
	for _, o := range slices.Backward(made) {
		inverse, err := o.inverse()
		if err != nil {
			return err
		}
		if back = append(back, inverse); o.Op == opRename && !rule.IsFile(string(o.File)) {
			break // the files of a folder can be staged only once it has its old name
		}
	}
	end := c.beginSwitch()
	_, err := switchNames(back)
	end()
	_ = c.syncDirs() // if this is lost, the change is there again, and whole
	if rest := made[:len(made)-len(back)]; err == nil && len(rest) > 0 {
		return c.takeBack(rest)
	}
	return err
}

// inverse stages the op that reverts this one.
func (o *op) inverse() (back *op, err error) {
	back = &op{dir: o.dir, path: o.path}
	writes := o.Op == opWrite || o.Op == opAmend
	if !writes {
		back.path = o.name()
	}
	switch {
	case o.Op == opRename:
		back.Op, back.From, back.path = opRename, o.File, o.formerName()
	case o.old == nil: // with nothing staged, it is a removal
	case o.old.Link != "" && !writes:
		back.staged, err = disk.StageLink(back.path, o.old.Link)
	case o.old.Err != nil:
		back.path = "" // a FIFO or its like, with no bytes to bring back
	default:
		back.staged, err = disk.Stage(back.path, o.old.Data, disk.Attr{Mode: o.old.Mode, ModTime: o.old.ModTime})
	}
	return back, err
}
