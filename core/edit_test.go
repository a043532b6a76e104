package core

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"rulesfs/core/importer"
	"rulesfs/core/message"
)

func (h *home) newest(name string) string {
	h.t.Helper()
	history, err := h.History(global, name)
	h.must(err)
	text, err := history.Text("1")
	h.must(err)
	return text
}

func TestASaveOverAChangeIsRefusedAndKeepsBothTexts(t *testing.T) {
	for name, meanwhile := range map[string]func(*home){
		"edited":   func(h *home) { h.write("rules/a.md", "Theirs.") },
		"moved":    func(h *home) { h.must(errorOf(h.Move(global, []string{"a"}, "p0"))) },
		"removed":  func(h *home) { h.must(os.Remove(h.path("rules/a.md"))) },
		"disabled": func(h *home) { h.must(errorOf(h.Move(global, []string{"a"}, Disabled))) },
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			file := h.open("p2/a.md")
			meanwhile(h)
			before := h.prompt(Query{})
			_, err := h.SaveFile(file, "Mine.")
			if !errors.Is(err, message.ChangedWhileEdited) || h.prompt(Query{}) != before || h.newest("a") != "Mine." {
				t.Errorf("got %v, with %q", err, h.prompt(Query{}))
			}
		})
	}
}

func TestOfSavesFromOneBaseExactlyOneIsStored(t *testing.T) {
	h := newHome(t)
	results := make([]error, 6)
	var saves sync.WaitGroup
	for i := range results {
		rules, err := Open(h.path("rules"), Options{})
		h.must(err)
		file := RuleFile{Rule: Rule{rules.Global(), "p2", "a.md"}, Text: "Alpha."}
		saves.Go(func() { results[i] = errorOf(rules.SaveFile(file, fmt.Sprint("Text ", i))) })
	}
	saves.Wait()
	for i, err := range results {
		if inForce := strings.Contains(h.prompt(Query{}), fmt.Sprint("Text ", i)); inForce != (err == nil) || err != nil && !errors.Is(err, message.ChangedWhileEdited) {
			t.Errorf("save %d gave %v, and in force is %v", i, err, inForce)
		}
	}
	if history, _ := h.History(global, "a"); len(history.Versions) != len(results) {
		t.Errorf("history has %v", history.Versions)
	}
}

func TestANewRuleReplacesNone(t *testing.T) {
	h := newHome(t)
	for _, tier := range []Tier{"p2", "p0", Disabled} {
		file := RuleFile{Rule: Rule{h.Global(), tier, "a.md"}, New: true}
		if _, err := h.SaveFile(file, "Mine."); err == nil || !strings.Contains(h.current(), "Alpha.") {
			t.Errorf("%s gave %v", tier, err)
		}
	}
}

func TestAFormNeedNotHandBackAFilesEncoding(t *testing.T) {
	for _, raw := range []string{"\ufeffA\r\nB\r\n", "\xff\xfeA\x00\r\x00\n\x00B\x00\r\x00\n\x00"} {
		h := newHome(t)
		h.write("rules/a.md", raw)
		file := h.open("a")
		if strings.Contains(file.Text, "\x00") {
			t.Errorf("read %q", file.Text)
		}
		file.Text = "A\nB\n"
		h.must(errorOf(h.SaveFile(file, "C\n")))
		if h.newest("a") != raw {
			t.Errorf("history has %q", h.newest("a"))
		}
	}
}

func TestAnImportThatPartlyFailsKeepsTheRest(t *testing.T) {
	h := newHome(t)
	h.write("good.md", "Good.")
	h.write("bad.md", "\x00")
	done, err := h.Import(global, []string{h.path("bad.md"), h.path("good.md")}, importer.Options{})
	if err == nil || err.Error() != "1 source could not be imported" || done.Added != 1 || !strings.Contains(h.current(), "Good.") {
		t.Errorf("got %+v, %v", done, err)
	}
}
