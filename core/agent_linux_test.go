package core

import (
	"os"
	"os/exec"
	"syscall"
	"testing"

	"rulesfs/core/session"
)

func TestACompactionOnAFullDiskStillBringsTheRulesAgain(t *testing.T) {
	if os.Getenv("ALONE") == "" { // the limit would also stop the log that `go test` has this process keep
		alone := exec.Command(os.Args[0], "-test.run", t.Name())
		alone.Env = append(os.Environ(), "ALONE=1")
		if output, err := alone.CombinedOutput(); err != nil {
			t.Fatalf("%s%v", output, err)
		}
		return
	}
	w, begins := newWorld(t), Hook{Occasion: session.Occasion{Begins: true}}
	w.expect(w.told(begins), "Lesser.", true)
	var usual syscall.Rlimit
	w.must(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	w.must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Max: usual.Max}))
	unstored := w.agent(solo).Compacted((*session.Ledger).Forget)
	told, _ := w.hook(solo, begins)
	w.must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	if unstored == nil {
		t.Fatal("the disk took a write")
	}
	w.expect(told, "Lesser.", true)
}
