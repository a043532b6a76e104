package importer

import (
	"encoding/csv"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// originsFile is a stored format: a row for each origin, in the order of its fields. CSV keeps paths that are not UTF-8.
const originsFile = "origins.csv"

// An origin says where one rule came from.
type origin struct {
	name    rule.Name
	digest  string // of the rule as import left it
	source  string
	section string
	under   string
	form

	copy *rule.Rule // the rule now, whatever it is called
}

// digest stands for all that a rule means but its name and tier, so that a move or a rename is no edit.
func digest(r *rule.Rule) string {
	title := r.Title
	if title == string(r.Name) || title == r.Name.Base() {
		title = ""
	}
	return disk.Digest(fmt.Sprintf("%q", []string{r.Body, title, r.AppliesTo, r.Mode.String(), r.Trigger.String(), strconv.FormatBool(r.Summary)}))
}

// origins are those of one scope. They are written in the same change as the rules, so that undo takes back both.
type origins struct {
	dir  store.Dir
	rows []*origin
}

// loadOrigins reads the record, and forgets the rules that are gone. One that was renamed is known by its text.
func loadOrigins(tx *store.Tx, dir disk.State, scope string, rules []*rule.Rule) *origins {
	key := path.Join(store.Origins, disk.Digest(scope))
	o := &origins{dir: store.Dir{Scope: key, Path: dir.Path(key)}}
	if f := tx.Look(o.dir, originsFile); f != nil {
		o.rows = parseOrigins(f.Data)
	}
	if len(o.rows) == 0 {
		return o
	}
	byName, unclaimed := map[rule.Name]*rule.Rule{}, map[string][]*rule.Rule{}
	for _, r := range rules {
		if byName[r.Name] == nil || !r.Disabled {
			byName[r.Name] = r
		}
	}
	claim := func(row *origin, r *rule.Rule) {
		row.copy, row.name = r, r.Name
		delete(byName, r.Name)
	}
	for _, row := range o.rows {
		if r := byName[row.name]; r != nil && digest(r) == row.digest {
			claim(row, r)
		}
	}
	for _, r := range rules {
		if byName[r.Name] == r {
			unclaimed[digest(r)] = append(unclaimed[digest(r)], r)
		}
	}
	for _, row := range o.rows {
		if same := unclaimed[row.digest]; row.copy == nil && len(same) > 0 {
			claim(row, same[0])
			unclaimed[row.digest] = same[1:]
		}
	}
	for _, row := range o.rows {
		if r := byName[row.name]; row.copy == nil && r != nil {
			claim(row, r) // it has been edited
		}
	}
	o.rows = slices.DeleteFunc(o.rows, func(row *origin) bool { return row.copy == nil })
	return o
}

// parseOrigins skips what it cannot read. At worst, a rule is then imported beside its earlier copy.
func parseOrigins(text string) (rows []*origin) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.FieldsPerRecord, reader.LazyQuotes = -1, true
	records, _ := reader.ReadAll()
	for _, f := range records {
		if len(f) >= 7 {
			rows = append(rows, &origin{name: rule.Name(f[0]), digest: f[1], source: f[2], section: f[3], under: f[4], form: form{f[5] == "true", f[6] == "true"}})
		}
	}
	return rows
}

// note says that a rule now is what a part asks for.
func (row *origin) note(p *part, r *rule.Rule) {
	*row = origin{r.Name, digest(p.rule), p.key, p.section, p.under, p.form, r}
}

func (o *origins) save(tx *store.Tx) error {
	var text strings.Builder
	w := csv.NewWriter(&text)
	for _, row := range o.rows {
		if row.copy != nil { // a Builder takes every write
			_ = w.Write([]string{string(row.name), row.digest, row.source, row.section, row.under, strconv.FormatBool(row.split), strconv.FormatBool(row.summary)})
		}
	}
	if w.Flush(); text.Len() == 0 && tx.Look(o.dir, originsFile) == nil {
		return nil
	}
	if err := tx.Write(o.dir, originsFile, text.String(), disk.Attr{Mode: 0o600}); err != nil {
		return fmt.Errorf("cannot remember where the rules came from: %w", err)
	}
	return nil
}
