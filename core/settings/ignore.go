package settings

import (
	"path/filepath"

	"github.com/git-pkgs/gitignore"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// IgnoreFile names what is no rule in its rules directory, in gitignore syntax.
const IgnoreFile = Dir + "/ignore"

// MaxIgnore is the size of the largest IgnoreFile. Every name is tried against every line.
const MaxIgnore = 64 << 10

// An Ignore is a parsed IgnoreFile. It is immutable. The nil Ignore matches nothing.
type Ignore struct {
	Problem error // with a line, which then does not count, or with the whole file

	matcher *gitignore.Matcher
}

// ParseIgnore reads an IgnoreFile, which may be nil or unreadable.
func ParseIgnore(f *disk.File) *Ignore {
	if f == nil {
		return nil
	}
	i := &Ignore{Problem: f.Err, matcher: gitignore.New("")}
	if len(f.Data) > MaxIgnore {
		i.Problem = message.Is(message.TooLarge, message.IgnoreTooLarge)
	}
	if i.Problem != nil {
		return i
	}
	text, err := rule.Text(f.Data)
	if err != nil {
		i.Problem = err
		return i
	}
	i.matcher.AddPatterns([]byte(text), "")
	var bad []error
	for _, e := range i.matcher.Errors() {
		bad = append(bad, message.BadIgnoreLine.With(e.Line, e.Pattern, e.Message))
	}
	if len(bad) > 0 {
		i.Problem = message.Invalid(message.Join(message.Clauses, bad[:min(len(bad), 3)]...))
	}
	return i
}

// Matches reports whether a path is ignored.
func (i *Ignore) Matches(path string, isFolder bool) bool {
	return i != nil && i.matcher.MatchPath(path, isFolder)
}

// Keeps reports whether a line that starts with ! has the last word on a path.
func (i *Ignore) Keeps(path string, isFolder bool) bool {
	if isFolder {
		path += "/"
	}
	return i != nil && i.matcher.MatchDetail(path).Negate
}

// ReadIgnore returns the IgnoreFile of a rules directory, or nil. It returns last if that is sure to be current.
func ReadIgnore(rulesDir string, guard disk.Guard, last *disk.File) *disk.File {
	dir := rulesDir + string(filepath.Separator) + Dir
	if !isThere(dir) {
		if last != nil && isThere(rulesDir) {
			return nil
		}
		return last // a directory that is out of reach says nothing about its files
	}
	path := filepath.Join(rulesDir, IgnoreFile)
	if last != nil && last.StillAt(path) {
		return last
	}
	f := disk.Read(path, guard)
	if f != nil && guard(disk.Resolve(dir)) != nil {
		return nil
	}
	return f
}

func isThere(path string) bool {
	_, err := disk.Stat(path)
	return err == nil
}
