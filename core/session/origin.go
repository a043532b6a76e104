package session

import (
	"slices"
	"strings"

	"rulesfs/core/disk"
)

// marksFile has the ids of the messages that ended the session's turns. A fork inherits them.
const marksFile = "marks"

// Mark records that a message is the session's. With "", it records only that the session is there.
func (s Session) Mark(message string) error {
	s.beforeFirstUse()
	if err := s.State.MakeDirLazily(s.Key); err != nil {
		return err
	}
	if message != "" {
		message = "\n" + disk.Digest(message)
	}
	return disk.Append(s.State.Path(s.Key, marksFile), message)
}

// IsBlank reports whether the session is known to be there, and to have had no message.
func (s Session) IsBlank() bool {
	return s.State.Has(s.Key+"/"+marksFile) && s.State.Read(s.Key+"/"+marksFile) == ""
}

// Origin returns the id of the session that marked the last of some messages to be marked, or "".
func Origin(dir disk.State, messages []string) string {
	owners := map[string]string{}
	for _, id := range dir.List("sessions") {
		for mark := range strings.FieldsSeq(dir.Read("sessions/" + id + "/" + marksFile)) {
			owners[mark] = id
		}
	}
	for _, message := range slices.Backward(messages) {
		if id := owners[disk.Digest(message)]; id != "" {
			return id
		}
	}
	return ""
}
