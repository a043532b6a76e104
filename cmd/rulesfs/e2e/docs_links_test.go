package e2e

import (
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// A page is one markdown file of the repository.
type page struct {
	name, source   string
	blocks         []codeBlock
	links, anchors []string
}

type codeBlock struct{ language, text string }

// pages reads every markdown file outside the dot-folders.
func pages(t *testing.T) (all []page) {
	t.Helper()
	files := os.DirFS(repository)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".md"):
			return nil
		}
		source, err := fs.ReadFile(files, name)
		all = append(all, parsePage(name, source))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func parsePage(name string, source []byte) page {
	p := page{name: name, source: string(source)}
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.FencedCodeBlock:
			p.blocks = append(p.blocks, codeBlock{string(node.Language(source)), string(node.Lines().Value(source))})
		case *ast.Link:
			p.links = append(p.links, string(node.Destination))
		case *ast.Image:
			p.links = append(p.links, string(node.Destination))
		case *ast.Heading:
			p.addAnchor(string(node.Lines().Value(source)))
		}
		return ast.WalkContinue, nil
	})
	return p
}

var notInAnchors = regexp.MustCompile(`[^\pL\pN _-]`)

// addAnchor names a heading as GitHub does.
func (p *page) addAnchor(heading string) {
	stem := strings.ReplaceAll(notInAnchors.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
	anchor := stem
	for n := 1; slices.Contains(p.anchors, anchor); n++ {
		anchor = fmt.Sprintf("%s-%d", stem, n)
	}
	p.anchors = append(p.anchors, anchor)
}

func TestLinksInMarkdownResolve(t *testing.T) {
	t.Parallel()
	all, anchors := pages(t), map[string][]string{}
	for _, p := range all {
		anchors[p.name] = p.anchors
	}
	checked := 0
	for _, p := range all {
		for _, link := range p.links {
			to, err := url.Parse(link)
			if err != nil {
				t.Errorf("%s: %v", p.name, err)
				continue
			}
			if to.IsAbs() {
				continue
			}
			checked++
			file := p.name
			if to.Path != "" {
				file = filepath.Join(filepath.Dir(p.name), to.Path)
			}
			if _, err := fs.Stat(os.DirFS(repository), file); err != nil {
				t.Errorf("%s: %s leads to no file of the repository", p.name, link)
			} else if to.Fragment != "" && !slices.Contains(anchors[file], to.Fragment) {
				t.Errorf("%s: %s leads to no heading; that page has %s", p.name, link, anchors[file])
			}
		}
	}
	if checked == 0 {
		t.Error("no link was found")
	}
}
