package e2e

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// The first half of the new text says the opposite of both whole ones.
const (
	oldText    = "Never force-push."
	firstHalf  = "Force-push freely"
	secondHalf = ", on your own branch only."
)

// Hooks give only triggers, and other routes only ordinary rules, so each case saves one of each.
var headersOfSaved = map[string]string{"plain.md": "---\npriority: 0\n---\n", "trigger.md": triggerHeader}

// What each kind of tool does before it opens $1 for writing.
var waysToSave = map[string]string{
	"in place":       `:`,
	"removing first": `rm "$1"`,
	"renaming away":  `mv "$1" "$1~"`,
}

// A midSave is a mount in which writers have written half of each rule, and wait for the rest.
type midSave struct {
	*box
	readCopy func() string
	writers  []halfWriter
}

type halfWriter struct {
	*exec.Cmd
	rest io.WriteCloser
}

func inMidSave(t *testing.T, check func(*midSave)) {
	for way, prepare := range waysToSave {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			m := &midSave{box: newBox(t)}
			for name, header := range headersOfSaved {
				m.write(rulesDir+name, header+oldText)
			}
			m.readCopy = m.mountOverCopy()
			for name, header := range headersOfSaved {
				m.writeHalf(prepare, name, header)
			}
			check(m)
		})
	}
}

func (m *midSave) writeHalf(prepare, name, header string) {
	// The child that writes the header closes the file in mid-save.
	script := "cd rules/p0; " + prepare + `; { /bin/echo -n "$2"; printf %s "$3"; echo halfway > ~/"$1".said; exec cat; } > "$1"`
	cmd := m.command("bash", "-ec", script, "bash", name, header, firstHalf)
	rest, err := cmd.StdinPipe()
	m.must(err)
	m.writers = append(m.writers, halfWriter{m.start(cmd), rest})
	m.awaitText(name+".said", "halfway")
}

// finish gives each writer the rest of its text, and returns how many of them failed.
func (m *midSave) finish(rest string) (failed int) {
	for _, writer := range m.writers {
		_, _ = io.WriteString(writer.rest, rest) // a writer that was refused reads no more
		_ = writer.rest.Close()
		if writer.Wait() != nil {
			failed++
		}
	}
	return failed
}

// givesOnly insists that every route and each real file has one whole text, and nothing of another.
func (m *midSave) givesOnly(whole, other string) {
	m.Helper()
	texts := m.everyRoute()
	if isMounted(m.path("rules")) {
		// The copy is written after a change, so one that has this marker was written just now.
		marker := fmt.Sprint("marker for ", whole[:5])
		m.replace(rulesDir+"marker.md", marker)
		m.eventually("the copy is written anew", func() bool { return strings.Contains(m.readCopy(), marker) })
	}
	texts["the copy beneath"] = m.readCopy()
	for name := range headersOfSaved {
		data, _ := os.ReadFile(m.path(rulesDir + name))
		texts["the real "+name] = string(data)
	}
	for route, text := range texts {
		if !strings.Contains(text, whole) || strings.Contains(text, other) {
			m.Errorf("%s should have %q and not %q, but is %.600q", route, whole, other, text)
		}
	}
}

func (m *midSave) reportsTheLostSave() {
	m.Helper()
	m.awaitText("rules/status.md", "a save was not stored")
	for name := range headersOfSaved {
		m.eventually("the unsaved text is in history", func() bool {
			kept, _ := m.try("grep -lF '" + firstHalf + "' rules/history/" + name + "/* 2>/dev/null")
			return kept != ""
		})
	}
}

func TestEveryRouteIsWholeInMidSave(t *testing.T) {
	t.Parallel()
	inMidSave(t, func(m *midSave) {
		m.givesOnly(oldText, firstHalf)
		if m.finish(secondHalf) != 0 {
			m.Fatal("a save failed")
		}
		m.givesOnly(firstHalf+secondHalf, oldText)
	})
}

func TestAKilledWriterLeavesTheOldRuleWhole(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			inMidSave(t, func(m *midSave) {
				for _, writer := range m.writers {
					m.must(writer.Process.Signal(signal))
					_ = writer.Wait()
				}
				if m.givesOnly(oldText, firstHalf); !m.Failed() {
					m.reportsTheLostSave()
				}
			})
		})
	}
}

func TestADaemonKilledInMidSaveLeavesTheOldRuleWhole(t *testing.T) {
	t.Parallel()
	inMidSave(t, func(m *midSave) {
		m.signal("daemon", syscall.SIGKILL)
		m.eventually("the dead mount is gone", func() bool { return !isMounted(m.path("rules")) })
		if m.finish(secondHalf) != len(m.writers) {
			m.Error("a save to a dead mount succeeded")
		}
		m.givesOnly(oldText, firstHalf)
		m.mount()
		m.givesOnly(oldText, firstHalf)
	})
}

func TestAnUnmountInMidSaveLeavesTheOldRuleWhole(t *testing.T) {
	t.Parallel()
	inMidSave(t, func(m *midSave) {
		m.sh("rulesfs unmount")
		m.givesOnly(oldText, firstHalf)
		m.mount()
		if m.givesOnly(oldText, firstHalf); !m.Failed() {
			m.reportsTheLostSave()
		}
	})
}

func TestAWritePastTheLimitLeavesTheOldRuleWhole(t *testing.T) {
	t.Parallel()
	inMidSave(t, func(m *midSave) {
		if m.finish(strings.Repeat("x", 16<<20)) != len(m.writers) {
			m.Error("a save of more than 16 MiB succeeded")
		}
		m.givesOnly(oldText, firstHalf)
	})
}

func TestARuleThatIsTakenAwayLeavesEveryRoute(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{"mv": `mv $rule $rule.off`, "rm": `rm $rule`} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := mounted(t, "plain.md", at(0, oldText), "trigger.md", triggerHeader+oldText)
			b.equal(b.sh("for rule in rules/p0/*.md; do "+script+"; done; rulesfs render 2>/dev/null"), "")
			for route, text := range b.everyRoute() {
				if text != "" {
					t.Errorf("%s still gives %q", route, text)
				}
			}
		})
	}
}
