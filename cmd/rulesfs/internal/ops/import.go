package ops

import (
	"fmt"

	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/cmd/rulesfs/internal/words"
	"rulesfs/core"
)

// An Import is what became of each source.
type Import struct {
	Results []core.Imported
	Added   int
}

// Import copies files and folders in. A source that fails stops no other, and is an error beside
// the result. The result is nil only if nothing was tried.
func (r *Rules) Import(target Target, sources []string, options core.ImportOptions) (done *Import, err error) {
	if options.Link && (options.Split || options.Summary) {
		return nil, Misused("a link cannot differ from its source, so --link does not go with --split or --summary")
	}
	expanded := make([]string, len(sources))
	for i, source := range sources {
		if expanded[i], err = paths.Expand(source); err != nil {
			return nil, err
		}
	}
	err = r.changeIn(target, func(scope *core.Scope, step *core.Step) error {
		results, err := scope.Import(step, expanded, options)
		done = &Import{Results: results}
		failed := 0
		for _, result := range results {
			if result.Err != nil {
				failed++
			} else if result.Added {
				done.Added++
			}
		}
		if err == nil && failed > 0 {
			return fmt.Errorf("%s could not be imported", words.Count(failed, "source"))
		}
		return err
	})
	return done, err
}
