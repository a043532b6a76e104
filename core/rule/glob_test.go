package rule

import (
	"slices"
	"strings"
	"testing"
)

func mustRead(t testing.TB, value string) *Globs {
	t.Helper()
	s, err := NewGlobs(SplitGlobs(value))
	if err != nil {
		t.Fatalf("%s: %v", value, err)
	}
	return s
}

func TestSplitGlobs(t *testing.T) {
	for value, want := range map[string][]string{
		"*.js,*.ts; *.go":           {"*.js", "*.ts", "*.go"},
		"*.{js, ts}, src/{a,{b,c}}": {"*.{js, ts}", "src/{a,{b,c}}"},
		"[*.c, *.h]":                {"*.c", "*.h"},
		`["*.[ch]", 'b']`:           {"*.[ch]", "b"},
		"[Mm]akefile.[ch]":          {"[Mm]akefile.[ch]"},
		`"a/**" "b/**"`:             {"a/**", "b/**"},
		"【“*.py”，“文档/**”】":          {"*.py", "文档/**"},
		`bob's/**, !"dist/**"`:      {"bob's/**", "!dist/**"},
		"[]":                        nil,
	} {
		if got := SplitGlobs(value); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", value, got)
		}
	}
}

func TestMatch(t *testing.T) {
	files := strings.Fields("a.ts src/a.ts src/x/b.ts pkg/src/a.ts .hid/a.ts app/[id]/a.ts src/README")
	for value, want := range map[string]string{
		"*.ts":              "yyyyyy-",
		"**.ts":             "yyyyyy-",
		"**/*.TS":           "yyyyyy-",
		"*.{js, ts}":        "yyyyyy-",
		"*.js *.ts":         "yyyyyy-",
		"a.ts":              "yy-yyy-",
		"/a.ts":             "y------",
		"src/*.ts":          "-y-----",
		"src/*":             "-yy---y",
		"src/**":            "-yy---y",
		"./src/**":          "-yy---y",
		"src/":              "-yyy--y",
		"src":               "-yyy--y",
		"a.ts/**":           "-------",
		"src/**.ts":         "-yy----",
		`src\**\*.ts`:       "-yy----",
		"src/{a,*,b}/b.ts":  "--y----",
		"{readme,pkg/**}":   "---y--y",
		"app/[id]/*.ts":     "-----y-",
		`app/\[id\]/*.ts`:   "-----y-",
		"[ab].ts":           "yyyyyy-",
		"**/*.ts, !pkg/**":  "yyy-yy-",
		"!**/b.ts, **/*.ts": "yy-yyy-",
		"!src":              "y---yy-",
		"**/*, !/src/**":    "y--yyy-",
		"**":                "always",
		"*.go, *":           "always",
		"**/*.*":            "always",
		"./**/*":            "always",
		"":                  "always",
	} {
		s, got := mustRead(t, value), ""
		for _, file := range files {
			got += map[bool]string{true: "y", false: "-"}[s.Match(file)]
		}
		if s == nil {
			got = "always"
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", value, got, want)
		}
	}
}

func TestNamesInAnyScript(t *testing.T) {
	for value, file := range map[string]string{"文档/*.md": "文档/说明.md", "caf\u00e9/**": "CAFE\u0301/a", "My Docs/*.md": "my docs/a.md", "app/(auth)/**": "app/(auth)/a"} {
		if !mustRead(t, value).Match(file) {
			t.Errorf("%s does not match %s", value, file)
		}
	}
}

func TestWhatCannotMatchIsRefused(t *testing.T) {
	for value, says := range map[string]string{
		"*.{js,ts":                             "partner",
		"*.js}":                                "partner",
		"*.[ch":                                "partner",
		"**/${input:file}":                     "placeholder",
		"*.(js|ts)":                            "regular expression",
		`.*\.py`:                               "regular expression",
		"../lib/**":                            "outside",
		"~/src/**":                             "outside",
		`C:\src\**`:                            "outside",
		"＊.py":                                 "full-width",
		"all Python files":                     "not a file's name",
		"!":                                    "empty",
		strings.Repeat("{a,b}", 60):            "limit of 1024",
		strings.Repeat("a,", 257):              "limit is 256",
		strings.Repeat("a", maxPatternBytes+1): "limit is 8192",
	} {
		if _, err := NewGlobs(SplitGlobs(value)); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%.40s: got %v, want %q", value, err, says)
		}
	}
}

func FuzzGlobs(f *testing.F) {
	f.Add("[*.{a,{b,c}}, !\xff/**]", "x/y.a")
	f.Fuzz(func(_ *testing.T, value, path string) {
		if s, err := NewGlobs(SplitGlobs(value)); err == nil {
			s.Match(path)
		}
	})
}
