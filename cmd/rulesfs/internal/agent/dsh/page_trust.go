package dsh

import (
	"crypto/sha256"
	"fmt"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/workspace"
)

// A preview is all that trusting a project would let in.
type preview struct {
	workspace.Project
	files []previewFile
}

// digest stands for the preview, in any language.
func (p preview) digest() string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q\n", p.Root)
	for _, file := range p.files {
		fmt.Fprintf(hash, "%q %q %t\n", file.Name, file.Text, file.Problem != "")
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

type previewFile struct {
	Name    string `json:"name"`
	Text    string `json:"text"`
	Problem string `json:"problem,omitempty"`
}

func (c call) preview() (preview, error) {
	project, err := c.rules.Untrusted(c.target)
	if err != nil {
		return preview{}, err
	}
	files, err := c.rules.ProjectFiles(project)
	p := preview{project, []previewFile{}}
	for _, f := range files {
		p.files = append(p.files, previewFile{f.Name, f.Text, c.language.Word(f.Err)})
	}
	return p, err
}

func (c call) untrusted() (object, error) {
	p, err := c.preview()
	if err != nil {
		return nil, err
	}
	before, err := c.rules.StatusOf(c.target)
	if err != nil {
		return nil, err
	}
	after, err := c.rules.IfTrusted(c.target, p.Project)
	answer := object{"digest": p.digest(), "files": p.files, "budget": after.Budget, "before": sizeOf(before), "after": sizeOf(after)}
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
	p, err := c.preview()
	if err == nil && p.digest() != c.Digest {
		err = message.ChangedSinceShown
	}
	if err == nil {
		_, err = c.rules.Trust(p.Root)
	}
	return object{}, err
}

// trusted returns the workspace's nearest trusted project.
func (c call) trusted() (nearest workspace.Project, found bool) {
	for _, p := range c.rules.Global().ProjectsFor(core.View{For: c.Dir}) {
		if p.Trusted {
			nearest, found = p, true
		}
	}
	return nearest, found
}

func (c call) untrust() (object, error) {
	p, found := c.trusted()
	if !found || disk.Display(p.Root) != c.Name {
		return nil, message.NotTrustedHere
	}
	_, err := c.rules.Untrust(p.Root)
	return object{}, err
}
