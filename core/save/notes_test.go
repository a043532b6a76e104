package save

import (
	"encoding/json"
	"testing"

	"rulesfs/core/message"
)

func TestAStoredNoteIsInChineseIfItHasThat(t *testing.T) {
	for stored, want := range map[string]string{
		`{"message":"it moved","rule":"00","time":"2026-01-02T03:04:05Z"}`:                 "it moved",
		`{"message":"it moved","chinese":"已移动","rule":"00","time":"2026-01-02T03:04:05Z"}`: "已移动",
	} {
		var note Note
		err := json.Unmarshal([]byte(stored), &note)
		if m := note.Message(); err != nil || m.In(message.Chinese) != want || m.Error() != "it moved" {
			t.Errorf("%s says %q and %q: %v", stored, m, m.In(message.Chinese), err)
		}
	}
}
