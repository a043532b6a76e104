package disk

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestExpand(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("SET", "/value")
	if err := os.Mkdir(filepath.Join(home, "$SET"), 0o755); err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{
		"~":             home,
		"~/a/":          home + "/a",
		"$SET/a":        "/value/a",
		"${SET}a":       "/valuea",
		"%SET%/a":       "/value/a",
		"/$NOT_SET/a":   "/$NOT_SET/a",
		"/100%/a~":      "/100%/a~",
		home + "/$SET":  home + "/$SET",
		home + "/$SET2": home + "/$SET2",
	} {
		if got, err := Expand(typed); got != want || err != nil {
			t.Errorf("%s gives %s, %v; want %s", typed, got, err, want)
		}
	}
}

func TestAShellReadsBackTheSameWords(t *testing.T) {
	t.Setenv("HOME", "/home/some one")
	for _, word := range []string{"plain", "/home/some one/规则 $x", "it's; `date`", "~/literal", "/home/some one/a\nb", ""} {
		if got, err := exec.Command("sh", "-c", Shell("printf", "%s", word)).Output(); string(got) != word || err != nil {
			t.Errorf("%q came back as %q, %v", word, got, err)
		}
	}
}
