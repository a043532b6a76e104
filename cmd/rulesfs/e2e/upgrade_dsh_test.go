package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// connectAsFirstRelease installs that release's plugin and row, for this binary.
func (h *harness) connectAsFirstRelease() {
	h.Helper()
	source, err := os.ReadFile(filepath.Join(repository, "testdata/public/v1-plugin.mjs"))
	h.must(err)
	h.write(".dsh/rulesfs/rulesfs.mjs", string(source))
	h.replace(".dsh/cordis.patch.yml", strings.ReplaceAll(fmt.Sprintf(`# rulesfs: `+"`rulesfs disconnect dsh`"+` removes the lines from here
- insert:
    - id: rulesfs
      name: "~/.dsh/rulesfs/rulesfs.mjs"
      config:
        binary: %q
        rules: "~/.dsh/rules"
        state: "~/.local/state"
        onMissing: notice
# rulesfs: to here
`, filepath.Join(binDir, "rulesfs")), "~", h.home))
}

func TestARunningServerIsUpgradedFromTheFirstRelease(t *testing.T) {
	t.Parallel()
	h := newHarness(newBox(t))
	h.write(rulesDir+"a.md", redLine)
	h.connectAsFirstRelease()
	s := h.serve()
	s.open("standard", "app", "standard")
	s.open("minimal", "app", "minimal")
	h.equal(s.say("standard").copies(redLine), onceInPrompt)
	h.has(s.slash("minimal", "/rules"), "in Minimal mode the model gets no rules")
	h.has(h.sh("rulesfs doctor || true"), "rulesfs connect dsh")

	h.has(h.sh("rulesfs connect dsh"), "within seconds")
	s.await("the page is there", s.hasPage)
	h.equal(s.say("standard").copies(redLine), onceInPrompt)
	h.equal(s.say("minimal").copies(redLine), onceInMessage)

	h.sh("rulesfs disconnect dsh; test ! -e .dsh/node_modules")
	s.await("the page is gone", func() bool { return !s.hasPage() })
	h.lacks(s.say("standard").system, redLine)
}
