package importer

import "testing"

func TestAnAgentHasOnlyWhatItsFileReallySays(t *testing.T) {
	says := Says("# Git\nRead [this](../docs/git.md).\n\n<!--\n# Deploy\nAsk first.\n# Old\n-->\n# Style\nBe brief.")
	for body, want := range map[string]bool{
		"# Style\n\nBe brief.": true, "# Git\nRead [this](~/app/docs/git.md).": true,
		"# Deploy\nAsk first.": false, "# Git\nRead [this](~/app/prod/git.md).": false,
	} {
		if says(body) != want {
			t.Errorf("%q: %v", body, !want)
		}
	}
}
