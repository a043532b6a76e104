package dsh

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/mod/semver"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
)

// The versions of DSH that the plugin is written for.
const oldestKnown, newestKnown = "0.1.0-rc.8", "0.2.3-alpha.2"

// A contact is the last time that the plugin did one thing, and in which version of DSH. Files that
// look right prove nothing, since a new DSH may pass over a plugin in silence.
type contact struct {
	time    time.Time
	version string
}

// The things, as files in the state directory.
const loaded, answered = "dsh.loaded", "dsh.answered"

func contactFile(rules *core.Rules, thing string) string {
	return filepath.Join(rules.StateDir(), "agents", thing)
}

// noteContact cannot fail: the rules matter more than their record.
func noteContact(rules *core.Rules, thing, version string) {
	if file := contactFile(rules, thing); rules.MakeStateDir() == nil && os.MkdirAll(filepath.Dir(file), 0o700) == nil {
		_ = os.WriteFile(file, []byte(version), 0o600)
	}
}

func lastContact(rules *core.Rules, thing string) contact {
	version, _ := os.ReadFile(contactFile(rules, thing))
	return contact{lastWritten(contactFile(rules, thing)), string(version)}
}

// lastWritten is the zero time for a file that is not there.
func lastWritten(file string) time.Time {
	info, err := os.Stat(file)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// lastSession returns the session that DSH last began to store, and when.
func (h Home) lastSession() (id string, stored time.Time) {
	found, _ := fs.Glob(os.DirFS(string(h)), "sessions/*/*")
	for _, name := range found {
		if info, err := os.Stat(filepath.Join(string(h), name)); err == nil && info.IsDir() && info.ModTime().After(stored) {
			id, stored = info.Name(), info.ModTime()
		}
	}
	return id, stored
}

// installedVersion asks the dsh on the PATH. It is "" if there is none, as for someone who uses npx.
func installedVersion() string {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	dsh := exec.CommandContext(ctx, "dsh", "--version")
	dsh.WaitDelay = time.Second
	output, _ := dsh.Output()
	if version := strings.TrimSpace(string(output)); semver.IsValid("v" + version) { // another program has that name too
		return version
	}
	return ""
}

// examineEvidence judges a plugin whose files are in order, and were written at a time. where says which profiles have it.
func examineEvidence(e *report.Exam, home Home, connected time.Time, where string) {
	load, answer := lastContact(e.Rules, loaded), lastContact(e.Rules, answered)
	version := cmp.Or(installedVersion(), load.version)
	switch v := "v" + version; {
	case !semver.IsValid(v):
	case semver.Compare(v, "v"+newestKnown) > 0:
		e.Add(report.Note, "", "DSH %s is newer than any that this rulesfs knows (%s); if rules do not arrive, upgrade rulesfs", version, newestKnown)
	case semver.Compare(v, "v"+oldestKnown) < 0:
		e.Add(report.Note, "", "DSH %s is older than any that this rulesfs knows (%s); upgrade DSH", version, oldestKnown)
	}
	id, stored := home.lastSession()
	session, err := e.Rules.Session(id)
	switch missed := err == nil && session.WentWithoutRules() && stored.After(connected) && stored.After(answer.time); {
	case missed:
		e.Add(report.Fault, "", "DSH began a session at %s, and the plugin has not answered a step of it; see what DSH prints as it starts", moment(stored))
	case answer.time.Before(connected):
		e.Add(report.Note, "", "dsh has the plugin%s, which has not answered a step since it was installed; say something in DSH, and then run `%s`", where, e.Command("doctor"))
	case semver.IsValid("v"+answer.version) && answer.version != version && version != "":
		e.Add(report.Note, "", "dsh has the plugin%s, which has not answered a step since DSH became %s; say something in DSH, and then run `%s`", where, version, e.Command("doctor"))
	default:
		e.Add(report.OK, "", "dsh gets the rules from the plugin%s, which last answered a step at %s, in DSH %s", where, moment(answer.time), answer.version)
	}
}

func moment(t time.Time) string { return t.Local().Format(time.DateTime) }
