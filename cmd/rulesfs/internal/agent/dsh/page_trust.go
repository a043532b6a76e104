package dsh

import (
	"fmt"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/workspace"
)

// preview returns all that trusting a project would let in, and a digest that stands for that in any language.
func (c call) preview() (project workspace.Project, answer object, err error) {
	if project, err = c.rules.Untrusted(c.target); err != nil {
		return project, nil, err
	}
	files, err := c.rules.ProjectFiles(project)
	shown, all := []object{}, fmt.Appendf(nil, "%q\n", project.Root)
	for _, f := range files {
		shown = append(shown, object{"name": f.Name, "text": f.Text, "problem": c.language.Word(f.Err)})
		all = fmt.Appendf(all, "%q %q %t\n", f.Name, f.Text, f.Err != nil)
	}
	return project, object{"files": shown, "digest": fullDigest(string(all))}, err
}

func (c call) untrusted() (object, error) {
	project, answer, err := c.preview()
	if err != nil {
		return nil, err
	}
	before, _ := c.rules.StatusOf(c.target) // if the rules cannot be read, IfTrusted says so
	after, err := c.rules.IfTrusted(c.target, project)
	answer["budget"], answer["before"], answer["after"] = after.Budget, sizeOf(before), sizeOf(after)
	if names := crowdedOut(before, after, ref{}); names != nil {
		answer["crowding"] = message.WouldBeUnfit.With(names).In(c.language)
	}
	return answer, err
}

// sizeOf is what a prompt takes or, while it is paused and empty, what its rules would.
func sizeOf(status core.Status) (bytes int) {
	for _, r := range status.Rules {
		bytes += r.Used
	}
	return max(bytes, status.Used)
}

func (c call) trust() (object, error) {
	project, shown, err := c.preview()
	if err == nil && shown["digest"] != c.Digest {
		err = message.ChangedSinceShown
	}
	if err == nil {
		_, err = c.rules.Trust(project.Root)
	}
	return object{}, err
}

// trustedRoot returns the workspace's nearest trusted project, or "".
func (c call) trustedRoot() (root string) {
	for _, p := range c.rules.Global().ProjectsFor(core.View{For: c.Dir}) {
		if p.Trusted {
			root = p.Root
		}
	}
	return root
}

func (c call) untrust() (object, error) {
	root := c.trustedRoot()
	if root == "" || disk.Display(root) != c.Name {
		return nil, message.NotTrustedHere
	}
	_, err := c.rules.Untrust(root)
	return object{}, err
}
