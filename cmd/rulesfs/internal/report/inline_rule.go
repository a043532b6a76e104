package report

import (
	"io"

	"rulesfs/core/importer"
)

// Imported is Import in a few lines.
//
//go:fix inline
func Imported(out, errs io.Writer, results []importer.Result) { Import(out, errs, results, false) }
