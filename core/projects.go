package core

import (
	"io/fs"
	"maps"
	"slices"

	"rulesfs/core/internal/catalog"
	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/project"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/store"
	"rulesfs/core/message"
)

// A Project is a directory that has rules of its own in .dsh/rules.
// They are someone else's text until the user trusts them, and are not even read before that.
type Project struct {
	Root    string
	Name    string // unique among the projects that were ever trusted; "" before that
	Trusted bool
}

// RulesDir returns the directory that holds the project's rules.
func (p Project) RulesDir() string { return project.Project(p).RulesDir() }

// Projects lists the trusted projects.
func (s *Store) Projects() (projects []Project) {
	for _, p := range s.projects.Trusted() {
		projects = append(projects, Project(p))
	}
	return projects
}

// ProjectOf returns the project of a directory: its nearest ancestor that has .dsh/rules or is trusted.
func (s *Store) ProjectOf(dir string) (Project, bool) {
	p, found, _ := s.projects.Of(dir)
	return Project(p), found
}

// ProjectScope returns the scope of a directory's project, which must be trusted.
func (s *Store) ProjectScope(dir string) (*Scope, error) {
	p, _, _ := s.projects.Of(dir)
	if !p.Trusted {
		return nil, fault.New(fs.ErrPermission, message.TrustFirst.With(DisplayPath(dir)))
	}
	return s.projectScope(p), nil
}

func (s *Store) projectScope(p project.Project) *Scope { return s.scope(s.projectConfig(p)) }

func (s *Store) projectConfig(p project.Project) catalog.Config {
	config := catalog.Config{
		Key: p.Key(), Kind: rule.Project, Dir: p.RulesDir(),
		Make: func() error { return disk.MakeDir(p.RulesDir(), 0o755) },
		Guard: func(target string) error {
			if !disk.Within(p.Root, target) {
				return fault.New(fs.ErrPermission, message.LinksOutOfProject)
			}
			return s.outsideMount(target)
		},
	}
	origin := s.projects.Origin(p)
	config.Origin.Key, config.Origin.Root = origin.Key(), origin.Root
	return config
}

// Trust lets the project of a directory add rules. If there is none, the directory becomes one.
func (s *Store) Trust(step *Step, dir string) (Project, error) {
	p, err := s.projects.Candidate(dir)
	if err != nil {
		return Project(p), err
	}
	return s.setTrust(step, p, true)
}

func (s *Store) setTrust(step *Step, p project.Project, trusted bool) (Project, error) {
	err := s.writer.Change(&step.step, func(tx *store.Tx) (err error) {
		if p, err = s.projects.Record(p); err != nil {
			return err
		}
		dir := store.Dir{Scope: p.Key(), Path: s.state.Path(p.Key())}
		if p.Trusted = trusted; trusted {
			err = tx.Write(dir, project.TrustFile, "\n", disk.Attr{Mode: 0o600})
		} else if tx.Look(dir, project.TrustFile) != nil {
			err = tx.Remove(dir, project.TrustFile)
		}
		if err == nil && tx.Look(dir, project.UndecidedFile) != nil {
			err = tx.Remove(dir, project.UndecidedFile)
		}
		return err
	})
	return Project(p), err
}

// Untrust stops using the rules of a directory's project. Its files and history stay.
func (s *Store) Untrust(step *Step, dir string) (Project, error) {
	p, _, _ := s.projects.Of(dir)
	if above := s.workspaces.Of(dir).Projects; len(above) > 0 && !p.Trusted && above[len(above)-1].Root == p.Root {
		p = above[len(above)-1].Project // a worktree may have its main checkout's trust
	}
	if !p.Trusted {
		return Project(p), fault.New(fs.ErrNotExist, message.NotTrusted.With(DisplayPath(dir)))
	}
	return s.setTrust(step, p, false)
}

// ProjectsFor returns the projects whose rules belong in this View's prompt, trusted or not, the outermost first.
func (sc *Scope) ProjectsFor(view View) (projects []Project) {
	for _, p := range sc.siteOf(view).Projects {
		projects = append(projects, Project(p.Project))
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
func (s *Store) ProjectFiles(p Project) (files []ProjectFile, err error) {
	config := s.projectConfig(project.Project(p))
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
