package message

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// inspect visits the source, but for the tests, of a directory and all in it.
func inspect(t *testing.T, dir string, visit func(file *ast.File, node ast.Node)) {
	t.Helper()
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err == nil {
			for node := range ast.Preorder(file) {
				visit(file, node)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// declared returns each Kind that has a name.
func declared(t *testing.T) map[string]Kind {
	kinds := map[string]Kind{}
	inspect(t, ".", func(_ *ast.File, node ast.Node) {
		spec, ok := node.(*ast.ValueSpec)
		for i := 0; ok && i < len(spec.Values); i++ {
			if literal, ok := spec.Values[i].(*ast.CompositeLit); ok && fmt.Sprint(literal.Type) == "Kind" {
				english, _ := strconv.Unquote(literal.Elts[0].(*ast.BasicLit).Value)
				chinese, _ := strconv.Unquote(literal.Elts[1].(*ast.BasicLit).Value)
				kinds[spec.Names[i].Name] = Kind{english, chinese}
			}
		}
	})
	if len(kinds) < 100 {
		t.Fatalf("only %d kinds were found", len(kinds))
	}
	return kinds
}

var verb = regexp.MustCompile(`%(\.\d+)?(?:\[(\d+)\])?([a-zA-Z%])`)

// verbs returns how a format prints each value, by its number.
func verbs(format string) map[int]string {
	found, n := map[int]string{}, 0
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		if match[3] == "%" {
			continue
		}
		if n++; match[2] != "" {
			n, _ = strconv.Atoi(match[2])
		}
		found[n] = match[1] + match[3]
	}
	return found
}

func TestBothWordingsAgree(t *testing.T) {
	kinds := declared(t)
	for english, chinese := range terms {
		kinds[english] = Kind{english, chinese}
	}
	letter, han := regexp.MustCompile(`[a-zA-Z]`), regexp.MustCompile(`\p{Han}`)
	for name, k := range kinds {
		if english, chinese := verbs(k.english), verbs(k.chinese); !maps.Equal(english, chinese) {
			t.Errorf("%s takes %v in English, and %v in Chinese", name, english, chinese)
		}
		if letter.MatchString(verb.ReplaceAllString(k.english, "")) && !han.MatchString(k.chinese) {
			t.Errorf("%s has no Chinese in %q", name, k.chinese)
		}
	}
}

// The compiler and vet check neither.
func TestEachKindIsUsedAndGetsItsValues(t *testing.T) {
	kinds, uses := declared(t), map[string]int{}
	nameOf := func(file *ast.File, node ast.Node) string {
		if selector, ok := node.(*ast.SelectorExpr); ok && fmt.Sprint(selector.X) == "message" {
			return selector.Sel.Name
		}
		if name, ok := node.(*ast.Ident); ok && file.Name.Name == "message" && !name.IsExported() {
			return name.Name
		}
		return ""
	}
	for _, dir := range []string{"..", "../../fusefs", "../../cmd"} {
		inspect(t, dir, func(file *ast.File, node ast.Node) {
			uses[nameOf(file, node)]++
			switch node := node.(type) {
			case *ast.ValueSpec:
				uses[nameOf(file, node.Names[0])]-- // a declaration is no use
			case *ast.CallExpr:
				if method, ok := node.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "With" {
					name := nameOf(file, method.X)
					if k, known := kinds[name]; known && len(node.Args) != len(verbs(k.english)) {
						t.Errorf("package %s gives %s %d values", file.Name, name, len(node.Args))
					}
				}
			}
		})
	}
	for name := range kinds {
		if uses[name] == 0 {
			t.Errorf("%s is not used", name)
		}
	}
}

func TestWord(t *testing.T) {
	full := &fs.PathError{Op: "write", Path: "/a", Err: syscall.ENOSPC}
	for want, err := range map[string]error{
		"": nil,
		"无法保存历史：/a：磁盘空间不足":        NoHistory.With(full),
		"内容为空\n没有权限":              errors.Join(EmptyText, syscall.EACCES),
		"foreign: 目录不为空":          fmt.Errorf("foreign: %w", syscall.ENOTEMPTY),
		"foreign":                 errors.New("foreign"),
		"from an earlier release": Worded("from an earlier release", ""),
		"a、b、c、d、e，另有 2 条":        Names(strings.Split("abcdefg", "")),
	} {
		if got := Chinese.Word(err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAMessageMatchesOnlyWhatItWraps(t *testing.T) {
	if err := NoHistory.With(syscall.EROFS); !errors.Is(err, syscall.EROFS) || !errors.Is(err, NoHistory) {
		t.Errorf("%v lost its cause or its kind", err)
	}
	if err := LeftOut.With(syscall.EROFS); errors.Is(err, syscall.EROFS) {
		t.Errorf("%v matches what it only quotes", err)
	}
}

func TestJSONIsEnglish(t *testing.T) {
	var back *Message
	text, _ := json.Marshal(Rules(2))
	if err := json.Unmarshal(text, &back); err != nil || string(text) != `"2 rules"` || back.Error() != "2 rules" {
		t.Errorf("%s came back as %q: %v", text, back, err)
	}
}
