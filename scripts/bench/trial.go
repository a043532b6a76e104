//go:build linux

package main

import (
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

// samples are the times of one trial, or of its batches.
type samples []time.Duration

func (s samples) percentile(p int) time.Duration {
	return slices.Sorted(slices.Values(s))[len(s)*p/100]
}

func (s samples) median() time.Duration { return s.percentile(50) }

func (t trial) repeat(times int) (s samples) {
	for range times {
		s = append(s, t())
	}
	return s
}

// batch is a trial that gives the median of several in a row, for work so short that the turn itself would disturb it.
func (t trial) batch(times int) trial {
	return func() time.Duration { return t.repeat(times).median() }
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
