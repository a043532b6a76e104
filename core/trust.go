package core

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/store"
	"rulesfs/core/workspace"
)

// A Review is all that trusting a directory would put in force or take away, for a person to read.
type Review struct {
	workspace.Candidate
	Items []ReviewItem

	changes []catalog.Change
}

// A ReviewItem is one file. Its texts are safe to show, and hide nothing.
type ReviewItem struct {
	Name string
	What message.Kind // becomes of it
	Text string       // all of it; for one that has changed, the lines that differ
	Err  error        // why it cannot be read
}

// Review reads what waits for trust in a directory's project, and approves nothing.
func (rs *Rules) Review(dir string) (r Review, err error) {
	if dir, err = disk.Expand(dir); err != nil {
		return r, err
	}
	if r.Candidate, err = rs.projects.Candidate(dir); err != nil {
		return r, err
	}
	if r.Root != "" {
		config := rs.projectConfig(r.Project)
		config.State, config.Approved = rs.state, rs.approvedFor(r)
		snapshot := catalog.New(config).Sync()
		r.changes, err = snapshot.Waiting, snapshot.Err
		for _, c := range r.changes {
			r.Items = append(r.Items, itemOf(c))
		}
		for _, folder := range slices.Sorted(maps.Keys(snapshot.Gaps)) {
			r.Items = append(r.Items, ReviewItem{visibleName(folder + "/"), message.ReviewGap, "", snapshot.Gaps[folder]})
		}
	}
	for _, key := range r.Orphans {
		if sc, err := rs.ScopeAt(key); err == nil && sc.Kind() == rule.Workspace {
			r.Items = append(r.Items, sc.reviewItems()...)
		}
	}
	return r, err
}

// reviewItems lists a workspace's private rules and moves.
func (sc *Scope) reviewItems() (items []ReviewItem) {
	for _, private := range sc.rulesIn(".") {
		text, err := private.ReadText()
		items = append(items, ReviewItem{visibleName(private.Name), message.ReviewPrivate, message.Visible(text), err})
	}
	moves, _ := sc.rules.workspaces.Stored(sc.catalog.Key).Moves()
	for _, scope := range slices.Sorted(maps.Keys(moves)) {
		for _, name := range slices.Sorted(maps.Keys(moves[scope])) {
			tier := moves[scope][name].Tier.String()
			items = append(items, ReviewItem{visibleName(string(name)), message.ReviewMoved, tier, nil})
		}
	}
	return items
}

// approvedFor begins afresh unless the user was going by the approved texts until now.
func (rs *Rules) approvedFor(r Review) catalog.Approved {
	approved := rs.approvedOf(r.Project)
	approved.Afresh = !r.Trusted || r.Follows()
	return approved
}

func visibleName(name string) string { return message.Visible(message.Inline(name)) }

func itemOf(c catalog.Change) ReviewItem {
	textOf := func(f *disk.File) string {
		text, _ := rule.Text(f.Data)
		return message.Visible(text)
	}
	item := ReviewItem{Name: visibleName(c.File), What: kindOf(c), Text: textOf(cmp.Or(c.OnDisk, c.InForce))}
	if item.What == message.ReviewChanged && catalog.Parse(c.File, c.InForce).Problem != nil {
		item.What = message.ReviewNew // none of it was shown before
	} else if item.What == message.ReviewChanged {
		item.Text = strings.Join(Difference(textOf(c.InForce), item.Text), "\n")
	}
	if c.OnDisk != nil {
		item.Err = catalog.Parse(c.File, c.OnDisk).Problem
	}
	return item
}

func kindOf(c catalog.Change) message.Kind {
	switch {
	case c.OnDisk == nil:
		return message.ReviewRemoved
	case c.InForce == nil:
		return message.ReviewNew
	}
	return message.ReviewChanged
}

// Trusted is a project whose rules are now in force.
type Trusted struct {
	workspace.Project
	Rules      int // that are not disabled
	MountPath  string
	Repository string // the root of the repository that the project is only a part of, or ""
}

// Trust approves what a Review shows, whatever the files say by now. With follow, so is all that they will ever say.
func (rs *Rules) Trust(r Review, follow bool) (t Trusted, err error) {
	if r.Root != "" && !r.Trusted {
		if err := disk.MakeDir(r.RulesDir(), 0o755); err != nil {
			return t, err
		}
	}
	err = rs.writer.Change(&store.Step{}, func(tx *store.Tx) (err error) {
		approved := rs.approvedFor(r)
		t.Project, err = rs.projects.Trust(tx, r.Candidate, follow, len(r.changes) > 0)
		if err != nil || r.Root == "" || follow || len(r.changes) == 0 && !approved.Afresh && !r.IsOld() {
			return err
		}
		approved.Project, approved.Checkout = cmp.Or(t.Lender, t.Name), t.Checkout
		return approved.Approve(tx, r.changes)
	})
	if err != nil || r.Root == "" {
		return t, err
	}
	scope := rs.projectScope(t.Project)
	if t.MountPath = scope.MountPath(); t.Lender != "" {
		t.MountPath = rs.Workspace(t.Root).MountPath()
	}
	if r.Place.Folder != "" {
		t.Repository = r.Place.Top
	}
	for _, in := range scope.sync().Rules {
		if !in.Disabled {
			t.Rules++
		}
	}
	return t, nil
}

// Untrust stops using the rules of a directory's project, and returns its root. Its files and history stay.
// Where an earlier repository's rules wait, it says that they are not this one's.
func (rs *Rules) Untrust(dir string) (root string, declined bool, err error) {
	if dir, err = disk.Expand(dir); err != nil {
		return "", false, err
	}
	err = rs.writer.Change(&store.Step{}, func(tx *store.Tx) (err error) {
		root, declined, err = rs.projects.Untrust(tx, dir)
		return err
	})
	return root, declined && err == nil, err
}

// IfTrusted returns the target's status as it would be if the files of a Review's project were in force.
func (rs *Rules) IfTrusted(target Target, r Review) (Status, error) {
	scope, view, err := rs.resolve(Query{Target: target})
	if err != nil {
		return Status{}, err
	}
	view.Trusting = r.Root
	return scope.Status(view)
}
