package core

import (
	"maps"
	"slices"

	"rulesfs/core/internal/catalog"
	"rulesfs/core/internal/project"
)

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
