package message

import (
	"io/fs"
	"os"
	"syscall"
	"testing"
)

func TestCauseStripsAnOSErrorButKeepsOurOwnWords(t *testing.T) {
	missing := &fs.PathError{Op: "open", Path: "rules", Err: syscall.ENOENT}
	unmoved := &os.LinkError{Op: "rename", Old: "a", New: "b", Err: syscall.ENOENT}
	vanished := RulesDirVanished.With("rules")
	for _, c := range []struct{ err, want error }{
		{missing, syscall.ENOENT},
		{unmoved, syscall.ENOENT},
		{Is(missing, vanished), vanished},
		{Is(unmoved, vanished), vanished},
		{&fs.PathError{Op: "stat", Path: "rules", Err: Invalid(vanished)}, vanished},
	} {
		if got := Cause(c.err); got.Error() != c.want.Error() {
			t.Errorf("the cause of %q is %q, want %q", c.err, got, c.want)
		}
	}
}
