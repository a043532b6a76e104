package core

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// A team is a repository with two checkouts, in which strangers and the user both change the rules.
// Each text has a word that no other has, so the model needs only the set of those that the user has read or written.
type team struct {
	*rapid.T
	top, main string
	daemon    *Rules

	words    int
	read     map[string]bool
	texts    []string            // all that were ever written
	branches []map[string]string // earlier states of a rules directory
}

var (
	teamFiles = []string{"a.md", "b.md", "a.md.disabled", "sub/c.md", "sub/d.md"}
	aWord     = regexp.MustCompile(`WORD\d+`)
	aPath     = regexp.MustCompile(`/\S*(\.dsh/rules|/approvals/)[^\s)\]]*`)
)

func (m *team) must(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

func (m *team) write(path, text string) {
	m.must(os.MkdirAll(filepath.Dir(path), 0o755))
	m.must(os.WriteFile(path, []byte(text), 0o644))
}

func (m *team) checkouts() []string  { return []string{m.main, filepath.Join(m.top, "tree")} }
func (m *team) checkout() string     { return m.checkouts()[rapid.IntRange(0, 1).Draw(m.T, "checkout")] }
func (m *team) file() string         { return rapid.SampledFrom(teamFiles).Draw(m.T, "file") }
func (m *team) name() string         { return string(rule.NameOf(m.file())) }
func (m *team) tier() Tier           { return rapid.SampledFrom(Tiers()).Draw(m.T, "tier") }
func rulesOf(checkout string) string { return filepath.Join(checkout, ".dsh", "rules") }

// rules are those of the daemon, or of a new command.
func (m *team) rules() *Rules {
	if rapid.Bool().Draw(m.T, "daemon") {
		return m.daemon
	}
	return m.open(false)
}

func (m *team) open(watch bool) *Rules {
	rules, err := Open(filepath.Join(m.top, "rules"), Options{Watch: watch})
	m.must(err)
	return rules
}

// text has its word in every part that could reach a model.
func (m *team) text() string {
	m.words++
	word := fmt.Sprint("WORD", m.words)
	header := rapid.SampledFrom([]string{"", "render: summary\n", "globs: *." + word + "\n"}).Draw(m.T, "header")
	tier := rapid.IntRange(0, 3).Draw(m.T, "priority")
	text := fmt.Sprintf("---\npriority: %d\ndescription: %s\n%s---\n%s%s\n", tier, word, header, linesOf(15), word)
	m.texts = append(m.texts, text)
	return text
}

func (m *team) link() {
	tree, its := m.checkouts()[1], filepath.Join(m.main, ".git", "worktrees", "tree")
	m.write(filepath.Join(tree, ".git"), "gitdir: "+its)
	m.write(filepath.Join(its, "gitdir"), filepath.Join(tree, ".git"))
	m.write(filepath.Join(m.main, ".git", "index"), "")
}

func filesIn(dir string) map[string]string {
	files := map[string]string{}
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, _ error) error {
		if data, err := os.ReadFile(filepath.Join(dir, name)); err == nil {
			files[name] = string(data)
		}
		return nil
	})
	return files
}

// tiers returns where a checkout has each of the project's enabled rules.
func (m *team) tiers(checkout string) map[string]Tier {
	status, err := m.open(false).Status(Query{Target: Target{For: checkout}})
	m.must(err)
	tiers := map[string]Tier{}
	for _, r := range status.Rules {
		if r.Rule.Tier != Disabled {
			tiers[r.Name] = r.Rule.Tier
		}
	}
	return tiers
}

// stranger makes a change that must neither remove a rule nor move one.
func (m *team) stranger(change func(dir string)) func(*rapid.T) {
	return func(*rapid.T) {
		checkout := m.checkout()
		before := m.tiers(checkout)
		m.branches = append(m.branches, filesIn(rulesOf(checkout)))
		change(rulesOf(checkout))
		after := m.tiers(checkout)
		for name, tier := range before {
			if after[name] != tier {
				m.Fatalf("%s went from %s to %q unread", name, tier, after[name])
			}
		}
	}
}

// own makes a change of the user's. It may be refused, but must leave nothing waiting that was not.
func (m *team) own(change func(rs *Rules, in Target) error) func(*rapid.T) {
	return func(*rapid.T) {
		checkout := m.checkout()
		before := m.waiting(checkout)
		if err := change(m.rules(), Target{Project: checkout}); errors.Is(err, message.TrustBeforeChange) && len(before) == 0 {
			m.Fatalf("nothing waits, yet: %v", err)
		}
		if after := m.waiting(checkout); !slices.Equal(before, after) {
			m.Fatalf("%q waited, and now %q do", before, after)
		}
	}
}

func (m *team) waiting(checkout string) (names []string) {
	review, err := m.open(false).Review(checkout)
	m.must(err)
	for _, item := range review.Items {
		names = append(names, item.Name)
	}
	return names
}

func (m *team) approve(checkout string, meanwhile bool) {
	rs := m.rules()
	review, err := rs.Review(checkout)
	m.must(err)
	for _, item := range review.Items {
		for _, word := range aWord.FindAllString(item.Text, -1) {
			m.read[word] = true
		}
	}
	if meanwhile {
		m.write(filepath.Join(rulesOf(checkout), m.file()), m.text())
	}
	m.must(errorOf(rs.Trust(review, false)))
	if left := m.waiting(checkout); len(left) > 0 && !meanwhile {
		m.Fatalf("%q still wait", left)
	}
}

