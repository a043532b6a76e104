//go:build linux

// Command bench measures rulesfs beside its yardsticks. Run it through scripts/bench.sh.
//
// Both sides of a row come from one run, and but for rulesync they take turns, so that they meet the same noise.
// Each time is a median.
package main

import (
	"fmt"
	"os"
	"slices"
	"time"
)

var groups = []struct {
	name    string
	measure func(*lab)
}{
	{"read", measureRead}, {"edit", measureEdit}, {"move", measureMove}, {"render", measureRender},
	{"check", measureCheck}, {"list", measureList}, {"hook", measureHook}, {"memory", measureMemory}, {"soak", measureSoak},
}

func main() {
	if len(os.Args) == 3 && os.Args[1] == bareCommand {
		serveBare(os.Args[2])
		return
	}
	fmt.Println("| Work | rulesfs | Against | Its figure | Result | Target |\n|---|--:|---|--:|--:|---|")
	for _, group := range groups {
		if len(os.Args) == 1 || slices.Contains(os.Args[1:], group.name) {
			inLab(group.measure)
		}
	}
}

// A trial does some work once, and returns how long the part that counts took.
type trial func() time.Duration

func timed(work func()) trial {
	return func() time.Duration {
		start := time.Now()
		work()
		return time.Since(start)
	}
}

// medians runs the trials in turn, each a batch at a time, after one batch to warm up.
func medians(rounds, batch int, trials ...trial) []time.Duration {
	samples := make([][]time.Duration, len(trials))
	for range rounds + 1 {
		for i, t := range trials {
			for range batch {
				samples[i] = append(samples[i], t())
			}
		}
	}
	results := make([]time.Duration, len(trials))
	for i, s := range samples {
		results[i] = slices.Sorted(slices.Values(s[batch:]))[rounds*batch/2]
	}
	return results
}

func atMost(work string, ours time.Duration, against string, theirs time.Duration, limit float64) {
	ratio := float64(ours) / float64(theirs)
	row(work, show(ours), against, show(theirs), fmt.Sprintf("%.2fx", ratio), fmt.Sprintf("at most %gx", limit), ratio <= limit)
}

func faster(work string, ours time.Duration, against string, theirs time.Duration, least float64) {
	ratio := float64(theirs) / float64(ours)
	row(work, show(ours), against, show(theirs), fmt.Sprintf("%.0fx faster", ratio), fmt.Sprintf("%gx faster", least), ratio >= least)
}

func row(work, ours, against, theirs, result, target string, met bool) {
	if !met {
		target += ": **missed**"
	}
	fmt.Printf("| %s | %s | %s | %s | %s | %s |\n", work, ours, against, theirs, result, target)
}

func show(d time.Duration) string {
	if d < time.Millisecond {
		return fmt.Sprintf("%d µs", d.Microseconds())
	}
	return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
}

// must panics, so that the lab is cleared on the way out.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func get[T any](value T, err error) T {
	must(err)
	return value
}
