// Pack prints the tarball for `dsh plugin add`, for the release script.
package pack

import (
	"log"
	"os"

	"rulesfs/cmd/rulesfs/internal/agent/dsh"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: pack VERSION")
	}
	if err := dsh.Pack(os.Stdout, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
