//go:build ignore

// `go run pack.go VERSION` prints the tarball for `dsh plugin add`, for the release script.
package dsh

import (
	"log"
	"os"
)

func main() {
	if err := Pack(os.Stdout, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
