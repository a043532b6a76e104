package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A browser is a real Chromium. Its methods take Playwright's selectors, and wait as Playwright does.
type browser struct {
	*server
	orders  *json.Encoder
	answers *json.Decoder
}

func (s *server) browse(locale string) *browser {
	s.Helper()
	need(s, "chromium")
	needTool(s, "web/node_modules/playwright-core", "scripts/install-dsh.sh")
	chromium, _ := exec.LookPath("chromium")
	script, err := filepath.Abs(filepath.Join(repository, "testdata/dsh/browser.mjs"))
	s.must(err)
	// The box's own temporary directory has too long a path for Chromium's socket.
	driver := exec.Command("env", "TMPDIR="+os.TempDir(), "node", script, toolsDir(), chromium, locale)
	driver.Dir, driver.Env, driver.Stderr = s.home, s.env, os.Stderr
	in, err := driver.StdinPipe()
	s.must(err)
	out, err := driver.StdoutPipe()
	s.must(err)
	s.must(driver.Start())
	s.Cleanup(func() {
		_ = in.Close()
		_ = driver.Wait()
	})
	b := &browser{s, json.NewEncoder(in), json.NewDecoder(out)}
	if name, value, found := strings.Cut(s.cookie, "="); found {
		b.do("", "addCookies", object{"name": name, "value": value, "url": s.url})
	}
	b.do("", "goto", s.url)
	return b
}

func (b *browser) do(selector, method string, args ...any) string {
	b.Helper()
	value, failure := b.attempt(selector, method, args...)
	if failure != "" {
		text, _ := b.attempt("body", "innerText")
		b.Fatalf("%s %s %v: %s\nThe page shows:\n%.4000s", method, selector, args, failure, text)
	}
	return value
}

func (b *browser) attempt(selector, method string, args ...any) (value, failure string) {
	b.Helper()
	var answer struct {
		Value any
		Error string
	}
	b.must(b.orders.Encode(append([]any{selector, method}, args...)))
	b.must(b.answers.Decode(&answer))
	return fmt.Sprint(answer.Value), answer.Error
}

func named(role, name string) string { return fmt.Sprintf("role=%s[name=%q]", role, name) }

func (b *browser) click(role, name string) {
	b.Helper()
	b.do(named(role, name), "click")
}

func (b *browser) fill(name, text string) {
	b.Helper()
	b.do(named("textbox", name), "fill", text)
}

func (b *browser) press(keys ...string) {
	b.Helper()
	for _, key := range keys {
		b.do("", "keyboard.press", key)
	}
}

func (b *browser) sees(selector string) {
	b.Helper()
	b.do(selector+" >> nth=0", "waitFor")
}

func (b *browser) seesNo(selector string) {
	b.Helper()
	b.do(selector+" >> nth=0", "waitFor", object{"state": "detached"})
}

// says waits for a text on the Rules page.
func (b *browser) says(text string) {
	b.Helper()
	b.sees(fmt.Sprintf(".rfs:has-text(%q)", text))
}
