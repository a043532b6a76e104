package main

import (
	"fmt"
	"slices"
	"time"
)

// A trial does some work once, and returns how long the part that counts took.
type trial func() time.Duration

func timed(work func()) trial {
	return func() time.Duration {
		start := time.Now()
		work()
		return time.Since(start)
	}
}

func (t trial) repeat(times int) (s samples) {
	for range times {
		s = append(s, t())
	}
	return s
}

// batch gives the median of several in a row, for work so short that taking turns would disturb it.
func (t trial) batch(times int) trial {
	return func() time.Duration { return t.repeat(times).percentile(50) }
}

// interleave has the trials take turns, so that they meet the same noise, after one round to warm up.
func interleave(rounds int, trials ...trial) []samples {
	all := make([]samples, len(trials))
	for round := range rounds + 1 {
		for i, t := range trials {
			if took := t(); round > 0 {
				all[i] = append(all[i], took)
			}
		}
	}
	return all
}

// samples are the times of one trial, or of its batches.
type samples []time.Duration

func (s samples) percentile(p int) time.Duration {
	return slices.Sorted(slices.Values(s))[len(s)*p/100]
}

// String gives the median, and half the distance between the quartiles.
func (s samples) String() string {
	return fmt.Sprintf("%s ±%d%%", show(s.percentile(50)), 50*(s.percentile(75)-s.percentile(25))/s.percentile(50))
}

func show(d time.Duration) string {
	switch {
	case d < time.Millisecond:
		return fmt.Sprintf("%d µs", d.Microseconds())
	case d < 100*time.Millisecond:
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%d ms", d.Milliseconds())
}

func (l *lab) atMost(work string, ours samples, against string, theirs samples, limit float64) {
	r := float64(ours.percentile(50)) / float64(theirs.percentile(50))
	l.row(work, ours, against, theirs, fmt.Sprintf("%.2fx", r), fmt.Sprintf("at most %gx", limit), r <= limit)
}

func (l *lab) faster(work string, ours samples, against string, theirs samples, least float64) {
	r := float64(theirs.percentile(50)) / float64(ours.percentile(50))
	l.row(work, ours, against, theirs, fmt.Sprintf("%.0fx faster", r), fmt.Sprintf("%gx faster", least), r >= least)
}

// note prints a row that has no target.
func (l *lab) note(work string, ours any) { l.row(work, ours, "", "", "", "", true) }

func (l *lab) row(work string, ours any, against string, theirs any, result, target string, met bool) {
	if !met {
		target += ": **missed**"
	}
	fmt.Printf("| %s | %s | %v | %s | %v | %s | %s |\n", l.name, work, ours, against, theirs, result, target)
	l.name = ""
}
