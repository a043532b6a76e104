package report

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/importer"
	"rulesfs/core/message"
)

// How many lines each part of an import's report may take, and how many files of one kind are named one by one.
const maxImportLines, maxAlike = 20, 3

// Import prints what became of the sources: the changes on out, and all else on errs.
// Unless it is verbose, it takes only a few lines.
func Import(out, errs io.Writer, results []importer.Result, verbose bool) {
	var changed, remarked, plain, skipped, warnings []string // remarked and plain divide changed
	var passedOver []importer.Result
	warn := func(format string, values ...any) { warnings = append(warnings, fmt.Sprintf(format, values...)) }
	for _, r := range results {
		if r.Off != "" {
			warn("%s is NOT in force: %s. Move it to a tier to have its text apply anyway",
				disk.Display(r.MountPath), disk.Display(r.Off))
		}
		switch source, name := disk.Display(r.Source), disk.Display(r.MountPath); {
		case r.Err != nil:
			warn("%s: not imported: %s", source, disk.Display(r.Err.Error()))
		case r.Added && r.Remark == "":
			changed, plain = append(changed, changeLine(r)), append(plain, changeLine(r))
		case r.Added, r.Updated, r.Removed:
			changed, remarked = append(changed, changeLine(r)), append(remarked, changeLine(r))
		case r.Rule == nil:
			passedOver = append(passedOver, r)
		case r.Remark != "":
			warn("%s: %s is left alone: %s", source, name, disk.Display(r.Remark))
		case r.Rule.Disabled:
			warn("%s: skipped, and NOT in force: %s has the same text; move that to a tier to use it", source, name)
		default:
			skipped = append(skipped, fmt.Sprintf("%s: skipped, since %s has the same text", source, name))
		}
	}
	limit, passedOverLines := len(results), passedOverEach
	if !verbose {
		limit, passedOverLines = maxImportLines, passedOverByKind
	}
	if len(changed) > limit { // those with a remark matter most
		changed = slices.Concat(remarked, plain)
	}
	if len(skipped) > maxAlike && !verbose {
		skipped = []string{fmt.Sprintf("Skipped %d whose text is here already.", len(skipped))}
	}
	printSome(out, changed, limit, "rules")
	printSome(errs, skipped, limit, "")
	printSome(errs, passedOverLines(passedOver), limit, "were passed over")
	printSome(errs, warnings, limit, "need a look")
}

func printSome(w io.Writer, lines []string, limit int, rest string) {
	for _, line := range lines[:min(limit, len(lines))] {
		fmt.Fprintln(w, line)
	}
	if len(lines) > limit {
		fmt.Fprintf(w, "… and %d more %s; --verbose lists all.\n", len(lines)-limit, rest)
	}
}

func changeLine(r importer.Result) string {
	verb := "from"
	if r.Updated {
		verb = "updated from"
	} else if r.Removed {
		verb = "removed; it came from"
	}
	line := fmt.Sprintf("%s  %s %s", disk.Display(r.MountPath), verb, disk.Display(r.Source))
	if r.GotUses {
		line += " [uses: " + disk.Display(r.Rule.Uses.String()) + "]"
	}
	if r.Remark != "" {
		line += " (" + disk.Display(r.Remark) + ")"
	}
	return line
}

func passedOverEach(results []importer.Result) (lines []string) {
	for _, r := range results {
		lines = append(lines, fmt.Sprintf("Passed over %s (%s)", disk.Display(r.Source), disk.Display(r.Remark)))
	}
	return lines
}

// passedOverByKind gives the files that share a reason one line, if they are many. The rare reasons come first.
func passedOverByKind(results []importer.Result) (lines []string) {
	var reasons []string
	kinds := map[string][]importer.Result{}
	for _, r := range results {
		if kinds[r.Remark] == nil {
			reasons = append(reasons, r.Remark)
		}
		kinds[r.Remark] = append(kinds[r.Remark], r)
	}
	slices.SortStableFunc(reasons, func(a, b string) int { return len(kinds[a]) - len(kinds[b]) })
	for _, reason := range reasons {
		if kind := kinds[reason]; len(kind) <= maxAlike {
			lines = append(lines, passedOverEach(kind)...)
		} else {
			dir, entries := branches(kind)
			lines = append(lines, fmt.Sprintf("Passed over %d in %s (%s): %s",
				len(kind), disk.Display(dir), disk.Display(reason), message.NameList(entries)))
		}
	}
	return lines
}

// branches returns the folder that holds all the sources, and its entries that lead to them, the fullest first.
func branches(results []importer.Result) (dir string, entries []string) {
	dir = filepath.Dir(results[0].Source)
	for _, r := range results {
		for !disk.Within(dir, r.Source) && dir != filepath.Dir(dir) {
			dir = filepath.Dir(dir)
		}
	}
	count := map[string]int{}
	for _, r := range results {
		way, _ := filepath.Rel(dir, r.Source)
		count[strings.SplitAfter(filepath.ToSlash(way), "/")[0]]++
	}
	fullestFirst := func(a, b string) int { return cmp.Or(count[b]-count[a], strings.Compare(a, b)) }
	for _, entry := range slices.SortedFunc(maps.Keys(count), fullestFirst) {
		shown := disk.Display(entry)
		if strings.HasSuffix(entry, "/") {
			shown += fmt.Sprintf(" (%d)", count[entry])
		}
		entries = append(entries, shown)
	}
	return dir, entries
}
