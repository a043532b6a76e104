package guard

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"mvdan.cc/sh/v3/syntax"

	"rulesfs/core/disk"
)

const (
	// Only the start of a longer command is looked at.
	maxCommand = 64 << 10
	// These bound the stack, which is where a command that nests without end would take its memory.
	maxFrames, maxNodes = 2000, 10000

	statTimeout = 200 * time.Millisecond
)

// fileName is what a word must look like to count as a file that is not there yet.
// The word may be recorded, so it must not be a secret.
var fileName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[^\s:=@]*\.[\w+*]{1,10}$`) })

// A shellWord may name a file.
type shellWord struct {
	text, dir string
	certain   bool // it is redirected to or from
}

// shellFiles returns the files that a command names. It runs and expands nothing.
func shellFiles(command, dir string) (paths []string) {
	words := shellWords(command[:min(len(command), maxCommand)], dir, true)
	var others []string
	for _, word := range words[:min(len(words), maxPaths)] {
		path := absolute(word.text, word.dir)
		if word.certain || strings.Contains(word.text, ".") && fileName().MatchString(word.text) {
			paths = append(paths, path)
		} else {
			others = append(others, path)
		}
	}
	present, _ := disk.Timed(statTimeout, func() ([]string, error) {
		return slices.DeleteFunc(others, func(path string) bool {
			info, err := os.Lstat(path)
			return err != nil || info.IsDir()
		}), nil
	})
	return append(paths, present...)
}

// shellWords follows `cd`, and `sh -c` if outermost. It leaves out here-documents and comments.
func shellWords(command, dir string, outermost bool) []shellWord {
	w := wordFinder{dir: dir, outermost: outermost}
	if script, err := syntax.NewParser().Parse(shallow{strings.NewReader(command)}, ""); err == nil {
		syntax.Walk(script, w.visit)
		return w.words
	}
	for word := range strings.FieldsSeq(command) { // it is in another shell's language
		w.add(filepath.ToSlash(strings.Trim(word, `"'();,`)), false)
	}
	return w.words
}

type wordFinder struct {
	words     []shellWord
	dir       string
	outermost bool
	nodes     int
}

func (w *wordFinder) add(text string, certain bool) {
	if strings.HasPrefix(text, "-") {
		_, text, _ = strings.Cut(text, "=")
	}
	if text != "" {
		w.words = append(w.words, shellWord{text, w.dir, certain})
	}
}

func (w *wordFinder) visit(node syntax.Node) bool {
	w.nodes++
	if w.nodes > maxNodes {
		return false
	}
	switch node := node.(type) {
	case *syntax.Subshell:
		outside := w.dir
		for _, statement := range node.Stmts {
			syntax.Walk(statement, w.visit)
		}
		w.dir = outside
		return false
	case *syntax.Redirect:
		switch node.Op {
		case syntax.RdrOut, syntax.AppOut, syntax.RdrIn, syntax.RdrAll, syntax.AppAll:
			w.add(unquoted(node.Word.Parts), true)
		}
		return false
	case *syntax.WordIter:
		for _, item := range node.Items {
			w.add(unquoted(item.Parts), false)
		}
	case *syntax.CallExpr:
		for i, arg := range node.Args {
			switch text, program := unquoted(arg.Parts), node.Args[0].Lit(); {
			case i == 0 && !strings.Contains(text, "/"):
			case i == 1 && program == "cd":
				w.dir = absolute(text, w.dir)
			case i == 2 && w.outermost && strings.HasSuffix(program, "sh") && strings.HasSuffix(node.Args[1].Lit(), "c"):
				w.words = append(w.words, shellWords(text, w.dir, false)...)
			default:
				w.add(text, false)
			}
		}
	}
	return true
}

// shallow fails a parser that has gone too deep, whatever it is that nests.
type shallow struct{ io.Reader }

func (s shallow) Read(p []byte) (int, error) {
	if runtime.Callers(maxFrames, make([]uintptr, 1)) > 0 {
		return 0, errors.New("it nests too deep")
	}
	return s.Reader.Read(p)
}

// unquoted has $ for whatever only the shell can know, so that "$dir/a.go" is still a Go file.
func unquoted(parts []syntax.WordPart) string {
	var text strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			text.WriteString(strings.ReplaceAll(part.Value, `\`, ""))
		case *syntax.SglQuoted:
			text.WriteString(part.Value)
		case *syntax.DblQuoted:
			text.WriteString(unquoted(part.Parts))
		default:
			text.WriteString("$")
		}
	}
	return text.String()
}
