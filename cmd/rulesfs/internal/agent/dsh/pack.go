//go:build ignore

// `go run pack.go VERSION` prints the tarball for `dsh plugin add`, for the release script.
package main

import (
	"log"
	"os"

	"rulesfs/cmd/rulesfs/internal/agent/dsh"
)

func main() {
	if err := dsh.Pack(os.Stdout, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
