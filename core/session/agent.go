package session

import (
	"cmp"
	"os"
	"time"
)

// Use records that an agent is using the session now.
func (s Session) Use(agent string) error {
	if now := time.Now(); s.Agent() != "" && os.Chtimes(s.State.Path(s.Key, "agent"), now, now) == nil {
		return nil
	}
	return s.State.Write(s.Key+"/agent", cmp.Or(agent, "unknown"))
}

// Agent names the program that opened the session, or is "" for one that was made by hand.
func (s Session) Agent() string { return s.State.Read(s.Key + "/agent") }

// LastUsed returns the time of the last Use, or the zero time.
func (s Session) LastUsed() time.Time {
	info, err := os.Stat(s.State.Path(s.Key, "agent"))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// AwakeFile returns the file that keeps which globs matched when the session first met them.
func (s Session) AwakeFile() string { return s.State.Path(s.Key, "awake") }
