package settings

import (
	"errors"
	"io/fs"
	"testing"

	"rulesfs/core/disk"
)

func TestValuesAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct{ name, typed, want string }{
		{"budget", "16k", "16384"},
		{"budget", "16KiB\n", "16384"},
		{"budget", "\ufeff 16 KB\r\n", "16384"},
		{"budget", "１６ｋ", "16384"},
		{"budget", "1.5k", "1536"},
		{"budget", "4m", "4194304"},
		{"budget", "1023", ""},
		{"budget", "4194305", ""},
		{"budget", "16,384", ""},
		{"budget", "16g", ""},
		{"budget", "", ""},
		{"overflow", "Drop\n", "drop"},
		{"overflow", "cut", ""},
		{"heading", "全局规则\n", "全局规则"},
		{"heading", "two\nlines", ""},
		{"dsh-order", "-5", "-5"},
		{"dsh-remind-every", "-1", ""},
		{"nonesuch", "1", ""},
	} {
		if got, err := Canonical(c.name, c.typed); got != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%s = %q gives %q, %v; want %q", c.name, c.typed, got, err, c.want)
		}
	}
}

func TestABadValueGivesWayToTheNextSource(t *testing.T) {
	t.Setenv("RULESFS_BUDGET", "8k")
	t.Setenv("RULESFS_OVERFLOW", "drop")
	t.Setenv("RULESFS_DSH_ORDER", "soon")
	files := map[string]*disk.File{File("budget"): {Data: "4k"}, File("overflow"): {Data: "oops"}}
	inForce := From(func(file string) *disk.File { return files[file] })
	values, problems := inForce.Values, inForce.Problems
	if values["budget"] != "4096" || values["overflow"] != "drop" || values["dsh-order"] != "100" {
		t.Errorf("values: %v", values)
	}
	if len(problems) != 2 || problems[0].Source != ".rulesfs/overflow" || problems[1].Source != "RULESFS_DSH_ORDER" {
		t.Errorf("problems: %v", problems)
	}
}

func TestAPanelSettingThatIsMistypedOrUnreadableClosesThePage(t *testing.T) {
	for _, f := range []*disk.File{{Data: "veiw"}, {Err: fs.ErrPermission}} {
		files := map[string]*disk.File{File(panel): f}
		got := From(func(file string) *disk.File { return files[file] })
		if got.Values[panel] != "off" || len(got.Problems) != 1 || f.Err != nil && !errors.Is(got.Problems[0].Err, f.Err) {
			t.Errorf("with %+v the page is %q, and the problems are %v", f, got.Values[panel], got.Problems)
		}
	}
}
