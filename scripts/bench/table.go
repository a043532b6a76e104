//go:build linux

package main

import (
	"fmt"
	"time"
)

const heading = "| Name | Work | rulesfs | Against | Its figure | Result | Target |\n|---|---|--:|---|--:|--:|---|"

func (l *lab) atMost(work string, ours samples, against string, theirs samples, limit float64) {
	r := ratio(ours, theirs)
	l.row(work, ours.String(), against, theirs.String(), fmt.Sprintf("%.2fx", r), fmt.Sprintf("at most %gx", limit), r <= limit)
}

func (l *lab) faster(work string, ours samples, against string, theirs samples, least float64) {
	r := ratio(theirs, ours)
	l.row(work, ours.String(), against, theirs.String(), fmt.Sprintf("%.0fx faster", r), fmt.Sprintf("%gx faster", least), r >= least)
}

// note is a row with no target.
func (l *lab) note(work, ours string) { l.row(work, ours, "", "", "", "", true) }

func (l *lab) row(work, ours, against, theirs, result, target string, met bool) {
	if !met {
		target += ": **missed**"
	}
	fmt.Printf("| %s | %s | %s | %s | %s | %s | %s |\n", l.name, work, ours, against, theirs, result, target)
	l.name = ""
}

func ratio(a, b samples) float64 { return float64(a.median()) / float64(b.median()) }

// String gives the median, and half the distance between the quartiles.
func (s samples) String() string {
	return fmt.Sprintf("%s ±%d%%", show(s.median()), 50*(s.percentile(75)-s.percentile(25))/s.median())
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

func megabytes(mb float64) string { return fmt.Sprintf("%.1f MB", mb) }
