package report

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// How many lines each part of an import's report may take, and how many files of one kind are named one by one.
const maxImportLines, maxAlike = 20, 3

// importLines are the parts of an import's report.
type importLines struct {
	stored, remarked, plain []string // the last two divide the first
	skipped, warnings       []string
	passedOver              []core.Imported
}

// Imported prints in a few lines what became of the sources: the changes on out, and all else on errs.
func Imported(out, errs io.Writer, results []core.Imported) {
	lines := sortOut(results)
	if len(lines.stored) > maxImportLines { // those with a remark matter most
		lines.stored = slices.Concat(lines.remarked, lines.plain)
	}
	printSome(out, lines.stored, maxImportLines, "rules")
	if len(lines.skipped) > maxAlike {
		lines.skipped = []string{fmt.Sprintf("Skipped %d whose text is here already.", len(lines.skipped))}
	}
	printSome(errs, lines.skipped, maxAlike, "")
	printSome(errs, passedOverByKind(lines.passedOver), maxImportLines, "were passed over")
	printSome(errs, lines.warnings, maxImportLines, "need a look")
}

// ImportedInFull is Imported with a line for every file.
func ImportedInFull(out, errs io.Writer, results []core.Imported) {
	lines := sortOut(results)
	for _, line := range lines.stored {
		fmt.Fprintln(out, line)
	}
	for _, line := range slices.Concat(lines.skipped, passedOverEach(lines.passedOver), lines.warnings) {
		fmt.Fprintln(errs, line)
	}
}

func printSome(w io.Writer, lines []string, limit int, rest string) {
	for _, line := range lines[:min(limit, len(lines))] {
		fmt.Fprintln(w, line)
	}
	if len(lines) > limit {
		fmt.Fprintf(w, "… and %d more %s; --verbose lists all.\n", len(lines)-limit, rest)
	}
}

func sortOut(results []core.Imported) (l importLines) {
	for _, r := range results {
		source, remark, name := disk.Display(r.Source), disk.Display(r.Remark), ""
		if r.Rule != (core.Rule{}) {
			name = disk.Display(r.Rule.MountPath())
		}
		switch {
		case r.Err != nil:
			l.warnings = append(l.warnings, fmt.Sprintf("%s: not imported: %s", source, disk.Display(r.Err.Error())))
		case r.Added, r.Updated, r.Removed:
			l.addStored(r, name, source, remark)
		case name == "":
			l.passedOver = append(l.passedOver, r)
		case remark != "":
			l.warnings = append(l.warnings, fmt.Sprintf("%s: %s is left alone: %s", source, name, remark))
		case r.Rule.Tier == core.Disabled:
			l.warnings = append(l.warnings, fmt.Sprintf("%s: skipped, and NOT in force: %s has the same text; move that to a tier to use it", source, name))
		default:
			l.skipped = append(l.skipped, fmt.Sprintf("%s: skipped, since %s has the same text", source, name))
		}
	}
	return l
}

func (l *importLines) addStored(r core.Imported, name, source, remark string) {
	verb := "from"
	if r.Updated {
		verb = "updated from"
	} else if r.Removed {
		verb = "removed; it came from"
	}
	line := fmt.Sprintf("%s  %s %s", name, verb, source)
	if remark != "" {
		line += " (" + remark + ")"
	}
	if l.stored = append(l.stored, line); remark != "" || !r.Added {
		l.remarked = append(l.remarked, line)
	} else {
		l.plain = append(l.plain, line)
	}
}

func passedOverEach(results []core.Imported) (lines []string) {
	for _, r := range results {
		lines = append(lines, fmt.Sprintf("Passed over %s (%s)", disk.Display(r.Source), disk.Display(r.Remark)))
	}
	return lines
}

// passedOverByKind gives the files that share a reason one line, if they are many. The rare reasons come first.
func passedOverByKind(results []core.Imported) (lines []string) {
	var kinds [][]core.Imported
	index := map[string]int{}
	for _, r := range results {
		i, known := index[r.Remark]
		if !known {
			i, index[r.Remark], kinds = len(kinds), len(kinds), append(kinds, nil)
		}
		kinds[i] = append(kinds[i], r)
	}
	slices.SortStableFunc(kinds, func(a, b []core.Imported) int { return len(a) - len(b) })
	for _, kind := range kinds {
		if len(kind) <= maxAlike {
			lines = append(lines, passedOverEach(kind)...)
			continue
		}
		dir, entries := branches(kind)
		lines = append(lines, fmt.Sprintf("Passed over %d in %s (%s): %s", len(kind), disk.Display(dir), disk.Display(kind[0].Remark), message.NameList(entries)))
	}
	return lines
}

// branches returns the folder that holds all the sources, and its entries that lead to them, the fullest first.
func branches(results []core.Imported) (dir string, entries []string) {
	dir = filepath.Dir(results[0].Source)
	for _, r := range results {
		for !disk.Within(dir, r.Source) && dir != filepath.Dir(dir) {
			dir = filepath.Dir(dir)
		}
	}
	count := map[string]int{}
	for _, r := range results {
		way, _ := filepath.Rel(dir, r.Source)
		entry, _, deeper := strings.Cut(filepath.ToSlash(way), "/")
		if deeper {
			entry += "/"
		}
		if count[entry]++; count[entry] == 1 {
			entries = append(entries, entry)
		}
	}
	slices.SortFunc(entries, func(a, b string) int { return cmp.Or(count[b]-count[a], strings.Compare(a, b)) })
	for i, entry := range entries {
		if entries[i] = disk.Display(entry); strings.HasSuffix(entry, "/") {
			entries[i] += fmt.Sprintf(" (%d)", count[entry])
		}
	}
	return dir, entries
}
