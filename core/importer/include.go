package importer

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
)

const (
	maxHops     = 5       // as in Gemini CLI; Claude Code stops at 4
	maxIncluded = 4 << 20 // for one import; no budget is larger
)

// mention matches a code span, which is skipped, or an import: Claude Code's and Gemini CLI's @path, or Kiro's #[[file:path]].
var mention = regexp.MustCompile("``.*?``|`[^`]*`" + `|(?:^|[\s(\[>|*_（：，。])(@((?:\\ |[^\s\x60\]|，。；、）])+))|(#\[\[file:([^\]]+)\]\])`)

// An includer puts the text of imported files in the place of the imports, since a rule's copy lies far from them.
type includer struct {
	ownRule  map[string]bool // real paths of files that need no second copy, or that were replaced
	included map[string]bool // real paths
	spent    int
	passed   []Result
}

// An inclusion is the work on one source.
type inclusion struct {
	*includer
	*source
	met   map[string]bool // real paths
	names []string        // of the files whose text it took
}

// expand returns a source's bytes with its imports followed. An import that is not followed is made
// a code span: an agent that reads the prompt as its own file would follow it, wherever it leads.
func (in *includer) expand(src *source) (raw string, names []string) {
	if !strings.Contains(src.parsed.Body, "@") && !strings.Contains(src.parsed.Body, "#[[") {
		return src.raw, nil
	}
	header, body := parted(src.raw)
	work := inclusion{includer: in, source: src, met: map[string]bool{src.resolved: true}}
	if expanded := work.text(body, src.path, 1); expanded != body {
		return header + expanded, work.names
	}
	return src.raw, nil
}

// text expands the imports in one file's text. One that has a line to itself gives way to what it imports; the others' text follows at the end.
func (in *inclusion) text(text, file string, hop int) string {
	var out, appendix strings.Builder
	done := 0
	for line := range rule.Lines(text) {
		if line.Code || !strings.ContainsAny(line.Text, "@[") {
			continue
		}
		for _, m := range mention.FindAllStringSubmatchIndex(line.Text, -1) {
			start, end, written := m[2], m[3], ""
			switch {
			case m[2] >= 0:
				written = strings.TrimRight(line.Text[m[4]:m[5]], `.,;:!?)*_"'`)
				end = m[4] + len(written)
			case m[6] >= 0:
				start, end, written = m[6], m[7], line.Text[m[8]:m[9]]
			}
			target, found := in.locate(written, file)
			if !found {
				continue
			}
			body, needless := in.follow(target, file, hop)
			out.WriteString(text[done : line.Offset+start])
			done = line.Offset + end
			if alone := strings.TrimSpace(line.Text) == line.Text[start:end]; alone && (body != "" || needless) {
				out.WriteString(body)
				continue
			}
			fmt.Fprintf(&out, "`%s`", written)
			if body != "" {
				fmt.Fprintf(&appendix, "\nFrom `%s`:\n\n%s\n", written, body)
			}
		}
	}
	if out.WriteString(text[done:]); appendix.Len() == 0 {
		return out.String()
	}
	return closed(strings.TrimRight(out.String(), "\n")) + "\n" + appendix.String()
}

func closed(text string) string { return text + rule.FenceCloser(text) }

// locate finds what a mention names. Most name nothing, such as @param or @types/node.
func (in *inclusion) locate(written, file string) (target string, found bool) {
	name, _, _ := strings.Cut(strings.ReplaceAll(written, `\ `, " "), "#")
	tries := []string{filepath.Join(filepath.Dir(file), name), filepath.Join(filepath.Dir(disk.Resolve(file)), name)}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(name, "~/") {
		tries = []string{filepath.Join(home, name[2:])}
	} else if filepath.IsAbs(name) {
		tries = []string{name}
	} else if in.site.place != nil {
		tries = append(tries, filepath.Join(in.site.project, name)) // as Cursor and Kiro read it
	}
	at := slices.IndexFunc(tries, func(path string) bool {
		info, err := disk.Stat(path)
		return err == nil && !info.IsDir()
	})
	switch {
	case at >= 0:
		return tries[at], true
	case strings.HasPrefix(name, "~/") || strings.Contains(name, "../"):
		return tries[0], true // it may name something from where the prompt is read
	case rule.IsName(filepath.Base(name)):
		in.pass(tries[0], file, "missing")
	}
	return "", false
}

func (in *includer) pass(target, file, why string) {
	in.passed = append(in.passed, Result{Source: target, Remark: fmt.Sprintf("%s imports it, but it is %s", disk.Tilde(file), why)})
}

// follow returns the text of an imported file. If it returns none, the file is needless here, or is named as passed over.
func (in *inclusion) follow(target, file string, hop int) (body string, needless bool) {
	resolved := disk.Resolve(target)
	if in.met[resolved] || in.ownRule[resolved] {
		return "", true
	}
	parsed, why := in.read(resolved, hop)
	if why != "" {
		in.pass(target, file, why)
		return "", false
	}
	in.met[resolved], in.included[resolved], in.spent = true, true, in.spent+len(parsed.Body)
	in.names = append(in.names, disk.Tilde(target))
	return closed(strings.TrimRight(in.text(parsed.Body, target, hop+1), "\n")), true
}

func (in *inclusion) read(resolved string, hop int) (parsed *rule.Rule, why string) {
	switch refusal := in.bounds.refusal(resolved); {
	case refusal == outside:
		return nil, outside
	case refusal != "" || strings.HasPrefix(filepath.Base(resolved), ".") && siteAt(resolved).place == nil || !isText(resolved, nil):
		return nil, "not markdown or plain text"
	case hop > maxHops:
		return nil, fmt.Sprintf("more than %d imports deep", maxHops)
	}
	const tooMuch = "past the 4 MiB that imports may add"
	if info, err := disk.Stat(resolved); err == nil && int64(in.spent)+info.Size() > maxIncluded {
		return nil, tooMuch
	}
	f := disk.Read(resolved, nil)
	if f == nil {
		return nil, "missing"
	}
	switch parsed = catalog.Parse(Name(resolved), f); {
	case parsed.Problem != nil:
		return nil, fmt.Sprintf("unreadable: %v", parsed.Problem)
	case prompt.Is(parsed.Body):
		return nil, "a prompt that rulesfs rendered"
	}
	return parsed, ""
}
