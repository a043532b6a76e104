package catalog

import (
	"fmt"
	"testing"

	"rulesfs/core/internal/fixture"
	"rulesfs/core/rule"
	"rulesfs/core/settings"
)

// A scan counts settings toward MaxFiles. If Full did not, the last rule that it let in would have all refused.
func TestSettingsTakeRoomAsRulesDo(t *testing.T) {
	t.Parallel()
	c := New(Config{Kind: rule.Global, Dir: fixture.Dir(t, fixture.Files{settings.File("budget"): "8k"})})
	fixture.Must(t, c.Sync().Err)
	for n := range MaxFiles - 1 {
		fixture.Equal(t, c.Full(), false)
		c.entries[fmt.Sprint(n, ".md")] = Entry{}
	}
	fixture.Equal(t, c.Full(), true)
}
