// Command relevance measures how well a collection of rules serves some repositories:
//
//	go run ./scripts/relevance [-budget SIZE] COLLECTION REPOSITORY...
//
// It imports the collection into a throwaway home, and prints two rows for each repository: the top prompt, and
// the workspace's. It runs git in each, so give it only repositories that you trust.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"rulesfs/core"
	"rulesfs/core/store"
)

func main() {
	budget := flag.String("budget", "", "the prompt's `SIZE`, such as 64k, in place of the default")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: relevance [-budget SIZE] COLLECTION REPOSITORY...")
		flag.PrintDefaults()
	}
	if flag.Parse(); flag.NArg() < 2 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*budget, flag.Arg(0), flag.Args()[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "relevance:", err)
		os.Exit(1)
	}
}

func run(budget, collection string, repositories []string) error {
	home, err := os.MkdirTemp("", "rulesfs-relevance-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	if err := errors.Join(os.Setenv("HOME", home), os.Setenv("XDG_STATE_HOME", filepath.Join(home, "state"))); err != nil {
		return err
	}
	rules, err := core.Open(filepath.Join(home, ".dsh", "rules"), core.Options{})
	if err != nil {
		return err
	}
	defer rules.Close()
	if err := importAll(rules.Global(), collection); err != nil {
		return err
	}
	fmt.Println(heading)
	for _, dir := range repositories {
		top, here, err := measure(rules.Global(), budget, dir)
		if err != nil {
			return err
		}
		fmt.Println(top.row(filepath.Base(dir), "top"))
		fmt.Println(here.row("", "`here`"))
		for _, dispute := range here.disputes {
			fmt.Fprintf(os.Stderr, "relevance: in %s, %s\n", dir, dispute)
		}
	}
	return nil
}

func importAll(scope *core.Scope, collection string) error {
	results, err := scope.Import(&store.Step{}, []string{collection}, core.ImportOptions{})
	for _, result := range results {
		if result.Err != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", result.Source, result.Err))
		}
	}
	if err == nil && len(results) == 0 {
		return fmt.Errorf("%s has no rules", collection)
	}
	return err
}
