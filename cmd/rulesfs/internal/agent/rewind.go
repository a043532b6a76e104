package agent

import (
	"bytes"
	"os"
	"time"

	"github.com/tidwall/gjson"

	"rulesfs/core/disk"
	"rulesfs/core/session"
)

// No agent has a hook for going back to an earlier message, so each has its own sign of that.

// rewinds returns the Occasion's Correct. A user can rewind only the main conversation.
func (e hookEvent) rewinds(follow func(hookEvent, *session.Ledger)) func(*session.Ledger) {
	if e.AgentID != "" {
		return nil
	}
	return func(l *session.Ledger) {
		if e.Source == "fork" || e.Source == "resume" {
			l.Continues()
		}
		follow(e, l)
	}
}

// codexRewind goes by the transcript's path, which is a new one after a rewind.
func codexRewind(e hookEvent, l *session.Ledger) {
	if l.Mark.Record != "" && l.Mark.Record != e.Transcript {
		l.Lose(time.Time{}, Started)
	}
	l.Mark.Record = e.Transcript
}

// claudeRewind marks the start of each turn, and looks there once. Claude Code writes nothing of a rewind until the
// next turn has begun. That turn's first entry then has another parent than the entry before it.
func claudeRewind(e hookEvent, l *session.Ledger) {
	const entry = `{"parentUuid":`
	before, after := readRound(l.Mark)
	if first := lineAt(after, bytes.Index(after, []byte(entry))); first.Get("uuid").Exists() {
		id := first.Get("parentUuid").Str
		if lineAt(before, bytes.LastIndex(before, []byte(entry))).Get("uuid").Str != id {
			parent := lineAt(before, bytes.LastIndex(before, []byte(`"uuid":"`+id+`"`)))
			l.Lose(parent.Get("timestamp").Time(), l.Mark.Time) // all, if that is too far back to be found
		}
		l.Mark = session.Mark{}
	}
	if e.Name == "UserPromptSubmit" || e.Source == "resume" {
		if info, err := os.Stat(e.Transcript); err == nil && info.Size() != l.Mark.Length {
			l.Mark = session.Mark{Record: e.Transcript, Length: info.Size(), Time: Started}
		}
	}
}

// readRound returns some of a file on each side of a mark, if it has grown since.
func readRound(mark session.Mark) (before, after []byte) {
	const reach = 4 << 20
	info, err := os.Stat(mark.Record)
	if err != nil || info.Size() <= mark.Length {
		return nil, nil
	}
	start := max(0, mark.Length-reach)
	data := make([]byte, min(info.Size()-start, 2*reach))
	if file, err := os.Open(mark.Record); err == nil {
		defer file.Close()
		_, _ = file.ReadAt(data, start) // what cannot be read has no entries
	}
	return data[:mark.Length-start], data[mark.Length-start:]
}

// lineAt returns the line of JSON that has an offset, or none for -1.
func lineAt(lines []byte, at int) gjson.Result {
	if at < 0 {
		return gjson.Result{}
	}
	line, _, _ := bytes.Cut(lines[bytes.LastIndexByte(lines[:at], '\n')+1:], []byte("\n"))
	return gjson.ParseBytes(line)
}

// mark stands for a request's first messages, by the last of them. A later request that lacks it has been rewound.
func (r geminiRequest) mark(count int64) session.Mark {
	if count == 0 || count > int64(len(r.Messages)) {
		return session.Mark{}
	}
	return session.Mark{Record: disk.Digest(r.Messages[count-1].Content), Length: count}
}
