package session

import (
	"strings"
	"testing"

	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
)

func TestTheLogKeepsOnlyTheLatestRecords(t *testing.T) {
	t.Parallel()
	s, padding := Session{disk.State(t.TempDir()), "sessions/s"}, strings.Repeat(" ", maxLog/4)
	fixture.Must(t, s.Make())
	for i := range 21 {
		s.log("", []record{{Tool: padding, More: i}})
	}
	records, trimmed := s.logged()
	fixture.Equal(t, []int{len(records), records[0].More}, []int{5, 16})
	fixture.Equal(t, trimmed, true)
}
