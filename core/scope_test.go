package core

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"rulesfs/core/importer"
)

func TestSenselessRequestsAreMisuse(t *testing.T) {
	h := newHome(t)
	for name, err := range map[string]error{
		"two scopes":     errorOf(h.Add(Target{Project: h.root, Session: "s"}, "", "text")),
		"a bad value":    h.Set(nil, "budget", "lots"),
		"link and split": errorOf(h.Import(global, []string{"x"}, importer.Options{Link: true, Split: true})),
	} {
		if _, misused := errors.AsType[MisuseError](err); !misused {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func TestAProjectCountsOnlyWhileItIsTrusted(t *testing.T) {
	h := newHome(t)
	h.write("app/.dsh/rules/p.md", "From the project.")
	app := Target{Project: h.path("app")}
	inForce := func() bool { return strings.Contains(h.prompt(Query{Target: app}), "From the project.") }
	if _, err := h.Add(app, "", "text"); !errors.Is(err, fs.ErrPermission) || inForce() {
		t.Fatalf("before trust: %v, in force: %v", err, inForce())
	}
	if trusted, err := trust(h.Rules, app.Project); err != nil || trusted.Rules != 1 || trusted.MountPath != "projects/app" || !inForce() {
		t.Fatalf("got %+v, %v, in force: %v", trusted, err, inForce())
	}
	if _, _, err := h.Untrust(app.Project); err != nil || inForce() {
		t.Error("it is still in force")
	}
}

func TestClearingASessionLeavesTheGlobalRules(t *testing.T) {
	h := newHome(t)
	session := Query{Target: Target{Session: "s"}}
	if !h.SessionIsNew(session) || h.SessionIsNew(Query{}) {
		t.Error("only the session should be new")
	}
	h.must(errorOf(h.Add(session.Target, "", "Brief.")))
	removed, err := h.Clear(session.Target)
	if names, _ := h.Names(global, false); err != nil || removed != 1 || !slices.Equal(names, []string{"a.md"}) {
		t.Errorf("removed %d (%v), and left %v", removed, err, names)
	}
}
