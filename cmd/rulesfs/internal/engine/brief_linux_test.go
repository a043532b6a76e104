package engine

import (
	"syscall"
	"testing"
)

func TestACompactionOnAFullDiskStillBringsTheRulesAgain(t *testing.T) {
	w := newWorld(t)
	w.expect(w.told(Occasion{Begins: true}), "Lesser.", true)
	var usual syscall.Rlimit
	w.must(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	w.must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Max: usual.Max}))
	unstored, told := Forget(w.store(), solo), ""
	_ = Brief(w.store(), solo, Occasion{Begins: true}, func(text string) error {
		told = text
		return nil
	})
	w.must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	if unstored == nil {
		t.Fatal("the disk took a write")
	}
	w.expect(told, "Lesser.", true)
}
