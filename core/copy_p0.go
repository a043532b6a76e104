package core

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/mounts"
	"rulesfs/core/prompt"
)

// The P0 file is what an agent's own global file links to while a hook brings the rest of its prompt.
// It is a plain file outside the mount, so it needs no process of ours to be alive. It holds the global
// P0 rules alone, since they open every workspace's prompt.

const (
	p0Name = "p0.md"
	p0Dir  = "agents"

	pointerStart = "[More of the user's standing rules come from rulesfs's hook or plugin."
	pointer      = "\n" + pointerStart + " If you are given no more, read %s, and tell the user to run rulesfs doctor.]\n"

	// startingTime bounds the time from an agent's reading its file to its first hook.
	startingTime = 30 * time.Second
	filePatience = 2 * time.Second
)

// P0File returns the path of the store's P0 file.
func P0File(rules *Rules) string { return filepath.Join(rules.StateDir(), p0Dir, p0Name) }

// IsP0File reports whether a path is that of the P0 file of any rules directory.
func IsP0File(path string) bool {
	matched, _ := filepath.Match(filepath.Join("rulesfs", "*", p0Dir, p0Name), lastElements(path, 4))
	return matched
}

func lastElements(path string, count int) string {
	elements := strings.Split(path, string(filepath.Separator))
	return filepath.Join(elements[max(0, len(elements)-count):]...)
}

// WriteP0File makes the P0 file, or brings it up to date.
func WriteP0File(rules *Rules) error {
	path := P0File(rules)
	if p0FileIsCurrent(rules) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	dir, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer dir.Close()
	if _, err := rules.WritePrompt(dir, p0Name, 0o444, func() (string, error) { return p0Text(rules) }); err != nil { // status has its remark
		return message.P0FileStale.With(disk.Display(path), err)
	}
	return nil
}

// RefreshP0File follows a change to the rules, if any agent was ever given the file.
func RefreshP0File(rules *Rules) error {
	if _, err := os.Lstat(P0File(rules)); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return WriteP0File(rules)
}

// p0FileIsCurrent is false for a file that is missing, or has missed a change.
func p0FileIsCurrent(rules *Rules) bool {
	held, unread := os.ReadFile(P0File(rules))
	text, err := p0Text(rules)
	return unread == nil && (err != nil || text == string(held))
}

// CatchUp is how a hook mends the plain files after a change that no command or mount saw.
func CatchUp(rules *Rules, caller Caller) (err error) {
	old, unread := os.ReadFile(P0File(rules))
	if served, err := ReadMounted(rules, mounts.Rendered); err == nil && unread == nil && p0Of(rules, served) == string(old) {
		return nil // with no rule read
	}
	if !p0FileIsCurrent(rules) {
		_ = os.MkdirAll(filepath.Dir(P0File(rules)), 0o700) // a file that was missing gave no rules, which is a text too
		_ = os.WriteFile(formerP0File(rules), append(old, "\x00"+caller.Session...), 0o600)
		err = WriteP0File(rules)
	}
	if CopyIsStale(rules) {
		err = errors.Join(err, RefreshExposed(rules))
	}
	return err
}

// formerP0File holds the text that CatchUp replaced, which an agent that is starting may have read already.
// After a NUL comes the id of the session that replaced it, which has been told of the change.
func formerP0File(rules *Rules) string { return P0File(rules) + ".former" }

func p0Text(rules *Rules) (string, error) {
	prompt, err := rules.Global().Prompt(View{})
	return p0Of(rules, prompt.Text), err
}

func p0Of(rules *Rules, prompt string) string {
	opening, entries := SplitPrompt(prompt)
	var p0 strings.Builder
	more := ""
	for _, entry := range entries {
		if entry.Tier == "P0" {
			p0.WriteString(entry.Text)
		} else if more == "" {
			more = fmt.Sprintf(pointer, disk.Display(filepath.Join(MountpointOf(rules), "here", mounts.Rendered)))
		}
	}
	if p0.Len() == 0 {
		return strings.TrimPrefix(more, "\n")
	}
	return opening + more + fenced(p0.String())
}

// fenced keeps rules intact in a global file. Outside a code block, Claude Code drops HTML comments,
// and it and Gemini CLI take a word that starts with @ for a file to import.
func fenced(rules string) string {
	if !strings.Contains(rules, "<!--") && !strings.Contains(rules, "@") {
		return rules
	}
	fence := "````"
	for strings.Contains(rules, fence) {
		fence += "`"
	}
	return "\n" + fence + "markdown\n" + rules + fence + "\n"
}

// FileText returns the text of an agent's global file, if that is one of ours.
func FileText(path string) string {
	data, _ := disk.Timed(filePatience, func() ([]byte, error) { return os.ReadFile(path) })
	if text := string(data); prompt.Is(text) || strings.HasPrefix(text, pointerStart) {
		return text
	}
	return ""
}

// rulesIn returns the rules that an agent gets from its global file, whichever prompt that links to.
func rulesIn(path string) holdings { return rulesOf(FileText(path)) }

func rulesOf(text string) holdings {
	if opening, _ := SplitPrompt(text); strings.HasSuffix(opening, "`markdown\n") {
		text = strings.TrimRight(strings.TrimSuffix(text, "\n"), "`")
	}
	_, entries := SplitPrompt(text)
	return holdingsOf(entries)
}

// rulesJustRead is rulesIn for an agent that has read its file a moment ago, and will not again.
// A rule that has changed there meanwhile counts as held in some unknown version.
func rulesJustRead(rules *Rules, session *Scope, path string) holdings {
	held := rulesIn(path)
	if info, err := os.Stat(formerP0File(rules)); err != nil || time.Since(info.ModTime()) > startingTime {
		return held
	}
	data, _ := os.ReadFile(formerP0File(rules))
	text, replacer, _ := strings.Cut(string(data), "\x00")
	if session != nil && session.MountPath() == "sessions/"+replacer {
		return held
	}
	former := rulesOf(text)
	for _, key := range keysOf(held, former) {
		if held[key] != former[key] {
			held[key] = unknownVersion
		}
	}
	return held
}
