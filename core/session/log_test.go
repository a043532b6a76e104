package session

import (
	"fmt"
	"strings"
	"testing"

	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
)

func TestTheLogKeepsOnlyTheLatestLines(t *testing.T) {
	t.Parallel()
	s, padding := Session{disk.State(t.TempDir()), "sessions/s"}, strings.Repeat(" ", maxLog/4)
	for i := range 21 {
		fixture.Must(t, s.Log(fmt.Sprint(i, padding)))
	}
	lines, trimmed := s.Logged()
	fixture.Equal(t, strings.Fields(strings.Join(lines, "")), []string{"16", "17", "18", "19", "20"})
	fixture.Equal(t, trimmed, true)
}

func TestEachChangeOfPromptIsNewsOnce(t *testing.T) {
	t.Parallel()
	m := Session{disk.State(t.TempDir()), "sessions/s"}.MemoryOf("agent")
	var got []bool
	for _, text := range []string{"a", "a", "b", "a", "b", "b"} {
		news, err := m.SetPrompt(text)
		fixture.Must(t, err)
		got = append(got, news)
	}
	fixture.Equal(t, got, []bool{true, false, true, true, true, false})
}
