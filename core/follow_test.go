package core_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"rulesfs/core"
	"rulesfs/core/internal/fixture"
	"rulesfs/core/store"
)

func newDaemonSite(t *testing.T, files fixture.Files) site {
	t.Helper()
	t.Parallel()
	return newSite(t, core.Options{Watch: true}, files)
}

// command returns the same rules as a command sees them.
func (s site) command() site {
	s.Helper()
	rules, err := core.Open(s.rules.Dir(), core.Options{})
	fixture.Must(s, err)
	s.Cleanup(rules.Close)
	return site{s.T, rules}
}

func TestEachProcessSeesEveryFinishedChange(t *testing.T) {
	daemon := newDaemonSite(t, fixture.Files{"a.md": "first"})
	stores := []site{daemon, daemon.command()}
	for n := range 60 {
		text := fmt.Sprintf("version %03d", n)
		if n%3 == len(stores) {
			fixture.Write(t, daemon.rules.Dir(), fixture.Files{"a.md": text})
		} else {
			fixture.Must(t, saveText(&store.Step{}, stores[n%3].at("p2/a.md"), text))
		}
		for _, s := range stores {
			fixture.Has(t, s.prompt(s.rules.Global()), text)
		}
	}
}

func TestConcurrentAppendsAndMovesLoseNothingAndTearNoPrompt(t *testing.T) {
	daemon := newDaemonSite(t, fixture.Files{"log.md": "start\n", "x.md": fixture.Rule(0, "wanderer")})
	const rounds = 15
	var writers sync.WaitGroup
	repeat := func(f func(n int) error) {
		writers.Go(func() {
			for n := range rounds {
				if err := f(n); err != nil {
					t.Error(err)
				}
			}
		})
	}
	for _, s := range []site{daemon, daemon, daemon.command()} {
		repeat(func(int) error {
			d, err := openToWrite(&store.Step{}, s.at("p2/log.md"))
			if err != nil {
				return err
			}
			return errors.Join(d.Append([]byte("appended\n")), d.Close())
		})
	}
	places := []core.Rule{daemon.at("p0/x.md"), daemon.at("p1/y.md"), daemon.at("p3/go/x.md")}
	repeat(func(n int) error { return places[n%3].MoveTo(&store.Step{}, places[(n+1)%3]) })

	done := make(chan struct{})
	go func() {
		writers.Wait()
		close(done)
	}()
	for last := 0; ; {
		prompt := daemon.prompt(daemon.rules.Global())
		if now := strings.Count(prompt, "appended"); now < last || strings.Count(prompt, "wanderer") != 1 {
			t.Errorf("after %d appends, a reader got %q", last, prompt)
		} else {
			last = now
		}
		select {
		case <-done:
			fixture.Equal(t, strings.Count(daemon.files()["log.md"], "appended"), 3*rounds)
			return
		case <-time.After(time.Millisecond):
		}
	}
}

func TestAnOutsideEditIsReportedKeptAndNamedIfItDemotes(t *testing.T) {
	s := newDaemonSite(t, fixture.Files{"a.md": fixture.Rule(0, "old")})
	fixture.Write(t, s.rules.Dir(), fixture.Files{".new": "new, with no priority line"})
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	var reported []string
	edit := sync.OnceValue(func() error {
		return os.Rename(filepath.Join(s.rules.Dir(), ".new"), filepath.Join(s.rules.Dir(), "a.md"))
	})
	s.rules.Follow(ctx, func(outside []core.Rule) {
		fixture.Must(t, edit())
		for _, r := range outside {
			reported = append(reported, r.MountPath())
			stop()
		}
	})
	slices.Sort(reported)
	fixture.Equal(t, reported, []string{"p0/a.md", "p2/a.md"})
	fixture.Has(t, s.warnings(), "an edit dropped its priority line")
	kept, _, err := s.rules.Global().Version("a.md", s.rules.Global().Versions("a.md")[0])
	fixture.Must(t, err)
	fixture.Equal(t, kept, fixture.Rule(0, "old"))
}

func TestADaemonFollowsTheTrustThatACommandGivesAndTakes(t *testing.T) {
	s := newDaemonSite(t, fixture.Files{"a.md": "global text"})
	top := fixture.Dir(t, fixture.Files{"app/.dsh/rules/b.md": "project text", "app/.dsh/rules/c.md": "-> ../../../secret", "secret": "secret text"})
	app := filepath.Join(top, "app")
	expect := func(trusted bool) {
		t.Helper()
		prompt, err := s.rules.Global().Prompt(core.View{WorkDir: app})
		fixture.Must(t, err)
		fixture.Has(t, prompt.Text, "global text")
		fixture.Equal(t, strings.Contains(prompt.Text, "project text"), trusted)
		fixture.Equal(t, strings.Contains(prompt.Text, "secret text"), false)
	}
	expect(false)
	review, err := s.command().rules.Review(app)
	fixture.Must(t, err)
	_, err = s.command().rules.Trust(review, false)
	fixture.Must(t, err)
	expect(true)
	_, _, err = s.command().rules.Untrust(app)
	fixture.Must(t, err)
	expect(false)
}
