package core

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/store"
)

// A target carries out what a Draft's state machine decides.
type target struct{ d *Draft }

func (t target) Load() string {
	if f := t.d.at.Scope.check(t.d.at.file()); f != nil {
		return f.Data
	}
	return ""
}

func (t target) Hold() {
	if d := t.d; !d.holding {
		d.held = d.at.Scope.check(d.at.file())
		d.holding, d.heldSince = true, time.Now()
	}
}

func (t target) Publish() {
	if d := t.d; d.holding {
		d.holding, d.held = false, nil
		d.at.Scope.show(d.at.file())
	}
}

func (t target) Store(text string) error {
	d, sc, file := t.d, t.d.at.Scope, t.d.at.file()
	current := sc.check(file)
	for _, twin := range filesOf(d.at.Name) {
		if current == nil && twin != file && sc.check(twin) != nil {
			return fault.New(fs.ErrExist, "it was renamed to %s while it was open", DisplayPath(twin))
		}
	}
	data, remark, err := t.withPriority(text)
	if err != nil {
		return err
	}
	if err := t.write(data); err != nil {
		return err
	}
	if d.overtaken {
		const overwritten = "it was changed from outside while it was open, and the save replaced that version, which is in history/"
		d.overtaken, remark = false, strings.TrimSuffix(overwritten+"; "+remark, "; ")
	}
	if remark != "" {
		sc.addNote(d.at.Name, remark)
	}
	if r := sc.parsed[file]; r != nil && sc.addressOf(r) != d.at {
		sc.store.report(d.at)
		sc.store.report(sc.addressOf(r))
	}
	return nil
}

// storedLast reports whether the disk still has what this Draft put there.
func (t target) storedLast() bool {
	return t.d.left != nil && disk.SameText(t.d.left, t.d.at.Scope.check(t.d.at.file()))
}

func (t target) write(data string) (err error) {
	d, sc, file := t.d, t.d.at.Scope, t.d.at.file()
	if t.storedLast() {
		// Naming no path keeps the step going: one open is one change, however often it is flushed.
		err = sc.store.writer.Change(&d.step.step, nil, func(tx *store.Tx) error { return tx.Amend(sc.storeDir(), file, data, d.attr) })
		sc.store.reload(d.at)
	} else {
		err = sc.store.change(d.step, []Rule{d.at}, func(tx *store.Tx) error { return tx.Write(sc.storeDir(), file, data, d.attr) })
	}
	if err == nil {
		d.left = sc.files.File(file)
	}
	return err
}

func (t target) TakeBack(cause error) {
	d := t.d
	if !d.holding || !t.storedLast() {
		return
	}
	var err error
	if d.held == nil {
		err = d.at.unlink(d.step)
	} else {
		err = t.write(d.held.Data)
	}
	if err != nil {
		d.at.Scope.addNote(d.at.Name, fmt.Sprintf("a save failed half way (%v), so it is incomplete; the version before is in history/", fault.Cause(cause)))
	}
}

// withPriority settles whether the folder or the text names the tier. It remarks on an outcome that may surprise.
func (t target) withPriority(text string) (data, remark string, err error) {
	d := t.d
	typed, before, tier := rule.Parse(d.at.Name, text), parse(d.at.Name, d.held), d.at.Folder.tier()
	switch onDisk := d.at.Scope.parsed[d.at.file()]; {
	case d.at.Folder == Disabled:
		if before != nil && before.Tier < typed.Tier && !typed.HasPriority {
			remark = fmt.Sprintf("a save dropped its priority line, so it is no longer %s; enable it by moving it to a tier", before.Tier)
		}
		return text, remark, nil
	case onDisk != nil && (d.moved && typed.Tier == tier || (d.moved || !d.folderWins) && !typed.HasPriority):
		tier = onDisk.Tier // not its folder: it may have been moved from outside since it was opened
	case d.folderWins && typed.HasPriority && typed.Tier < tier:
		remark = fmt.Sprintf("its text said %s, but it was put in %s/, so its priority is now %[2]s", typed.Tier, tier)
	case !d.folderWins && typed.HasPriority:
		if tier = typed.Tier; before != nil && before.Tier != tier {
			remark = fmt.Sprintf("a save changed its priority line, so it moved from %s/ to %s/", before.Tier, tier)
		}
	}
	data, err = rule.WithTier(text, tier)
	return data, remark, err
}

func (t target) Remove() {
	d, sc := t.d, t.d.at.Scope
	if !t.storedLast() {
		return // written from outside since; that version was not set aside
	}
	if err := d.at.unlink(d.step); err != nil {
		sc.addNote(d.at.Name, fmt.Sprintf("it was renamed away, but could not be removed (%v), so it is still in force", err))
	}
}

func (t target) Rescue(text string, cause error) {
	sc, name := t.d.at.Scope, t.d.at.Name
	if cause == nil {
		cause = errors.New("it was removed, replaced or unmounted while it was open")
	}
	fate := "that text is in history/"
	if _, err := sc.store.writer.History.Keep(sc.key, name, text, time.Now(), true); err != nil {
		fate = fmt.Sprintf("history could not take that text either (%v)", fault.Cause(err))
	}
	sc.addNote(name, fmt.Sprintf("a save was not stored (%v); %s", fault.Cause(cause), fate))
}
