package core

import (
	"rulesfs/core/importer"
	"rulesfs/core/store"
)

// ImportOptions is importer.Options.
//
//go:fix inline
type ImportOptions = importer.Options

// Imported is importer.Result.
//
//go:fix inline
type Imported = importer.Result

// Import is Rules.Import into the global rules. Only scripts/relevance calls it.
func (sc *Scope) Import(_ *store.Step, paths []string, options importer.Options) ([]importer.Result, error) {
	done, err := sc.rules.Import(Target{}, paths, options)
	if done == nil {
		return nil, err
	}
	return done.Results, err
}
