package rule

import (
	"fmt"
	"strings"
	"testing"
)

func fileWith(header string) string { return "---\n" + header + "\n---\nbody\n" }

func TestGlobsAsPeopleWriteThem(t *testing.T) {
	for header, want := range map[string]string{
		"globs: *.ts,*.tsx":                         "*.ts, *.tsx",
		"globs: [*.c, *.h]":                         "*.c, *.h",
		"globs: [\n  *.c, # C\n  !gen/**\n]":        "*.c, !gen/**",
		"globs: !vendor/**":                         "!vendor/**",
		"paths:\n  - src/**\n  - !src/gen/**":       "src/**, !src/gen/**",
		"paths:\n- 'src/**'\n- \"!src/gen/**\"":     "src/**, !src/gen/**",
		"paths: |\n  *.go\n  !x.go":                 "*.go, !x.go",
		"globs: {Makefile,Dockerfile}":              "{Makefile,Dockerfile}",
		"globs: {src,lib}/**":                       "{src,lib}/**",
		"globs: src/{a,*,b}/x.ts":                   "src/{a,*,b}/x.ts",
		`globs: "src\tests\new.cs"`:                 `src\tests\new.cs`,
		`globs: "a/**" "b/**"`:                      "a/**, b/**",
		"applyTo: '**/*.cs;**/*.sql' # both":        "**/*.cs, **/*.sql",
		"globs：“*.py”，“*.pyi”":                      "*.py, *.pyi",
		"trigger: glob\nglob: *.rb":                 "*.rb",
		"inclusion: fileMatch\nfileMatchPattern: a": "a",
		"globs: a\nglobs: b\npaths: c":              "a, b, c",
		"{globs: '*.go', priority: 1}":              "*.go",
		"x: &go '*.go'\nglobs: *go":                 "*.go",
	} {
		r := Parse("a.md", fileWith(header))
		if r.Globs.String() != want || r.Mode != ByFile || len(r.Warnings) > 0 {
			t.Errorf("%q: %s, %q, %q; want %q", header, r.Mode, r.Globs, r.Warnings, want)
		}
		for _, pattern := range r.Globs.Patterns() {
			if !strings.Contains(r.AppliesTo, pattern) {
				t.Errorf("%q: the model is shown %q, without %q", header, r.AppliesTo, pattern)
			}
		}
	}
}

func TestModes(t *testing.T) {
	for header, want := range map[string]Mode{
		"description: only":                                 Always,
		"paths: []":                                         Always,
		"globs: **/*\nalwaysApply: false":                   Always,
		"globs: *.c\nalwaysApply: true":                     Always,
		"globs: *.c\ntrigger: always_on":                    Always,
		"inclusion: always\npaths: a":                       Always,
		"trigger: glob":                                     Always,
		"globs: *.c\nalwaysApply: false":                    ByFile,
		"globs:\nalwaysApply: false":                        OnRequest,
		"AlwaysApply: 'False'":                              OnRequest,
		"trigger: model_decision\nglobs: a":                 OnRequest,
		"trigger: manual":                                   OnRequest,
		"inclusion: auto":                                   OnRequest,
		"<<<<<<< a\nglobs: a\n=======\nglobs: b\n>>>>>>> b": Always,
	} {
		if got := Parse("a.md", fileWith(header)).Mode; got != want {
			t.Errorf("%q: %s, want %s", header, got, want)
		}
	}
}

func TestUnreadableGlobsLeaveTheRuleOn(t *testing.T) {
	for _, header := range []string{"globs: *.{js\nalwaysApply: false", "globs: *.go, ../x", "paths:\n  include: src/**", "{paths: {a: b}}"} {
		r := Parse("a.md", fileWith(header))
		if r.Mode != Always || r.Globs != nil || len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0].Error(), "applies everywhere") {
			t.Errorf("%q: %s, %q, %q", header, r.Mode, r.Globs, r.Warnings)
		}
	}
}

func TestAHeaderBelowSomethingElse(t *testing.T) {
	const comments = "<!-- generated -->\n\n<!--\nlicence\n-->"
	raw := comments + "\n" + fileWith("priority: 0\npaths: '*.rb'")
	if r := Parse("a.md", raw); r.Tier != 0 || r.Mode != ByFile || r.Body != comments+"\nbody" || len(r.Warnings) > 0 {
		t.Errorf("below comments: %+v", r)
	}
	if moved, err := WithTier(raw, 1); moved != strings.Replace(raw, "0", "1", 1) {
		t.Errorf("moved: %q, %v", moved, err)
	}
	for _, above := range []string{"# Title\n", "// generated\n", "<!-- open\n"} {
		if r := Parse("a.md", above+fileWith("paths: '*.rb'")); r.Mode != Always || !strings.Contains(fmt.Sprint(r.Warnings), "line 2 starts a header") {
			t.Errorf("below %q: %+v", above, r)
		}
	}
}
