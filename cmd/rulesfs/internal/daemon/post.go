//go:build linux || darwin

package daemon

import (
	"cmp"
	"errors"

	"rulesfs/core"
)

// A post is what one process holds in the state directory: its lock, and the log.
type post struct {
	rules *core.Rules
	lock  *lock
	log   *logFile
}

// posts keeps each lock's file from the finalizer that would close it, since a lock must last until the process ends.
var posts []*post

func newPost(rules *core.Rules, r role) *post {
	p := &post{rules, &lock{role: r}, &logFile{path: core.LogPath(rules)}}
	posts = append(posts, p)
	return p
}

// keep takes all that it can of what the process does not hold yet, or holds no longer.
// It returns errHeld if another process has the role, and else the first failure.
func (p *post) keep() error {
	dirErr := p.rules.MakeStateDir()
	lockErr := p.lock.take()
	if errors.Is(lockErr, errHeld) {
		return lockErr
	}
	return cmp.Or(dirErr, lockErr, p.log.open())
}
