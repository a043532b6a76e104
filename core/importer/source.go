package importer

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
)

// A source is a candidate that has been read.
type source struct {
	candidate
	key      string // its path with no link among the folders, by which it is remembered
	resolved string
	raw      string     // with its imports followed
	parsed   *rule.Rule // as it is on disk
	altered  bool       // raw is not what is on disk
	remarks  []string

	number    float64 // its priority, if hasNumber
	hasNumber bool
	tier      rule.Tier
	rank      rank
	name      rule.Name
	form      form
	linked    bool
	parts     []*part
}

// A harvest is what the named paths hold.
type harvest struct {
	tops    []string // the named paths, with no link among the folders
	sources []*source
	spent   map[string]bool // keys of the files that are there, but give no rule any more
	passed  []Result        // also the failures
}

func keyOf(path string) string {
	return filepath.Join(disk.Resolve(filepath.Dir(path)), filepath.Base(path))
}

// gather reads all that an import needs of its sources. It takes no lock.
func gather(paths, avoid []string, options Options) *harvest {
	h := &harvest{spent: map[string]bool{}}
	in := &includer{ownRule: map[string]bool{}, included: map[string]bool{}}
	for _, path := range paths {
		path, _ = filepath.Abs(path)
		found, passed, err := find(path, avoid, options.Adopt)
		if err == nil && len(found) == 0 {
			err = message.Is(fs.ErrNotExist, errors.New("it holds no rule files"))
		}
		if h.passed = append(h.passed, passed...); err != nil {
			h.passed = append(h.passed, Result{Source: path, Err: err})
		}
		sources := h.read(found)
		for _, src := range sources {
			in.ownRule[src.resolved] = true
		}
		h.tops, h.sources = append(h.tops, disk.Resolve(path)), append(h.sources, h.withoutReplaced(sources)...)
	}
	named := map[[2]string]bool{}
	h.sources = slices.DeleteFunc(h.sources, func(src *source) bool {
		again := named[[2]string{src.key, src.under}]
		named[[2]string{src.key, src.under}] = true
		return again || !h.include(in, src)
	})
	h.passed = slices.DeleteFunc(h.passed, func(r Result) bool {
		return slices.Contains([]string{whyDocument, whyUnread, whyTask, whyTemplate, whyCase}, r.Remark) && in.has(disk.Resolve(r.Source))
	})
	h.passed = append(h.passed, in.passed...)
	return h
}

// has reports whether a file comes in by some way, so that it is not passed over after all.
func (in *includer) has(resolved string) bool { return in.ownRule[resolved] || in.included[resolved] }

func (h *harvest) pass(src *source, why string) {
	h.passed, h.spent[src.key] = append(h.passed, Result{Source: src.path, Remark: why}), true
}

func (h *harvest) read(found []candidate) (sources []*source) {
	for _, c := range found {
		f := disk.Read(c.path, nil)
		if f == nil {
			h.passed = append(h.passed, Result{Source: c.path, Err: fs.ErrNotExist})
			continue
		}
		src := &source{candidate: c, key: keyOf(c.path), resolved: disk.Resolve(c.path), raw: f.Data, parsed: catalog.Parse(Name(c.path), f)}
		switch {
		case src.parsed.Problem != nil:
			h.passed = append(h.passed, Result{Source: c.path, Err: message.Cause(src.parsed.Problem)})
		case src.parsed.Body == "":
			h.pass(src, "it is empty")
		case prompt.Is(src.parsed.Body):
			h.pass(src, "rulesfs rendered it; make any edits of yours in the rules themselves")
		default:
			sources = append(sources, src)
		}
	}
	return sources
}

func (h *harvest) withoutReplaced(sources []*source) []*source {
	filled := map[string]bool{}
	for _, src := range sources {
		if src.site.place != nil {
			filled[src.site.dir()] = true
		}
	}
	return slices.DeleteFunc(sources, func(src *source) bool {
		replaced := src.site.place != nil && src.site.yieldsTo != "" && filled[filepath.Join(src.site.project, src.site.yieldsTo)]
		if replaced {
			h.pass(src, src.site.yieldsTo+" replaces it")
		}
		return replaced
	})
}

// include follows a source's imports, and reports whether it has any text left.
func (h *harvest) include(in *includer, src *source) bool {
	raw, names := in.expand(src)
	switch {
	case raw == src.raw:
		return true
	case rule.Parse("", raw).Body == "":
		h.pass(src, "it only imports files that are named here themselves")
		return false
	case len(names) > 0:
		const maxNamed = 3
		if more := len(names) - maxNamed; more > 1 {
			names = append(names[:maxNamed], fmt.Sprintf("%d more", more))
		}
		src.remarks = append(src.remarks, "with a copy of "+strings.Join(names, ", "))
	}
	src.raw, src.altered = raw, true
	return true
}

// Name returns the name that a source has as a rule: its own, if that is a rule's.
func Name(path string) string {
	name := strings.TrimLeft(filepath.Base(path), ".")
	if !rule.IsName(name) {
		name = strings.TrimSuffix(name, ".txt")
	}
	if name == "" {
		name = "rule"
	}
	if !rule.IsName(name) {
		name += ".md"
	}
	return name
}
