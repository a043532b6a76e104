package e2e

import (
	"testing"

	"github.com/hanwen/go-fuse/v2/posixtest"
)

// The other cases need hard links or extended attributes, which a tier does not have.
func TestPOSIX(t *testing.T) {
	for _, name := range []string{
		"AppendWrite", "FileBasic", "FileLarge", "TruncateFile", "TruncateNoFile", "FstatDeleted", "NlinkZero",
		"ParallelFileOpen", "ReadDirBasic", "ReadDirConsistency", "FdLeak", "FcntlFlockSetLk", "SymlinkReadlink",
		"MkdirRmdir", "RenameOverwriteDestNoExist", "RenameOverwriteDestExist",
	} {
		t.Run(name, func(t *testing.T) { posixtest.All[name](t, mounted(t).path("rules/p2")) })
	}
}
