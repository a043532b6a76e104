package core

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"rulesfs/core/message"
)

func (d *desk) newest(name string) string {
	d.t.Helper()
	history, err := d.History(global, name)
	d.must(err)
	text, err := history.Text("1")
	d.must(err)
	return text
}

func TestASaveOverAChangeIsRefusedAndKeepsBothTexts(t *testing.T) {
	for name, meanwhile := range map[string]func(*desk){
		"edited":   func(d *desk) { d.write("rules/a.md", "Theirs.") },
		"moved":    func(d *desk) { d.must(errorOf(d.Move(global, []string{"a"}, "p0"))) },
		"removed":  func(d *desk) { d.must(os.Remove(d.path("rules/a.md"))) },
		"disabled": func(d *desk) { d.must(errorOf(d.Move(global, []string{"a"}, Disabled))) },
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			meanwhile(d)
			before := d.prompt(Query{})
			_, err := d.Save(global, "p2/a.md", "Alpha.", "Mine.")
			if !errors.Is(err, message.ChangedWhileEdited) || d.prompt(Query{}) != before || d.newest("a") != "Mine." {
				t.Errorf("got %v, with %q", err, d.prompt(Query{}))
			}
		})
	}
}

func TestOfSavesFromOneBaseExactlyOneIsStored(t *testing.T) {
	d := newDesk(t)
	results := make([]error, 6)
	var saves sync.WaitGroup
	for i := range results {
		rules, err := Open(d.path("rules"), Options{})
		d.must(err)
		saves.Go(func() {
			results[i] = errorOf(rules.Save(global, "a.md", "Alpha.", fmt.Sprint("Text ", i)))
		})
	}
	saves.Wait()
	for i, err := range results {
		if inForce := strings.Contains(d.prompt(Query{}), fmt.Sprint("Text ", i)); inForce != (err == nil) || err != nil && !errors.Is(err, message.ChangedWhileEdited) {
			t.Errorf("save %d gave %v, and in force is %v", i, err, inForce)
		}
	}
	if history, _ := d.History(global, "a"); len(history.Versions) != len(results) {
		t.Errorf("history has %v", history.Versions)
	}
}

func TestANewRuleReplacesNone(t *testing.T) {
	d := newDesk(t)
	for _, name := range []string{"a.md", "p0/a.md", "disabled/a.md"} {
		if _, err := d.Save(global, name, "", "Mine."); err == nil || !strings.Contains(d.current(), "Alpha.") {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func TestAFormNeedNotHandBackAFilesEncoding(t *testing.T) {
	for _, raw := range []string{"\ufeffA\r\nB\r\n", "\xff\xfeA\x00\r\x00\n\x00B\x00\r\x00\n\x00"} {
		d := newDesk(t)
		d.write("rules/a.md", raw)
		file, err := d.ReadRule(global, "a")
		if d.must(err); strings.Contains(file.Text, "\x00") {
			t.Errorf("read %q", file.Text)
		}
		d.must(errorOf(d.Save(global, "a", "A\nB\n", "C\n")))
		if d.newest("a") != raw {
			t.Errorf("history has %q", d.newest("a"))
		}
	}
}

func TestARenameReplacesNoRule(t *testing.T) {
	d := newDesk(t)
	d.write("rules/b.md", "Beta.")
	d.write("rules/c.md", "---\npriority: 0\n---\nGamma.")
	before := d.prompt(Query{})
	for _, taken := range []string{"b.md", "c.md", "../a.md", "a.txt", ""} {
		if _, err := d.Rename(global, "a", taken); err == nil || d.prompt(Query{}) != before {
			t.Errorf("%q gave %v", taken, err)
		}
	}
}
