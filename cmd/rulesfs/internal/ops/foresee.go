package ops

import (
	"cmp"
	"encoding/json"

	"rulesfs/cmd/rulesfs/internal/toolcall"
	"rulesfs/core"
)

// ForeseeWrite returns the rules that an agent's write to a file would bring. It changes nothing.
func (r *Rules) ForeseeWrite(view View, path string) (core.Forecast, error) {
	return r.foresee(view, "write", "file_path", path)
}

// ForeseeCommand is ForeseeWrite for a shell command.
func (r *Rules) ForeseeCommand(view View, command string) (core.Forecast, error) {
	return r.foresee(view, "bash", "command", command)
}

// foresee reads the call as the engine would a real one.
func (r *Rules) foresee(view View, tool, argument, value string) (core.Forecast, error) {
	scope, options, err := r.resolve(view)
	if err != nil {
		return core.Forecast{}, err
	}
	workDir := cmp.Or(options.For, options.WorkDir, scope.WorkDir())
	input, _ := json.Marshal(map[string]string{argument: value}) // strings always encode
	return scope.Foresee(options, toolcall.Describe(toolcall.Call{Tool: tool, Input: input}, workDir))
}
