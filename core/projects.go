package core

import (
	"io/fs"
	"maps"
	"slices"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/store"
	"rulesfs/core/workspace"
)

// Projects lists the trusted projects.
func (rs *Rules) Projects() []workspace.Project { return rs.projects.Trusted() }

// ProjectOf returns the project of a directory: its nearest ancestor that has .dsh/rules or is trusted.
func (rs *Rules) ProjectOf(dir string) (workspace.Project, bool) {
	p, found, _ := rs.projects.Of(dir)
	return p, found
}

// ProjectsFor returns the projects whose rules belong in this View's prompt, trusted or not, the outermost first.
func (sc *Scope) ProjectsFor(view View) (projects []workspace.Project) {
	for _, p := range sc.siteOf(view).Projects {
		projects = append(projects, p.Project)
	}
	return projects
}

func (rs *Rules) projectScope(p workspace.Project) *Scope { return rs.scope(rs.projectConfig(p)) }

func (rs *Rules) projectConfig(p workspace.Project) catalog.Config {
	config := catalog.Config{
		Key: p.Key(), Kind: rule.Project, Dir: p.RulesDir(),
		Make: func() error { return disk.MakeDir(p.RulesDir(), 0o755) },
		Guard: func(target string) error {
			if !disk.Within(p.Root, target) {
				return message.Is(fs.ErrPermission, message.LinksOutOfProject)
			}
			return rs.outsideMount(target)
		},
	}
	origin := rs.projects.Origin(p)
	config.Origin.Key, config.Origin.Root = origin.Key(), origin.Root
	return config
}

// Trusted is a project whose rules are now in force.
type Trusted struct {
	workspace.Project
	Rules      int // that are not disabled
	MountPath  string
	Repository string // the root of the repository that the project is only a part of, or ""
}

// Trust puts the rules of a directory's project in force. If there is no project, the directory becomes one.
func (rs *Rules) Trust(dir string) (t Trusted, err error) {
	if dir, err = disk.Expand(dir); err != nil {
		return t, err
	}
	if t.Project, err = rs.projects.Candidate(dir); err != nil {
		return t, err
	}
	if t.Project, err = rs.setTrust(t.Project, true); err != nil {
		return t, err
	}
	scope := rs.projectScope(t.Project)
	t.MountPath = scope.MountPath()
	if root := workspace.CheckoutOf(t.Root).Root; root != t.Root {
		t.Repository = root
	}
	for _, tier := range Tiers() {
		if tier != Disabled {
			t.Rules += len(scope.List(tier))
		}
	}
	return t, nil
}

// Untrust stops using the rules of a directory's project. Its files and history stay.
func (rs *Rules) Untrust(dir string) (p workspace.Project, err error) {
	if dir, err = disk.Expand(dir); err != nil {
		return p, err
	}
	p, _ = rs.ProjectOf(dir)
	if above := rs.workspaces.Of(dir).Projects; len(above) > 0 && !p.Trusted && above[len(above)-1].Root == p.Root {
		p = above[len(above)-1].Project // a worktree may have its main checkout's trust
	}
	if !p.Trusted {
		return p, message.Is(fs.ErrNotExist, message.NotTrusted.With(disk.Display(dir)))
	}
	return rs.setTrust(p, false)
}

func (rs *Rules) setTrust(p workspace.Project, trusted bool) (workspace.Project, error) {
	p.Trusted = trusted
	err := rs.writer.Change(&store.Step{}, func(tx *store.Tx) error { return rs.projects.Decide(tx, &p) })
	return p, err
}

// Untrusted returns the nearest project whose rules would be in the target's prompt if it were trusted.
func (rs *Rules) Untrusted(target Target) (workspace.Project, error) {
	scope, view, err := rs.resolve(Query{Target: target})
	if err != nil {
		return workspace.Project{}, err
	}
	for _, p := range slices.Backward(scope.ProjectsFor(view)) {
		if !p.Trusted {
			return p, nil
		}
	}
	return workspace.Project{}, message.NothingToTrust
}

// IfTrusted returns the target's status as it would be if a project were trusted.
func (rs *Rules) IfTrusted(target Target, p workspace.Project) (Status, error) {
	scope, view, err := rs.resolve(Query{Target: target})
	if err != nil {
		return Status{}, err
	}
	view.Trusting = p.Root
	return scope.Status(view)
}

// A ProjectFile is a file that would be a rule if its project were trusted.
type ProjectFile struct {
	Name string // its path in the project's rules directory
	Text string // header and all
	Err  error  // why it cannot be read
}

// ProjectFiles reads a project's rules for a person to look over, and puts none in force.
func (rs *Rules) ProjectFiles(p workspace.Project) (files []ProjectFile, err error) {
	rules := catalog.New(rs.projectConfig(p))
	snapshot := rules.Sync()
	for _, r := range snapshot.Rules {
		file := ProjectFile{Name: r.File, Err: r.Problem}
		if entry := rules.Peek(r.File); r.Problem == nil && entry.File != nil {
			file.Text = editable(entry.File.Data)
		}
		files = append(files, file)
	}
	for _, folder := range slices.Sorted(maps.Keys(snapshot.Gaps)) {
		files = append(files, ProjectFile{Name: folder + "/", Err: snapshot.Gaps[folder]})
	}
	return files, snapshot.Err
}
