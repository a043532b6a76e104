package prompt

import (
	"path/filepath"
	"strings"

	"rulesfs/core/rule"
)

// minCut is the least of a rule that is worth showing.
const minCut = 200

// An entry is a rule together with where it came from. Its methods give the forms that it can take in a prompt.
type entry struct {
	Fate
	source *Source
}

func (e *entry) label() string {
	return "[" + strings.ToUpper(e.Tier().String()) + "] " + escapeField(string(e.Rule.Name))
}

func (e *entry) path() string { return escapeField(filepath.Join(e.source.Dir, e.Rule.File)) }

// appliesTo leaves out globs that the header's own tool would ignore, where headers are read as their tools do.
func (e *entry) appliesTo() string {
	if e.Rule.MarkedAlways && e.source.Here.heedsModes() {
		return ""
	}
	return e.Rule.AppliesTo
}

func (e *entry) block(body string) string {
	origin := ""
	switch e.source.Scope {
	case rule.Project:
		origin = " (this project, " + e.path() + ")"
	case rule.Workspace:
		origin = " (this workspace)"
	case rule.Session:
		origin = " (this session)"
	}
	appliesTo := ""
	if e.appliesTo() != "" {
		appliesTo = "Applies to: " + escapeField(e.appliesTo()) + "\n\n"
	}
	// A fence left open, even by the author, would turn all later rules into code.
	return "\n## " + e.label() + origin + "\n\n" + appliesTo + escapeBody(body) + rule.FenceCloser(body) + "\n"
}

func (e *entry) summary() string {
	appliesTo := ""
	if e.appliesTo() != "" {
		appliesTo = "; applies to " + escapeField(e.appliesTo())
	}
	return "\n- " + e.label() + ": " + escapeField(e.Rule.Title) + " (read " + e.path() + " when it is relevant" + appliesTo + ")\n"
}

func (e *entry) cut(kept string) string {
	return e.block(kept) + "[Cut here for length. The whole rule is in " + e.path() + "]\n"
}

// cutToFit returns the rule cut to room bytes, label and mark included, or "" if too little would stay.
func (e *entry) cutToFit(room, maxKept int) string {
	// Escapes and a closing fence depend on where the cut falls, so shrink until all of it fits.
	for limit := min(room-len(e.cut("")), maxKept, len(e.Rule.Body)-1); limit >= minCut; {
		kept := head(e.Rule.Body, limit)
		if len(kept) < minCut {
			break
		}
		text := e.cut(kept)
		if len(text) <= room {
			return text
		}
		limit = min(len(kept)-1, limit-(len(text)-room))
	}
	return ""
}

// head cuts body, which is longer than limit, at a line end, or inside a line too long to allow that.
func head(body string, limit int) string {
	if end := strings.LastIndexByte(body[:limit+1], '\n'); end >= minCut {
		return body[:end]
	}
	return rule.Clip(body, limit)
}
