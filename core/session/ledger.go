package session

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/prompt"
)

const (
	ledgerFolder = "ledgers"
	stagedSuffix = ".new"
	// lockTimeout outlasts the hooks that an agent starts together, and is less than the time that it gives them.
	lockTimeout = 10 * time.Second
)

// A Ledger is what one agent of a session has been given since its last compaction. It is a stored format.
type Ledger struct {
	// The three places in which a model may have a rule. Each overrides those before it.
	File    *File    `json:"file,omitempty"`    // its global file; nil until that has been looked at
	History Holdings `json:"history,omitempty"` // messages, which stay
	Request Holdings `json:"request,omitempty"` // text that is made anew for each request

	Begun   bool   `json:"begun,omitempty"`   // its history has the prompt
	Prompt  string `json:"prompt,omitempty"`  // a digest of the last prompt that it got whole
	Waiting []part `json:"waiting,omitempty"` // what goes out before anything newer
	Calls   int    `json:"calls,omitempty"`   // how many tool calls have brought something
	// Starts counts starts and requests, so that each finds out if the ledger can no longer be written.
	Starts int `json:"starts,omitempty"`

	Stepwise bool       `json:"stepwise,omitempty"` // the agent tells of each step
	Unread   []heldCall `json:"unread,omitempty"`   // the calls since the model last read what it was sent

	Compacting bool `json:"compacting,omitempty"` // one has begun, and may yet fail
	Mark       Mark `json:"mark,omitzero"`        // by which a rewind shows

	// Only in the ledger of the session's main agent.
	Speaker string `json:"speaker,omitempty"` // who made the last request, where tool calls do not say whose they are
	Spawns  Spawns `json:"spawns,omitempty"`

	unsaved bool     // it cannot be written, so nothing may count on its being remembered
	records []record // for delivered.md, once the answer has gone out
}

// Holdings are by their entries' keys.
type Holdings map[string]*Holding

// A Holding is one rule or note that an agent has. It keeps no text, but for a note that waits for a request.
type Holding struct {
	prompt.Entry
	Digest string    `json:"digest,omitempty"` // of the text
	Size   int       `json:"size,omitempty"`
	Given  time.Time `json:"given,omitzero"`   // zero while it is waiting
	Unread bool      `json:"unread,omitempty"` // it came with a tool call of the current step
	Fired  bool      `json:"fired,omitempty"`  // a call has matched this version of its trigger
	Gone   bool      `json:"gone,omitempty"`   // the agent was told that it no longer holds
	Cause
}

// A Cause is what brought a rule. It is zero for a rule of the prompt.
type Cause struct {
	Call    int    `json:"call,omitempty"` // which of the agent's calls, from 1
	Tool    string `json:"tool,omitempty"`
	Path    string `json:"path,omitempty"`
	Trigger string `json:"trigger,omitempty"`
	Route   string `json:"route,omitempty"` // if it came, or came again, with no call

	Workspace string `json:"workspace,omitempty"` // that Path is in, unless that is the agent's own
}

func holding(e prompt.Entry, cause Cause) *Holding {
	return &Holding{Entry: e, Digest: disk.Digest(e.Text), Size: len(e.Text), Cause: cause}
}

// enter keeps a holding without its text.
func (all Holdings) enter(h *Holding) {
	kept := *h
	kept.Text = ""
	all[h.Key] = &kept
}

// covers reports whether an agent that has h would learn nothing from e. A nil h covers nothing.
func (h *Holding) covers(e prompt.Entry) bool {
	if h == nil || h.Gone {
		return false
	}
	if h.Version != e.Version {
		return h.Call == 0 && h.Size == len(e.Text) && h.Digest == disk.Digest(e.Text) // only an unseen part changed
	}
	return h.State < e.State || h.State == e.State && (h.State != prompt.Truncated || h.Size >= len(e.Text))
}

// exceeds reports whether an agent has a rule in another way than the prompt shows it: more of it, or from a call.
func (h *Holding) exceeds(shown prompt.Entry) bool {
	return h != nil && !h.Gone && shown.State != prompt.Included && (h.State < shown.State || h.Call > 0)
}

// kept returns what stays with the agent under a key, whatever the next request carries.
func (l *Ledger) kept(key string) *Holding {
	if l.File == nil {
		return l.History[key]
	}
	return cmp.Or(l.History[key], l.File.Rules[key])
}

// has reports whether anything that the agent has under a key passes a test.
func (l *Ledger) has(key string, test func(*Holding) bool) bool {
	request, kept := l.Request[key], l.kept(key)
	return request != nil && test(request) || kept != nil && test(kept)
}