func (m *team) check(*rapid.T) {
	for _, checkout := range m.checkouts() {
		for _, budget := range []string{"", "1k"} {
			query := Query{Target: Target{For: checkout}, Budget: budget}
			text, err := m.open(false).Prompt(query)
			m.must(err)
			if served, _ := m.daemon.Prompt(query); served != text {
				m.Fatalf("a command has\n%s\nand the daemon\n%s", text, served)
			}
			reachable := []string{text}
			for _, path := range aPath.FindAllString(text, -1) {
				data, err := os.ReadFile(path)
				if !disk.Exists(path) {
					m.Fatalf("%v, in\n%s", err, text)
				}
				files := filesIn(path)
				if files[".rulesfs/ignore"] != "" { // then these are no rules, as a README there is none
					delete(files, "a.md")
					delete(files, "a.md.disabled")
				}
				reachable = slices.AppendSeq(append(reachable, string(data)), maps.Values(files))
			}
			for _, word := range aWord.FindAllString(strings.Join(reachable, "\n"), -1) {
				if !m.read[word] {
					m.Fatalf("%s was never read, and can be reached from\n%s", word, text)
				}
			}
		}
		status, _ := m.daemon.Status(Query{Target: Target{For: checkout}})
		if slices.ContainsFunc(status.Rules, func(r RuleStatus) bool { return r.State == prompt.Unreadable }) {
			m.Fatalf("an approved text is lost: %v", status.Warnings)
		}
	}
}

func TestNoTextThatWasNeverApprovedReachesAPrompt(t *testing.T) {
	tops := disk.Resolve(t.TempDir())
	t.Setenv("HOME", filepath.Join(tops, "home"))
	t.Setenv("XDG_STATE_HOME", filepath.Join(tops, "state"))
	runs := 0
	check(t, func(t *rapid.T) {
		runs++
		m := &team{T: t, top: filepath.Join(tops, fmt.Sprint(runs)), read: map[string]bool{}}
		m.main = filepath.Join(m.top, "app")
		m.link()
		for _, checkout := range m.checkouts() {
			m.write(filepath.Join(rulesOf(checkout), "a.md"), m.text())
		}
		m.daemon = m.open(true)
		defer m.daemon.Close()
		m.approve(m.main, false)
		t.Repeat(map[string]func(*rapid.T){
			"write": m.stranger(func(dir string) { m.write(filepath.Join(dir, m.file()), m.text()) }),
			"revert": m.stranger(func(dir string) {
				m.write(filepath.Join(dir, m.file()), rapid.SampledFrom(m.texts).Draw(t, "text"))
			}),
			"delete": m.stranger(func(dir string) { _ = os.Remove(filepath.Join(dir, m.file())) }),
			"rename": m.stranger(func(dir string) { _ = os.Rename(filepath.Join(dir, m.file()), filepath.Join(dir, m.file())) }),
			"ignore": m.stranger(func(dir string) {
				m.write(filepath.Join(dir, ".rulesfs", "ignore"), rapid.SampledFrom([]string{"", "a.md"}).Draw(t, "ignore"))
			}),
			"checkout": m.stranger(func(dir string) {
				m.must(os.RemoveAll(dir))
				m.must(os.MkdirAll(dir, 0o755))
				for name, text := range rapid.SampledFrom(m.branches).Draw(t, "branch") {
					m.write(filepath.Join(dir, name), text)
				}
			}),
			"approve":      func(*rapid.T) { m.approve(m.checkout(), false) },
			"approve late": func(*rapid.T) { m.approve(m.checkout(), true) },
			"edit": m.own(func(rs *Rules, in Target) error {
				file, err := rs.OpenRule(in, m.name())
				if err == nil {
					_, err = rs.TrySave(file, m.text())
					m.read[fmt.Sprint("WORD", m.words)] = err == nil
				}
				return err
			}),
			"move": m.own(func(rs *Rules, in Target) error {
				return errorOf(rs.Move(in, []string{rapid.SampledFrom([]string{"a.md", "b.md", "sub"}).Draw(t, "name")}, m.tier()))
			}),
			"own rename": m.own(func(rs *Rules, in Target) error { return errorOf(rs.Rename(in, m.name(), m.name())) }),
			"remove":     m.own(func(rs *Rules, in Target) error { return errorOf(rs.Remove(in, []string{m.name()})) }),
			"move here":  func(*rapid.T) { _, _ = m.rules().Move(Target{For: m.checkout()}, []string{m.name()}, m.tier()) },
			"undo": func(*rapid.T) {
				if next, _ := m.daemon.Undo(store.UndoOptions{DryRun: true}); len(next.Done) > 0 && !errors.Is(next.Done[0].Outcome, message.UndoneUntrusted) {
					_, _ = m.rules().Undo(store.UndoOptions{})
				}
			},
			"move the repository": func(*rapid.T) {
				before := m.tiers(m.main)
				m.must(os.Rename(m.main, m.main+"x"))
				m.main += "x"
				m.link()
				if after := m.tiers(m.main); !maps.Equal(before, after) {
					m.Fatalf("it had %v, and now has %v", before, after)
				}
			},
			"": m.check,
		})
	})
}
