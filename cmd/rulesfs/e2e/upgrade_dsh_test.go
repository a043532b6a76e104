package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// oldPlugin stands in for any older plugin: it runs rulesfs at each step, with a request that is no longer understood.
const oldPlugin = `import { spawnSync } from 'node:child_process'
export const inject = ['systemPrompt']
export function apply(ctx, { binary, rules }) {
  ctx.systemPrompt.section({ name: 'rulesfs', order: 100, text: 'From the old plugin.' })
  ctx.on('system-prompt/assemble', (assembly, context, next) => {
    if (context?.agent) spawnSync(binary, ['dsh-step', '--rules', rules], { input: 'obsolete' })
    return next()
  })
}`

// connectAsFirstRelease installs that release's row, for this binary.
func (h *harness) connectAsFirstRelease() {
	h.Helper()
	h.write(".dsh/rulesfs/rulesfs.mjs", oldPlugin)
	h.write(".dsh/cordis.patch.yml", strings.ReplaceAll(fmt.Sprintf(`# rulesfs: `+"`rulesfs disconnect dsh`"+` removes the lines from here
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
	s.say("standard")
	s.await("the page is there", s.hasPage)

	got := s.say("standard")
	h.equal(got.copies(redLine), onceInPrompt)
	h.lacks(got.system, "From the old plugin.")
	s.open("minimal", "app", "minimal")
	h.equal(s.say("minimal").copies(redLine), onceInMessage)

	h.sh("rulesfs disconnect dsh; test ! -e .dsh/node_modules; test ! -e .dsh/cordis.patch.yml")
	s.await("the page is gone", func() bool { return !s.hasPage() })
	h.lacks(s.say("standard").system, redLine)
}
