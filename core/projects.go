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
func (rs *Rules) Projects() (projects []workspace.Project) {
	for _, p := range rs.projects.Trusted() {
		projects = append(projects, workspace.Project(p))
	}
	return projects
}

// ProjectOf returns the project of a directory: its nearest ancestor that has .dsh/rules or is trusted.
func (rs *Rules) ProjectOf(dir string) (workspace.Project, bool) {
	p, found, _ := rs.projects.Of(dir)
	return workspace.Project(p), found
}

// ProjectScope returns the scope of a directory's project, which must be trusted.
func (rs *Rules) ProjectScope(dir string) (*Scope, error) {
	p, _, _ := rs.projects.Of(dir)
	if !p.Trusted {
		return nil, message.Is(fs.ErrPermission, message.TrustFirst.With(disk.Display(dir)))
	}
	return rs.projectScope(p), nil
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

// trust lets the project of a directory add rules. If there is none, the directory becomes one.
func (rs *Rules) trust(step *store.Step, dir string) (workspace.Project, error) {
	p, err := rs.projects.Candidate(dir)
	if err != nil {
		return workspace.Project(p), err
	}
	return rs.setTrust(step, p, true)
}

func (rs *Rules) setTrust(step *store.Step, p workspace.Project, trusted bool) (workspace.Project, error) {
	err := rs.writer.Change(step, func(tx *store.Tx) (err error) {
		if p, err = rs.projects.Record(p); err != nil {
			return err
		}
		dir := store.Dir{Scope: p.Key(), Path: rs.state.Path(p.Key())}
		if p.Trusted = trusted; trusted {
			err = tx.Write(dir, workspace.TrustFile, "\n", disk.Attr{Mode: 0o600})
		} else if tx.Look(dir, workspace.TrustFile) != nil {
			err = tx.Remove(dir, workspace.TrustFile)
		}
		if err == nil && tx.Look(dir, workspace.UndecidedFile) != nil {
			err = tx.Remove(dir, workspace.UndecidedFile)
		}
		return err
	})
	return workspace.Project(p), err
}

// untrust stops using the rules of a directory's project. Its files and history stay.
func (rs *Rules) untrust(step *store.Step, dir string) (workspace.Project, error) {
	p, _, _ := rs.projects.Of(dir)
	if above := rs.workspaces.Of(dir).Projects; len(above) > 0 && !p.Trusted && above[len(above)-1].Root == p.Root {
		p = above[len(above)-1].Project // a worktree may have its main checkout's trust
	}
	if !p.Trusted {
		return workspace.Project(p), message.Is(fs.ErrNotExist, message.NotTrusted.With(disk.Display(dir)))
	}
	return rs.setTrust(step, p, false)
}

// ProjectsFor returns the projects whose rules belong in this View's prompt, trusted or not, the outermost first.
func (sc *Scope) ProjectsFor(view View) (projects []workspace.Project) {
	for _, p := range sc.siteOf(view).Projects {
		projects = append(projects, workspace.Project(p.Project))
	}
	return projects
}

// A ProjectFile is a file that would be a rule if its project were trusted.
type ProjectFile struct {
	Name string // its path in the project's rules directory
	Text string // header and all
	Err  error  // why it cannot be read
}

// ProjectFiles reads a project's rules for a person to look over, and puts none in force.
func (rs *Rules) ProjectFiles(p workspace.Project) (files []ProjectFile, err error) {
	config := rs.projectConfig(workspace.Project(p))
	config.Stir = func() {}
	rules := catalog.New(config)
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
