//go:build linux

// Command bench measures rulesfs beside its yardsticks. Run it through scripts/bench.sh.
package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
)

// A group is some rows that share a lab.
type group struct {
	name    string
	measure func(*lab)
}

var groups = []group{
	{"read", measureRead}, {"here", measureHere}, {"walk", measureWalk}, {"stuck", measureStuck}, {"import", measureImport},
	{"edit", measureEdit}, {"move", measureMove}, {"bulk", measureBulk}, {"folder", measureFolder},
	{"list", measureList}, {"scopes", measureScopes},
	{"render", measureRender}, {"check", measureCheck}, {"hook", measureHook}, {"call", measureCall},
	{"memory", measureMemory}, {"crowd", measureCrowd}, {"soak", measureSoak},
}

func main() {
	if len(os.Args) == 4 && os.Args[1] == bareCommand {
		serveBare(os.Args[2], os.Args[3])
		return
	}
	chosen, err := choose(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
	fmt.Println(heading)
	failed := false
	for _, g := range chosen {
		if failure := g.run(); failure != nil {
			fmt.Fprintf(os.Stderr, "%s: %v\n", g.name, failure)
			failed = true
		}
	}
	if failed {
		os.Exit(1)
	}
}

func (g group) run() (failure any) {
	defer func() { failure = recover() }()
	inLab(g.name, g.measure)
	return nil
}

func choose(asked []string) (chosen []group, err error) {
	if len(asked) == 0 {
		return groups, nil
	}
	var names []string
	for _, g := range groups {
		names = append(names, g.name)
	}
	for _, name := range asked {
		i := slices.Index(names, name)
		if i < 0 {
			return nil, fmt.Errorf("no rows are named %q; there are: %s", name, strings.Join(names, " "))
		}
		chosen = append(chosen, groups[i])
	}
	return chosen, nil
}

// must panics, which clears the lab and goes on to the next group.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func get[T any](value T, err error) T {
	must(err)
	return value
}
