package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// twoBranches makes a checkout in $TOP whose folder $IN has 20 rules, each with another text in the branches a and b.
// The branch mine adds a rule to a. A slow filter keeps git in mid-switch for long enough to be caught.
const twoBranches = `git config --global user.name t; git config --global user.email t@example.com
	mkdir -p "$IN"; cd "$TOP"; git init -q -b a
	echo '*0.md filter=slow' > .git/info/attributes; git config filter.slow.smudge 'sleep 0.02; cat'
	fill() { for n in $(seq 20); do echo "Rule $n of $1." > "$IN/$n.md"; done; git add "$IN"; git commit -qm $1; }
	fill a; git checkout -qb b; fill b; git checkout -qb mine a; echo Mine. > "$IN/mine.md"; git add "$IN"; git commit -qm mine`

// wholePrompt fails unless a text has all 20 rules of one branch, and these too.
func wholePrompt(text string, also ...string) error {
	whole := strings.Count(text, " of a.") == 20 || strings.Count(text, " of b.") == 20
	for _, part := range also {
		whole = whole && strings.Contains(text, part)
	}
	if !whole || strings.Contains(text, unreadableNotice) {
		return fmt.Errorf("a prompt from neither before nor after:\n%s", text)
	}
	return nil
}

func TestReadersGetThePromptFromBeforeOrAfterGitSwitches(t *testing.T) {
	need(t, "git")
	for name, c := range map[string]struct {
		top, in, link string
		mount         bool
	}{
		"a checkout":             {top: ".dsh/rules", in: ".dsh/rules"},
		"a mounted checkout":     {top: ".dsh/rules", in: ".dsh/rules", mount: true},
		"dotfiles in the home":   {top: ".", in: ".dsh/rules"},
		"a link into dotfiles":   {top: "dot", in: "dot/rules", link: "mkdir .dsh; ln -s ../dot/rules .dsh/rules", mount: true},
		"a linked folder":        {top: "team", in: "team/rules", link: "mkdir -p .dsh/rules; ln -s ~/team/rules .dsh/rules/team"},
		"linked rules":           {top: "team", in: "team", link: "mkdir -p .dsh/rules; ln -s ~/team/*.md .dsh/rules", mount: true},
		"a checkout in a folder": {top: ".dsh/rules/team", in: ".dsh/rules/team", mount: true},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBox(t)
			b.env = append(b.env, "TOP="+b.path(c.top), "IN="+b.path(c.in))
			b.sh(twoBranches + "; cd; " + c.link)
			if c.mount {
				b.mount()
			}
			reader := func(script string) (stop func()) {
				return b.alongside(func() error {
					text, err := b.try(script)
					if err != nil {
						return fmt.Errorf("%s: %w", text, err)
					}
					return wholePrompt(text, "Mine.")
				})
			}
			defer reader("rulesfs render")()
			defer reader(`rulesfs dsh-step <<< '{"session": "s'$RANDOM$RANDOM'", "cwd": "/", "step": 1}'`)()
			if c.mount {
				defer b.alongside(func() error {
					text, _ := os.ReadFile(b.path(rendered))
					return wholePrompt(string(text), "Mine.")
				})()
			}
			b.sh(`cd "$TOP"; git branch start; step() { git "$@" > /dev/null 2>&1; sleep 0.1; }
				step rebase b; git branch rebased
				step checkout start; step checkout mine; step reset --hard start; step pull --rebase . b
				step checkout start -- "$IN"; step stash; step stash pop; step reset --hard rebased`)
			b.has(b.sh("rulesfs render"), "Rule 20 of b.")
		})
	}
}

func TestAProjectThatIsFollowedIsReadWholeToo(t *testing.T) {
	need(t, "git")
	b := newBox(t)
	b.env = append(b.env, "TOP="+b.path("app"), "IN="+b.path("app/.dsh/rules"))
	b.sh(twoBranches + "; rulesfs trust --follow")
	defer b.alongside(func() error {
		text, _ := b.try("rulesfs render --for app")
		return wholePrompt(text)
	})()
	b.sh("cd app; for branch in b a b a b; do git checkout -q $branch; sleep 0.1; done")
	b.has(b.sh("rulesfs render --for app"), "Rule 20 of b.")
}

func TestAGitThatIsNotAtWorkFreezesNothing(t *testing.T) {
	t.Parallel()
	need(t, "git")
	for name, script := range map[string]string{
		"a stale lock":          "touch .git/index.lock",
		"a commit in an editor": `echo >> 1.md; GIT_EDITOR=~/editor git commit -a`,
		"a rebase in an editor": `GIT_EDITOR=~/editor git rebase -i a`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBox(t)
			b.env = append(b.env, "TOP="+b.path(rulesDir), "IN="+b.path(rulesDir))
			b.write("editor", "#!/bin/sh\ntouch ~/editing; until [ -e ~/finish ]; do sleep 0.1; done; exit 1\n")
			b.sh("chmod +x editor; " + twoBranches)
			b.mount()
			git := b.start(b.command("bash", "-c", `cd "$TOP"; `+script+"; touch ~/editing"))
			b.sh(`until [ -e editing ]; do sleep 0.05; done; echo New rule. > "$IN/new.md"`)
			b.has(b.answers("cat "+rendered), "New rule.")
			b.must(wholePrompt(b.answers("rulesfs render"), "New rule."))
			b.write("finish", "")
			b.must(git.Wait())
		})
	}
}

// stallingCheckout has twoBranches in its rules directory. In mid-switch git makes ~/filtering, and waits for ~/finish.
func stallingCheckout(t *testing.T) *box {
	t.Helper()
	need(t, "git")
	b := newBox(t)
	b.env = append(b.env, "TOP="+b.path(rulesDir), "IN="+b.path(rulesDir))
	b.sh(twoBranches + `; git config filter.slow.smudge 'touch ~/filtering; until [ -e ~/finish ]; do sleep 0.1; done; cat'`)
	return b
}

func TestASwitchThatTakesLongLeavesThePromptFromBefore(t *testing.T) {
	t.Parallel()
	b := stallingCheckout(t)
	readCopy := b.mountOverCopy()
	b.must(wholePrompt(b.read(rendered), "Mine."))
	git := b.start(b.command("git", "-C", b.path(rulesDir), "checkout", "-q", "b"))
	b.sh(`until [ -e filtering ]; do sleep 0.05; done; rulesfs render > fresh 2>&1 & cat ` + rendered + ` > served; wait`)
	b.must(wholePrompt(b.read("served"), "Mine."))
	b.has(b.read("fresh"), unreadableNotice) // it has seen no prompt from before
	b.write("finish", "")
	b.must(git.Wait())
	b.eventually("the copy follows", func() bool { return wholePrompt(readCopy(), "Rule 20 of b.") == nil })
}

func TestAnAgentIsToldOfNoWithdrawalInMidSwitch(t *testing.T) {
	t.Parallel()
	b := stallingCheckout(t)
	hook := func(event string) string {
		return b.sh(`rulesfs codex-hook <<< '{"hook_event_name": "` + event + `", "session_id": "s", "cwd": "/"}'`)
	}
	b.has(hook("SessionStart"), "Mine.")
	git := b.start(b.command("git", "-C", b.path(rulesDir), "checkout", "-q", "b"))
	b.sh(`until [ -e filtering ]; do sleep 0.05; done`)
	b.lacks(hook("UserPromptSubmit"), "No longer holds")
	b.write("finish", "")
	b.must(git.Wait())
	b.has(hook("UserPromptSubmit"), "No longer holds", "mine.md")
}
