package dsh

import (
	"fmt"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// unread returns what waits for trust in the workspace.
func unread(rules *core.Rules, target core.Target) (core.Review, error) {
	dir, _ := rules.Unread(target)
	if dir == "" {
		return core.Review{}, message.NothingToTrust
	}
	return rules.Review(dir)
}

// preview returns all that trust would change, and a digest that stands for that in any language.
func (c call) preview() (review core.Review, answer object, err error) {
	review, err = unread(c.rules, c.target)
	shown, all := []object{}, fmt.Appendf(nil, "%q\n", review.Root)
	for _, f := range review.Items {
		shown = append(shown, object{
			"name": f.Name, "what": f.What.In(c.language), "text": f.Text, "problem": c.language.Word(f.Err),
		})
		all = fmt.Appendf(all, "%q %q %q %t\n", f.Name, f.What, f.Text, f.Err != nil)
	}
	return review, object{"files": shown, "digest": fullDigest(string(all))}, err
}

func (c call) untrusted() (object, error) {
	review, answer, err := c.preview()
	if err != nil {
		return nil, err
	}
	before, _ := c.rules.StatusOf(c.target) // if the rules cannot be read, IfTrusted says so
	after, err := c.rules.IfTrusted(c.target, review)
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
	review, shown, err := c.preview()
	if err == nil && shown["digest"] != c.Digest {
		err = message.ChangedSinceShown
	}
	if err == nil {
		_, err = c.rules.Trust(review, false)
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
	_, _, err := c.rules.Untrust(root)
	return object{}, err
}
