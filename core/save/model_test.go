package save_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
	"rulesfs/core/save"
)

// A model says in the plainest terms what several writers make of one rule. Each write is a word that occurs once.
type model struct {
	setup
	random  *rand.Rand
	tier    int
	words   []string // in force; nil for no rule
	writers []*modelWriter
	owed    []string // must end up in the rule or in history
}

type modelWriter struct {
	*save.Draft
	appends, unsaved, killed, cutOff bool
	words                            []string
}

func TestRandomWritersMatchTheModel(t *testing.T) {
	t.Parallel()
	for seed := range uint64(24) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			withSetup(t, oldRule(), func(b setup) {
				m := &model{setup: b, random: rand.New(rand.NewPCG(seed, 0)), tier: 1, words: []string{"old"}, owed: []string{"old"}}
				for range 60 {
					m.act()
					m.check()
				}
				m.checkNothingIsLost()
			})
		})
	}
}

func (m *model) act() {
	if len(m.writers) == 0 || len(m.writers) < 3 && m.random.IntN(4) == 0 {
		m.begin()
		return
	}
	w := m.writers[m.random.IntN(len(m.writers))]
	switch n := m.random.IntN(16); {
	case n < 4:
		m.write(w)
	case n < 7:
		m.Log("sync", w.words)
		fixture.Equal(m, w.Sync() != nil, w.killed)
		m.stored(w)
	case n < 11:
		m.close(w)
	case n == 11:
		m.Log("kill", w.words)
		fixture.Must(m, w.CloseDescriptor(save.Killed))
		w.killed = w.killed || w.unsaved
	case n == 12 && m.shows():
		m.remove()
	case n == 13 && m.words != nil:
		m.appendFromOutside()
	case m.shows():
		to := m.random.IntN(4)
		m.Log("move to", to)
		fixture.Must(m, m.move(m.tier, to))
		m.tier = to
	}
}

func (w *modelWriter) pending() bool { return w.unsaved && !w.killed && !w.cutOff }

// shows is true for a rule that is listed, if only as a draft.
func (m *model) shows() bool {
	return m.words != nil || slices.ContainsFunc(m.writers, (*modelWriter).pending)
}

func (m *model) newWord() string {
	m.owed = append(m.owed, fmt.Sprint("w", len(m.owed)))
	return m.owed[len(m.owed)-1]
}

func (m *model) begin() {
	w := &modelWriter{Draft: m.open(m.tier), appends: m.random.IntN(2) == 0}
	m.Log("open; appends:", w.appends)
	if m.writers = append(m.writers, w); !w.appends {
		fixture.Must(m, w.Truncate(0))
	}
	m.write(w)
}

func (m *model) write(w *modelWriter) {
	word := m.newWord()
	m.Log("write", word, "after", w.words)
	var err error
	if w.appends {
		err = w.Append([]byte(word + "\n"))
	} else {
		_, err = w.WriteAt([]byte(word+"\n"), w.Size())
	}
	fixture.Equal(m, err != nil, w.killed)
	w.words, w.unsaved = append(w.words, word), true
}

func (m *model) stored(w *modelWriter) {
	switch {
	case !w.pending():
		return
	case w.appends:
		m.words, w.words = slices.Concat(m.words, w.words), nil
	default:
		m.words = slices.Clone(w.words)
	}
	w.unsaved = false
}

func (m *model) close(w *modelWriter) {
	m.Log("close", w.words)
	fixture.Must(m, w.CloseDescriptor(save.Last))
	m.stored(w)
	m.check() // before the release, which the kernel sends later
	fixture.Must(m, w.Close())
	m.writers = slices.DeleteFunc(m.writers, func(other *modelWriter) bool { return other == w })
}

func (m *model) remove() {
	m.Log("remove")
	fixture.Must(m, m.saves.TakeAway(m.step, m.in(m.tier), save.Removal{}))
	m.words = nil
	for _, w := range m.writers {
		w.cutOff = true
	}
	m.saves.Await(m.rules)
	synctest.Wait()
}

func (m *model) appendFromOutside() {
	word := m.newWord()
	m.Log("outside", word)
	data, err := os.ReadFile(filepath.Join(m.rules.Dir, "a.md"))
	fixture.Must(m, err)
	fixture.Write(m, m.rules.Dir, fixture.Files{"a.md": string(data) + word + "\n"})
	m.words = append(m.words, word)
}

func (m *model) check() {
	m.Helper()
	if m.words == nil {
		m.expect("none")
	} else {
		m.expect(fmt.Sprintf("p%d %s", m.tier, strings.Join(m.words, " ")))
	}
	_, missing := m.saves.Stat(m.in(m.tier))
	fixture.Equal(m, missing == nil, m.shows())
}

func (m *model) checkNothingIsLost() {
	for len(m.writers) > 0 {
		m.close(m.writers[0])
	}
	files := fixture.Read(m, m.rules.Dir)
	kept := strings.Fields(files["a.md"] + m.history())
	for _, word := range m.owed {
		if !slices.Contains(kept, word) {
			m.Errorf("%s is neither in the rule nor in history", word)
		}
	}
	for name := range files {
		fixture.Equal(m, disk.IsTemp(name), false)
	}
	fixture.Equal(m, m.saves.Busy(m.rules), false)
}
