package dsh

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// This file answers the Rules page in DSH's web app.
//
// A DSH with no login lets any local process call the page's route, so there a request needs a paired browser's key.
// Nothing else in it is believed either: a directory must be one of DSH's workspaces, a session must be one of
// that workspace's, and a rule is a name, never a path.

// accessSetting says what the page may do: edit, view or off.
const accessSetting = "dsh-panel"

// unpaired is the access of a request that needs a key, and has none.
const unpaired = "unpaired"

// maxRequest leaves room for two texts of the largest size.
const maxRequest = 4 * disk.MaxFile

// A pageRequest comes from the plugin's host half, which vouches for all of it but Action and Page.
type pageRequest struct {
	Action     string         `json:"action"`
	Page       fields         `json:"page"`
	Workspaces []dshWorkspace `json:"workspaces"`
	Route      string         `json:"route"`
	Private    bool           `json:"private"` // DSH's login covers the route
}

type dshWorkspace struct {
	Path     string   `json:"path"`
	Sessions []string `json:"sessions"`
}

// fields are all that the page can say. Each action reads a few.
type fields struct {
	Key      string    `json:"key"`
	Code     string    `json:"code"`
	Language string    `json:"language"`
	Dir      string    `json:"dir"` // "" for the global rules
	Session  string    `json:"session"`
	Rule     ref       `json:"rule"`
	Rules    []ref     `json:"rules"`
	To       core.Tier `json:"to"`
	Name     string    `json:"name"`
	Value    string    `json:"value"`
	Text     string    `json:"text"`
	Base     string    `json:"base"`
	Version  string    `json:"version"`
	Step     string    `json:"step"`
	Digest   string    `json:"digest"`
	Search   string    `json:"search"`
	Paused   bool      `json:"paused"`
}

// A call is a request that has been admitted.
type call struct {
	fields
	rules         *core.Rules
	target        core.Target
	access, route string
	language      message.Language
}

type (
	object = map[string]any
	action func(call) (object, error)
)

var looks = map[string]action{
	"overview": call.overview, "prompt": call.prompt, "session": call.session, "read": call.read, "compare": call.compare,
	"history": call.history, "versions": call.versions, "version": call.version, "untrusted": call.untrusted, "undoable": call.undoable,
}

var changes = map[string]action{
	"create": call.create, "save": call.save, "rename": call.rename, "move": call.move, "remove": call.remove, "restore": call.restore,
	"undo": call.undo, "skip": call.skip, "pause": call.pause, "set": call.set, "trust": call.trust, "untrust": call.untrust,
}

// AnswerPage reads one request, and writes one line of JSON: the action's result, or {"error": "…"}.
func AnswerPage(rules *core.Rules, in io.Reader, out io.Writer) error {
	var r pageRequest
	var result object
	err := json.NewDecoder(io.LimitReader(in, maxRequest)).Decode(&r)
	if err != nil {
		err = fmt.Errorf("the request is too large, or not one that the page makes: %w", err)
	} else {
		result, err = r.answer(rules)
	}
	if err != nil {
		result = object{"error": message.LanguageOf(r.Page.Language).Word(err)}
	}
	return json.NewEncoder(out).Encode(result)
}

func (r pageRequest) answer(rules *core.Rules) (object, error) {
	access, _ := rules.Setting(accessSetting)
	if access != "off" && !r.Private && !isPaired(rules, r.Page.Key) {
		access = unpaired
	}
	switch isClosed := access == "off" || access == unpaired; {
	case isClosed && r.Action == "overview":
		return object{"access": access}, nil
	case access != "off" && r.Action == "pair":
		return pair(rules, r.Page.Code)
	}
	if err := r.admit(access); err != nil {
		return nil, err
	}
	var stale error
	rules.StaleCopy = func(err error) { stale = err }
	c := call{r.Page, rules, core.Target{For: r.Page.Dir}, access, r.Route, message.LanguageOf(r.Page.Language)}
	if look := looks[r.Action]; look != nil {
		return look(c)
	}
	result, err := c.changing(changes[r.Action])
	return result, cmp.Or(err, stale)
}

func (r pageRequest) admit(access string) error {
	isKnown := func(session string) bool {
		return slices.ContainsFunc(r.Workspaces, func(w dshWorkspace) bool {
			return w.Path == r.Page.Dir && (session == "" || slices.Contains(w.Sessions, session))
		})
	}
	switch {
	case access == unpaired:
		return message.NotPaired
	case access == "off" || changes[r.Action] != nil && access != "edit":
		return message.AccessForbids.With(accessSetting, access)
	case looks[r.Action] == nil && changes[r.Action] == nil:
		return message.UnknownAction.With(r.Action)
	case r.Page.Dir != "" && !isKnown(""):
		return message.NotDSHWorkspace
	case r.Page.Session != "" && (r.Page.Dir == "" || !isKnown(r.Page.Session)):
		return message.NotItsSession
	}
	return nil
}
