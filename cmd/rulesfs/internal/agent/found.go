package agent

import "os/exec"

// A Resident is an Agent that can tell from its own directory that it has been used here.
type Resident interface{ Resides() bool }

// Found returns the agents that are on PATH, or have been used here.
func (r Registry) Found() (found Registry) {
	for _, a := range r {
		resident, canTell := a.(Resident)
		if _, err := exec.LookPath(a.Name()); err == nil || canTell && resident.Resides() {
			found = append(found, a)
		}
	}
	return found
}
