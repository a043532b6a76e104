package plainfile

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"syscall"
	"time"

	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/cmd/rulesfs/internal/words"
	"rulesfs/core"
)

// recheckEvery covers what raises no event: a project being trusted, or the file being removed.
const recheckEvery = time.Second

// A follower keeps a File current.
type follower struct {
	File
	rules   *ops.Rules
	text    string          // as last written
	written fs.FileInfo     // nil if that failed
	said    map[string]bool // the troubles that the user knows of
}

// Follow keeps the file current until a signal comes. It says each trouble once, when it begins.
func (f File) Follow() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	if f.store, err = core.Open(f.store.Dir(), core.Options{Watch: true}); err != nil {
		return err
	}
	defer f.store.Close()
	changed := make(chan bool)
	go f.store.Follow(ctx, func([]core.Rule) { changed <- true })
	f.say("Keeping %s current. Ctrl-C stops.", core.DisplayPath(f.path))
	follower := follower{File: f, rules: ops.New(f.store, nil)}
	follower.update()
	for {
		select {
		case <-ctx.Done():
			follower.update()
			return nil
		case <-changed:
			follower.update()
		case <-time.After(recheckEvery):
			if !follower.isCurrent() {
				follower.update()
			}
		}
	}
}

// isCurrent reads no file: a watching store remembers the prompt.
func (f *follower) isCurrent() bool {
	now, err := os.Stat(f.path)
	if err != nil || !os.SameFile(now, f.written) || now.Size() != f.written.Size() || !now.ModTime().Equal(f.written.ModTime()) {
		return false
	}
	text, err := f.rules.Prompt(f.view)
	return err == nil && text == f.text
}

func (f *follower) update() {
	troubles := map[string]bool{}
	for _, trouble := range f.write() {
		if troubles[trouble] = true; f.said != nil && !f.said[trouble] {
			f.say("%s", trouble)
		}
	}
	f.said = troubles
}

func (f *follower) write() (troubles []string) {
	f.written = nil
	status, err := f.rules.Status(f.view)
	if err == nil {
		err = f.Write(status.Text)
	}
	if err != nil {
		return []string{fmt.Sprintf("%s is not current: %v", core.DisplayPath(f.path), err)}
	}
	f.text = status.Text
	f.written, _ = os.Stat(f.path)
	for _, warning := range status.Warnings {
		troubles = append(troubles, "warning: "+report.Warning(warning).Error())
	}
	if names := report.OverBudget(status); len(names) > 0 {
		troubles = append(troubles, "Cut or omitted for budget: "+words.Names(names))
	}
	return troubles
}
