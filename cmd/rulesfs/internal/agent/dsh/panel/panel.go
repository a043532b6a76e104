// Package panel answers the Rules page in DSH's web app.
//
// DSH lets any local process call the page's route, so nothing that the page sends is believed: a directory
// must be one of DSH's workspaces, a session must be one of that workspace's, and a rule is a name, never a path.
package panel

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/core"
)

// accessSetting says what the page may do: edit, view or off.
const accessSetting = "dsh-panel"

// maxRequest leaves room for two texts of the largest size.
const maxRequest = 4 * core.MaxFileSize

// A request comes from the plugin's host half, which vouches for all of it but Action and Page.
type request struct {
	Action     string      `json:"action"`
	Page       fields      `json:"page"`
	Workspaces []workspace `json:"workspaces"`
	Route      string      `json:"route"`
}

type workspace struct {
	Path     string   `json:"path"`
	Sessions []string `json:"sessions"`
}

// fields are all that the page can say. Each action reads a few.
type fields struct {
	Dir     string      `json:"dir"` // "" for the global rules
	Session string      `json:"session"`
	Rule    ref         `json:"rule"`
	Rules   []ref       `json:"rules"`
	To      core.Folder `json:"to"`
	Name    string      `json:"name"`
	Value   string      `json:"value"`
	Text    string      `json:"text"`
	Base    string      `json:"base"`
	Version string      `json:"version"`
	Digest  string      `json:"digest"`
	Search  string      `json:"search"`
	Paused  bool        `json:"paused"`
}

// A call is a request that has been admitted.
type call struct {
	fields
	rules         *ops.Rules
	target        ops.Target
	access, route string
}

type (
	object = map[string]any
	action func(call) (any, error)
)

var looks = map[string]action{
	"overview": call.overview, "prompt": call.prompt, "session": call.session, "read": call.read,
	"history": call.history, "version": call.version, "untrusted": call.untrusted,
}

var changes = map[string]action{
	"create": call.create, "save": call.save, "rename": call.rename, "move": call.move, "remove": call.remove,
	"restore": call.restore, "undo": call.undo, "pause": call.pause, "set": call.set, "trust": call.trust,
}

// Answer reads one request, and writes one line of JSON: the action's result, or {"error": "…"}.
func Answer(store *core.Store, in io.Reader, out io.Writer) error {
	result, err := answer(store, in)
	if err != nil {
		result = object{"error": err.Error()}
	}
	return json.NewEncoder(out).Encode(result)
}

func answer(store *core.Store, in io.Reader) (any, error) {
	var r request
	if err := json.NewDecoder(io.LimitReader(in, maxRequest)).Decode(&r); err != nil {
		return nil, fmt.Errorf("the request is too large, or not one that the page makes: %w", err)
	}
	access, _ := store.Setting(accessSetting)
	if access == "off" && r.Action == "overview" {
		return object{"access": access}, nil
	}
	do, err := r.admit(access)
	if err != nil {
		return nil, err
	}
	var stale error
	rules := ops.New(store, func(err error) { stale = err })
	result, err := do(call{r.Page, rules, ops.Target{For: r.Page.Dir}, access, r.Route})
	return result, cmp.Or(err, stale)
}

func (r request) admit(access string) (action, error) {
	look, change := looks[r.Action], changes[r.Action]
	known := slices.IndexFunc(r.Workspaces, func(w workspace) bool { return w.Path == r.Page.Dir })
	switch {
	case look == nil && change == nil:
		return nil, fmt.Errorf("this rulesfs has no action %.40q; run `rulesfs connect dsh`, and reload the page", r.Action)
	case access == "off" || change != nil && access != "edit":
		return nil, fmt.Errorf("the setting %s is %s, which forbids this", accessSetting, access)
	case r.Page.Dir != "" && known < 0:
		return nil, errors.New("that directory is not one of DSH's workspaces")
	case r.Page.Session != "" && (known < 0 || !slices.Contains(r.Workspaces[known].Sessions, r.Page.Session)):
		return nil, errors.New("that session is not one of the workspace's")
	case look != nil:
		return look, nil
	}
	return change, nil
}
