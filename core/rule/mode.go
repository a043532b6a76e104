package rule

import (
	"slices"
	"strings"

	"rulesfs/core/message"
)

// A Mode is when a rule's header asks for it to be in a workspace's prompt.
type Mode uint8

// The modes.
const (
	Always    Mode = iota
	ByFile         // if a file matches its Globs
	OnRequest      // as one line, from which the model decides
)

func (m Mode) String() string { return [...]string{"always", "by file", "on request"}[m] }

// globKeys are those of Cursor and Amp, Claude Code and Cline, Copilot, Windsurf, and Kiro.
var globKeys = []string{"globs", "paths", "applyto", "glob", "filematchpattern"}

var errNotGlobs = message.GlobsNotText

func (r *Rule) readMode(h header) {
	r.MarkedAlways = h.marksAlways()
	if hasGlobs, readable := r.readGlobs(h); readable {
		r.Mode = h.mode(r.Globs, hasGlobs)
	}
}

func (h header) mode(globs *Globs, hasGlobs bool) Mode {
	switch {
	case h.marksAlways():
		return Always
	case h.says("trigger", "manual", "model_decision", "agent") || h.says("inclusion", "manual", "auto"):
		return OnRequest
	case globs != nil:
		return ByFile
	case !hasGlobs && h.says("alwaysapply", "false", "no", "off", "否"):
		return OnRequest
	}
	return Always
}

func (h header) marksAlways() bool {
	return h.says("alwaysapply", "true", "yes", "on", "是") || h.says("trigger", "always_on", "always") || h.says("inclusion", "always")
}

func (h header) says(key string, words ...string) bool {
	f, found := h.find(key)
	return found && slices.Contains(words, strings.ToLower(strings.Trim(f.text(), quotes)))
}

func (r *Rule) readGlobs(h header) (hasGlobs, readable bool) {
	var values []string
	garbled := false
	for _, key := range globKeys {
		for _, f := range h.fields {
			if f.key() != key {
				continue
			}
			f = h.asTyped(f)
			values, garbled = append(values, f.values...), garbled || f.garbled
		}
	}
	patterns := splitGlobs(values)
	var err error
	if r.Globs, err = NewGlobs(patterns); err == nil && garbled {
		r.Globs, err = nil, errNotGlobs
	}
	if err != nil {
		r.warn(message.BadGlobs.With(err))
	}
	if r.Globs != nil || err != nil {
		r.AppliesTo = oneLine(strings.Join(values, ", "))
	}
	return len(patterns) > 0, err == nil
}

// asTyped reads a field again where YAML may have spoilt a glob: to it, `!x` is a tag, `{a,b}` a map, and `"src\tests"` has a tab.
func (h header) asTyped(f field) field {
	lines := strings.Split(h.block, "\n")
	key, value, _ := cutKey(lines[min(f.line, len(lines)-1)])
	if key != f.written {
		return f // an entry of a {flow: mapping}
	}
	typed := strings.Join(append([]string{value}, lines[f.line+1:valueEnd(lines, f.line)]...), "\n")
	isBlock := strings.IndexAny(value, "|>") == 0
	if isBlock || !f.garbled && !strings.ContainsAny(typed, `!\`) {
		return f
	}
	again := readTyped(typed)
	if !again.list {
		again.values = []string{strings.Join(again.values, "\n")} // brackets may span lines
	}
	if split := splitGlobs(again.values); !slices.Equal(split, splitGlobs(f.values)) {
		f.values = split
	}
	f.garbled = false
	return f
}

func splitGlobs(values []string) (patterns []string) {
	for _, value := range values {
		patterns = append(patterns, SplitGlobs(value)...)
	}
	return patterns
}
