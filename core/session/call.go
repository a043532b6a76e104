package session

import (
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/prompt"
	"rulesfs/core/rule"
)

// A Call_ is what an agent is about to do.
type Call_ struct {
	Text   string   // the tool's name and string arguments
	Paths  []string // the files that it names: absolute and clean
	Writes bool     // to those files
}

// within returns the call's paths that lie beneath root, as globs take them.
func (c Call_) within(root string) (paths []string) {
	prefix := strings.TrimSuffix(root, string(filepath.Separator)) + string(filepath.Separator)
	for _, path := range c.Paths {
		if inside, ok := strings.CutPrefix(path, prefix); ok {
			paths = append(paths, filepath.ToSlash(inside))
		}
	}
	return paths
}

// touches returns the first of the call's paths that matches, or "".
func touches(set *rule.Globs, paths []string) string {
	if i := slices.IndexFunc(paths, set.Match); i >= 0 {
		return paths[i]
	}
	return ""
}

// An awaited is a rule that a call could bring.
type awaited struct {
	prompt.Fate
	key  string // of its layer
	root string // "" for a trigger
}

// identity changes with the rule, so that an edit is delivered again.
func (a awaited) identity() string {
	if a.root == "" {
		return fmt.Sprint(a.key, string(a.Rule.Name), a.Rule.Trigger, a.Rule.Body)
	}
	return fmt.Sprint(a.key, string(a.Rule.Name), a.Rule.Globs.String(), a.Rule.Summary, a.Rule.Body)
}

// awaiting yields the triggers, and the glob rules of which the prompt has less than they are meant to show, in rank order.
func (p Prompt) awaiting() iter.Seq[awaited] {
	return func(yield func(awaited) bool) {
		for _, fate := range p.Fates() {
			r, a := fate.Rule, awaited{Fate: fate, key: p.Layers[fate.Source].Key}
			lacking := fate.State == prompt.Dormant || fate.State == prompt.Omitted || fate.State == prompt.Truncated ||
				fate.State == prompt.Summarized && !r.Summary || r.Globs != nil && p.cameSince(fate)
			if r.Trigger == nil && r.Globs != nil && r.Mode != rule.OnRequest {
				a.root = p.Roots[a.key]
			}
			if !p.Paused && lacking && (r.Trigger != nil || a.root != "") && !yield(a) {
				return
			}
		}
	}
}

// cameSince reports whether the prompt has gained a rule, or a new text for it, since the one that the agent is held to.
func (p Prompt) cameSince(fate prompt.Fate) bool {
	shown := fate.Rule.Body
	if fate.Rule.Summary {
		shown = fate.Rule.Title
	}
	return p.Held != "" && p.Held != p.Text && fate.Used > 0 && !strings.Contains(p.Held, shown)
}
