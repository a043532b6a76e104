//go:build !linux && !darwin

package disk

import (
	"io/fs"
	"os"
	"time"
)

func stampOf(info fs.FileInfo) stamp {
	return stamp{size: info.Size(), modified: info.ModTime().UnixNano(), changed: info.ModTime().UnixNano()}
}

func keepOwner(*os.File, fs.FileInfo)    {}
func birthOf(string) (uint64, time.Time) { return 0, time.Time{} }
func mayWrite(string) error              { return nil }
func syncDir(*os.File) error             { return nil }

// Remote is always true here: with no change time, only reading a file shows that it is unchanged.
func Remote(string) bool { return true }
