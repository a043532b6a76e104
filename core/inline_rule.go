package core

import "rulesfs/core/importer"

// ImportOptions is importer.Options.
//
//go:fix inline
type ImportOptions = importer.Options

// Imported is importer.Result.
//
//go:fix inline
type Imported = importer.Result
