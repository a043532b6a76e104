package disk

import (
	"errors"
	"io/fs"
	"testing"
	"time"
)

func TestACallThatHangsIsAbandoned(t *testing.T) {
	_, err := Timed(time.Millisecond, func() (int, error) {
		<-t.Context().Done()
		return 1, nil
	})
	if !errors.Is(err, ErrHung) {
		t.Errorf("got %v", err)
	}
}

func TestACallThatEndsGivesItsOwnResult(t *testing.T) {
	if n, err := Timed(time.Hour, func() (int, error) { return 1, fs.ErrExist }); n != 1 || !errors.Is(err, fs.ErrExist) {
		t.Errorf("got %d, %v", n, err)
	}
}