func (l *Ledger) hasPrompt() bool { return l.Begun || l.Prompt != "" }

// Forget follows a compaction: the agent has lost all but its global file.
func (l *Ledger) Forget() {
	*l = Ledger{
		File: l.File, History: Holdings{}, Request: Holdings{},
		Stepwise: l.Stepwise, Speaker: l.Speaker, Spawns: l.Spawns, unsaved: l.unsaved,
	}
}

// ForgetCalls is Forget for a hook that brings no prompt. Another hook may, and forgets that for itself.
func (l *Ledger) ForgetCalls() {
	maps.DeleteFunc(l.History, func(_ string, h *Holding) bool { return h.Call > 0 })
	l.allRead()
}

// An Agent is one of those that share a session. The main one of most programs has the ID "".
type Agent struct {
	Session Session
	ID      string
	Rules   func() (Rules, error) // reads them, if it comes to that
}

// Main returns the session's main agent.
func (a Agent) Main() Agent { return Agent{a.Session, "", a.Rules} }

func (a Agent) file() string { return ledgerFolder + "/" + disk.Digest(a.ID) }

// Ledger returns the agent's ledger as it is stored. A damaged one is empty, so that the agent is told all again.
func (a Agent) Ledger() *Ledger {
	l, _, _ := a.Session.ledger(disk.Digest(a.ID), a.Rules)
	return l
}

// ledger fails for the records of an earlier release that cannot be made a Ledger yet.
func (s Session) ledger(name string, rules func() (Rules, error)) (l *Ledger, stored string, err error) {
	l = &Ledger{History: Holdings{}, Request: Holdings{}}
	if s.Key == "" {
		return l, "", nil
	}
	if stored = s.read(ledgerFolder + "/" + name); stored == "" {
		err = s.upgradeLedger(l, name, rules)
	} else if json.Unmarshal([]byte(stored), l) != nil {
		l = &Ledger{History: Holdings{}, Request: Holdings{}}
	}
	return l, stored, err
}

// Tell lets plan decide on an answer by the agent's ledger, and keeps its changes only once send has written that.
// If they cannot be kept, plan is told so, the answer is sent all the same, and Tell returns the cause.
func Tell[Answer any](a Agent, plan func(*Ledger) Answer, send func(Answer) error) error {
	unlock, err := a.lock()
	defer unlock()
	l, stored, notUpgraded := a.Session.ledger(disk.Digest(a.ID), a.Rules)
	err = cmp.Or(err, notUpgraded)
	l.unsaved = err != nil
	answer := plan(l)
	text, _ := json.Marshal(l) // nothing in it can fail
	if string(text) == cmp.Or(stored, "{}") {
		return send(answer)
	}
	if err != nil {
		return errors.Join(send(answer), err)
	}
	// The lock makes one name do, so that killed hooks leave no pile. Nothing waits for the disk:
	// an agent whose ledger is lost is only told its rules again.
	path := a.Session.path(a.file())
	if err := os.WriteFile(path+stagedSuffix, text, 0o600); err != nil {
		l = a.Ledger()
		l.unsaved = true
		return errors.Join(send(plan(l)), err)
	}
	if err := send(answer); err != nil {
		return err
	}
	if err := os.Rename(path+stagedSuffix, path); err != nil {
		return err
	}
	if stored == "" {
		a.Session.removeOldLedger(disk.Digest(a.ID))
	}
	a.Session.log(a.ID, l.records)
	return nil
}

var errNoSession = errors.New("there is no session to keep a record in")

func (a Agent) lock() (unlock func(), err error) {
	s := a.Session
	if s.Key == "" {
		return func() {}, errNoSession
	}
	s.use()
	if !s.has(ledgerFolder) {
		if err := s.State.MakeDirLazily(s.Key + "/" + ledgerFolder); err != nil {
			return func() {}, err
		}
	}
	return s.State.Lock(s.Key+"/"+a.file()+".lock", lockTimeout)
}

// Revise changes the agent's ledger, with no answer.
func (a Agent) Revise(change func(*Ledger)) error {
	return Tell(a, func(l *Ledger) bool {
		change(l)
		return true
	}, func(bool) error { return nil })
}

// Compacted is Revise for a change that follows a compaction. If that cannot be kept the ledger would
// claim rules that the agent has lost, so it is removed, which even a full disk allows.
func (a Agent) Compacted(change func(*Ledger)) error {
	err := a.Revise(change)
	if err != nil && a.Session.Key != "" {
		_ = os.Remove(a.Session.path(a.file()))
		a.Session.removeOldLedger(disk.Digest(a.ID))
	}
	return err
}
