package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"syscall"
	"time"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// recheckEvery covers what raises no event: a project being trusted, or the file being removed.
const recheckEvery = time.Second

// A follower keeps a File current.
type follower struct {
	outputFile
	rules   *core.Rules
	text    string          // as last written
	written fs.FileInfo     // nil if that failed
	said    map[string]bool // the troubles that the user knows of
}

// Follow keeps the file current until a signal comes. It says each trouble once, when it begins.
func (f outputFile) Follow() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	if f.rules, err = core.Open(f.rules.Dir(), core.Options{Watch: true}); err != nil {
		return err
	}
	defer f.rules.Close()
	changed := make(chan bool)
	go f.rules.Follow(ctx, func([]core.Rule) { changed <- true })
	f.say("Keeping %s current. Ctrl-C stops.", disk.Display(f.path))
	follower := follower{outputFile: f, rules: f.rules}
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
		return []string{fmt.Sprintf("%s is not current: %v", disk.Display(f.path), err)}
	}
	f.text = status.Text
	f.written, _ = os.Stat(f.path)
	for _, warning := range status.Warnings {
		troubles = append(troubles, "warning: "+report.Warning(warning).Error())
	}
	if names := report.OverBudget(status); len(names) > 0 {
		troubles = append(troubles, "Cut or omitted for budget: "+message.NameList(names))
	}
	return troubles
}
