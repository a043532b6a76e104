package core

import (
	"cmp"
	"io/fs"
	"slices"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/workspace"
)

// Projects lists the trusted projects.
func (rs *Rules) Projects() []workspace.Project { return rs.projects.Trusted() }

// ProjectOf returns the project of a directory: its nearest ancestor that has .dsh/rules or is trusted.
func (rs *Rules) ProjectOf(dir string) (workspace.Project, bool) {
	p, found, _ := rs.projects.Of(dir)
	return p.Project, found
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
	origin := p
	if p.Lender != "" {
		origin, _ = rs.projects.Named(p.Lender)
	}
	config.Origin.Key, config.Origin.Root = origin.Key(), origin.Root
	if !p.Follows() && (!rs.isUnkept(p) || rs.workspaces.IsUpgraded()) { // an upgrade may have had no disk to write to
		config.Approved = rs.approvedOf(p)
	}
	return config
}

func (rs *Rules) approvedOf(p workspace.Project) catalog.Approved {
	return catalog.Approved{
		State: rs.state, Project: cmp.Or(p.Lender, p.Name), Checkout: p.Checkout, Leads: p.Leads, Root: p.Root,
	}
}

// Unread returns the nearest directory whose rules wait for trust, and would then be in the target's prompt.
// It also says so in a sentence. With none, dir is "".
func (rs *Rules) Unread(target Target) (dir string, why *message.Message) {
	scope, view, err := rs.resolve(Query{Target: target})
	if err != nil {
		return "", nil
	}
	site := scope.siteOf(view)
	if site.Orphans {
		return site.Root, message.EarlierCloneWaits.With(disk.Display(site.Root))
	}
	for _, p := range slices.Backward(site.Projects) {
		if !p.Trusted {
			return p.Root, message.RulesWait.With(disk.Display(p.Root))
		}
		if site.Hung == nil && rs.projectScope(p.Project).waits() {
			return p.Root, message.ChangesWait.With(disk.Display(p.Root))
		}
	}
	return "", nil
}

// waits reports whether a project's files differ from what is in force.
func (sc *Scope) waits() bool {
	return sc.catalog.Approved != (catalog.Approved{}) && len(sc.sync().Waiting) > 0
}
