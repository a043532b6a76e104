package agent

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"rulesfs/core/disk"
)

// A File is one that rulesfs puts in an agent's directory, and owns whole. Its Name has slashes.
type File struct{ Name, Text string }

// WriteFiles writes those that differ, in order.
func WriteFiles(dir string, files []File) error {
	for _, file := range files {
		if err := disk.WriteFile(filepath.Join(dir, file.Name), file.Text); err != nil {
			return err
		}
	}
	return nil
}

// RemoveFiles removes files, the last first, and the folders that are then empty. It reports whether there were any.
func RemoveFiles(dir string, files []File) (found bool, failures error) {
	for _, file := range slices.Backward(files) {
		if err := os.Remove(filepath.Join(dir, file.Name)); !errors.Is(err, fs.ErrNotExist) {
			found, failures = true, errors.Join(failures, err)
		}
	}
	for _, file := range files {
		for folder := filepath.Dir(file.Name); found && folder != "."; folder = filepath.Dir(folder) {
			path := filepath.Join(dir, folder)
			if info, err := os.Lstat(path); err != nil || !info.IsDir() || os.Remove(path) != nil {
				break // it is gone, or is a link of the user's, or holds something
			}
		}
	}
	return found, failures
}

// A SharedFile is one of the user's, to which rulesfs adds entries. A backup holds it as it was without them.
type SharedFile struct {
	Text         string
	path, backup string
	exists       bool
}

// ReadShared reads a SharedFile, which need not exist.
func ReadShared(path, backup string) (SharedFile, error) {
	text, exists, err := ReadFile(path)
	return SharedFile{text, path, backup, exists}, err
}

// Write replaces the file's text. If first is set it has no entry of ours yet, and is backed up.
func (f SharedFile) Write(text string, first bool) error {
	if first {
		err := os.RemoveAll(f.backup)
		if err == nil && f.exists {
			err = WritePrivate(f.backup, f.Text) // it may hold keys
		}
		if err != nil {
			return err
		}
	}
	return disk.WriteFile(f.path, text)
}

// Restore gives back the very bytes of the backup, if adding our entries to those gives the present text.
// Otherwise the user has edited the file since, and it loses only our entries.
func (f SharedFile) Restore(add, remove func(text string) (string, error)) error {
	before, existed, err := ReadFile(f.backup)
	if err != nil {
		return err
	}
	if unedited, err := add(before); err != nil || unedited != f.Text {
		if before, err = remove(f.Text); err != nil {
			return f.Refusal(err)
		}
	} else if !existed {
		return os.Remove(disk.Resolve(f.path))
	}
	if err := disk.WriteFile(f.path, before); err != nil {
		return err
	}
	return os.RemoveAll(f.backup)
}

// Refusal is the error for a file that cannot be edited safely.
func (f SharedFile) Refusal(cause error) error {
	return fmt.Errorf("%s is left as it is: %w", disk.Display(f.path), cause)
}

// WritePrivate writes a file that only its owner can read.
func WritePrivate(path, text string) error {
	return disk.WriteFileWith(path, func(dir *os.Root, name string, _ fs.FileMode) error {
		return disk.Replace(name, text, disk.Attr{Mode: 0o600, In: dir, IfChanged: true})
	})
}

// ReadFile takes a missing file for no error.
func ReadFile(path string) (text string, exists bool, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", false, nil
	}
	return string(data), err == nil, err
}

// TextOf returns a file's text, or "" if it cannot be read.
func TextOf(path ...string) string {
	data, _ := os.ReadFile(filepath.Join(path...))
	return string(data)
}
