package core

import (
	"cmp"
	"encoding/json"

	"rulesfs/core/guard"
)

// ForeseeWrite returns the rules that an agent's write to a file would bring. It changes nothing.
func (rs *Rules) ForeseeWrite(view Query, path string) (Forecast, error) {
	return rs.foresee(view, "write", "file_path", path)
}

// ForeseeCommand is ForeseeWrite for a shell command.
func (rs *Rules) ForeseeCommand(view Query, command string) (Forecast, error) {
	return rs.foresee(view, "bash", "command", command)
}

// foresee reads the call as the engine would a real one.
func (rs *Rules) foresee(view Query, tool, argument, value string) (Forecast, error) {
	scope, options, err := rs.resolve(view)
	if err != nil {
		return Forecast{}, err
	}
	workDir := cmp.Or(options.For, options.WorkDir, scope.WorkDir())
	input, _ := json.Marshal(map[string]string{argument: value}) // strings always encode
	return scope.Foresee(options, guard.Describe(guard.Call{Tool: tool, Input: input}, workDir))
}
