package disk_test

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"rulesfs/core/disk"
)

// A change that fails removes its temporary files, so nothing may still be writing them.
func TestOverlapOutlastsBothSeriesWhicheverFails(t *testing.T) {
	full := errors.New("full")
	for failing := range 2 {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			series := func(n int) func() error {
				return func() error {
					if time.Sleep(time.Second); n == failing {
						return full
					}
					time.Sleep(time.Second)
					return nil
				}
			}
			if err := disk.Overlap(series(0), series(1)); !errors.Is(err, full) || time.Since(start) != 2*time.Second {
				t.Errorf("when series %d fails, it returns %v after %v on the fake clock", failing, err, time.Since(start))
			}
		})
	}
}
