package disk_test

import (
	"errors"
	"io/fs"
	"testing"
	"testing/synctest"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
)

func answer() int { return 42 }

func TestOnlyTheFirstToMeetAHungFilesystemWaits(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		gate, recovered, start := disk.NewGate(), make(chan int), time.Now()
		_, err := disk.Through(gate, true, func() int { return <-recovered })
		fixture.Fails(t, err, disk.ErrHung)
		_, err = disk.Through(gate, true, func() int { panic("a second call was left behind") })
		fixture.Fails(t, err, disk.ErrHung)
		fixture.Equal(t, time.Since(start), 1500*time.Millisecond)

		close(recovered)
		synctest.Wait()
		got, err := disk.Through(gate, true, answer)
		fixture.Must(t, err)
		fixture.Equal(t, got, 42)
	})
}

func TestLongWorkIsNotHung(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		gate, finished := disk.NewGate(), false
		go func() {
			if _, err := disk.Through(gate, true, func() bool {
				for range 60 {
					time.Sleep(time.Second)
					gate.Progress()
				}
				finished = true
				return true
			}); err != nil {
				t.Error(err)
			}
		}()
		synctest.Wait()
		after, err := disk.Through(gate, false, func() bool { return finished })
		fixture.Must(t, err)
		fixture.Equal(t, after, true)
	})
}

func TestAHungPathCostsNoOther(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		var gates disk.Gates
		recovered := make(chan int)
		defer close(recovered)
		_, err := disk.At(&gates, "/hung", func() int { return <-recovered })
		fixture.Fails(t, err, disk.ErrHung)
		_, err = disk.At(&gates, "/hung", answer)
		fixture.Fails(t, err, disk.ErrHung)
		got, err := disk.At(&gates, "/well", answer)
		fixture.Must(t, err)
		fixture.Equal(t, got, 42)
	})
}

func TestACallThatHangsIsAbandoned(t *testing.T) {
	_, err := disk.Timed(time.Millisecond, func() (int, error) {
		<-t.Context().Done()
		return 1, nil
	})
	if !errors.Is(err, disk.ErrHung) {
		t.Errorf("got %v", err)
	}
}

func TestACallThatEndsGivesItsOwnResult(t *testing.T) {
	if n, err := disk.Timed(time.Hour, func() (int, error) { return 1, fs.ErrExist }); n != 1 || !errors.Is(err, fs.ErrExist) {
		t.Errorf("got %d, %v", n, err)
	}
}
