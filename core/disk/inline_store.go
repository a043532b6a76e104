package disk

import (
	"io/fs"
	"os"
)

// ReplaceFile is Replace in an open directory.
//
//go:fix inline
func ReplaceFile(dir *os.Root, name, text string, mode fs.FileMode) error {
	return Replace(name, text, Attr{Mode: mode, In: dir, IfChanged: true})
}
