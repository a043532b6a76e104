package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEachKindOfMistakeIsCounted(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("HOME", dir)
	t.Setenv("XDG_STATE_HOME", dir)
	body := strings.Repeat("Keep it short.\n", 100)
	for name, text := range map[string]string{
		"rules.tsv":              "# a/pack 1 .\nflask.md\tflask\nnotes.md\tdjango\nreact.md\t-\nredis.md\tredis|valkey\n",
		"repositories.tsv":       "a/app\t2\tapp.py\tflask,python\tredis\n",
		"a+pack/flask.md":        body + "flask",
		"a+pack/notes.md":        body + "notes",
		"a+pack/react.md":        body + "react",
		"a+pack/redis.md":        body + "redis",
		"a+app/app.py":           "",
		"a+app/requirements.txt": "flask\n",
	} {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	var out strings.Builder
	must(t, meter{dir, io.Discard}.run(&out, dir))
	if !strings.Contains(out.String(), "| a/pack at 1 | 50.0% | 1 of 1 | 1 of 2 | 1 | 1 of 1 |") {
		t.Error(out.String())
	}
}

func TestTheLabelsCanBeRead(t *testing.T) {
	for _, set := range []string{"tuning", "second", "unseen"} {
		collections, repositories, err := readLabels("../../testdata/relevance/" + set)
		if err != nil || len(collections) < 4 || len(repositories) < 10 {
			t.Errorf("%s has %d collections and %d repositories: %v", set, len(collections), len(repositories), err)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
