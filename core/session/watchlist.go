package session

import (
	"strconv"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/rule"
)

// A watchlist lets a process that has read no rule see that a call brings none, as most do not. After its heading
// each line is a kind, a digest of the rule's identity, and what to match, with tabs between:
//
//	root     -       "DIRECTORY"        for the lines that follow
//	globs    DIGEST  CLUES  "PATTERNS"  a path that matches has one of the clues, which have slashes between
//	trigger  DIGEST  JSON
//
// A reader that meets anything else, as when the mount is of another release, reads the rules.
const watchlistHeading = "rulesfs watchlist 1\n"

// Watchlist returns what could bring a rule that the prompt lacks.
func Watchlist(p Prompt) string {
	var list strings.Builder
	line := func(fields ...string) { list.WriteString(strings.Join(fields, "\t") + "\n") }
	list.WriteString(watchlistHeading)
	root := ""
	for a := range p.awaiting() {
		digest := disk.Digest(a.identity())
		if a.root == "" {
			line("trigger", digest, a.Rule.Trigger.Encode())
			continue
		}
		if a.root != root {
			root = a.root
			line("root", "-", strconv.Quote(root))
		}
		line("globs", digest, a.Rule.Globs.Clues(), strconv.Quote(strings.Join(a.Rule.Globs.Patterns(), "\x00")))
	}
	return list.String()
}

// Marks is a Memory that is asked by a thing's digest.
type Marks interface {
	HasDigest(digest string) bool
	UnseenDigest(digest string) bool
}

// Quiet reports whether Fire is certain to say nothing to a call.
func Quiet(watchlist string, marks Marks, call Call_) bool {
	lines, known := strings.CutPrefix(watchlist, watchlistHeading)
	text := rule.NewCall(call.Text)
	var paths []string
	var hasClue func(string) bool
	for line := range strings.Lines(lines) {
		kind, rest, _ := strings.Cut(line[:len(line)-1], "\t")
		digest, rest, _ := strings.Cut(rest, "\t")
		switch kind {
		case "root":
			root, err := strconv.Unquote(rest)
			paths, known = call.within(root), known && err == nil
			hasClue = rule.ClueFinder(paths)
		case "globs":
			if clues, patterns, _ := strings.Cut(rest, "\t"); len(paths) > 0 && hasClue(clues) && mayTouch(patterns, paths) {
				known = known && marks.HasDigest(digest) && (!call.Writes || !marks.UnseenDigest(digest))
			}
		case "trigger":
			trigger, err := rule.DecodeTrigger(rest)
			known = known && err == nil && (!text.Fires(trigger) || marks.HasDigest(digest))
		default:
			known = false
		}
		if !known {
			break
		}
	}
	return known
}

func mayTouch(quoted string, paths []string) bool {
	patterns, _ := strconv.Unquote(quoted)
	set, _ := rule.NewGlobs(strings.Split(patterns, "\x00")) // with an error it is nil, and matches all
	return touches(set, paths) != ""
}
