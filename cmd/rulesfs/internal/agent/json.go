package agent

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"rulesfs/core/disk"
)

// maxEvent leaves room for a tool call that writes the largest file, with every byte escaped.
const maxEvent = 8 * disk.MaxFile

// ReadEvent decodes all that an agent has written to a hook.
func ReadEvent(in io.Reader, event any) error {
	data, err := io.ReadAll(io.LimitReader(in, maxEvent+1))
	switch {
	case err != nil:
		return err
	case len(data) > maxEvent:
		return errors.New("it is larger than 128 MiB")
	}
	return json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), event)
}
