package core

import (
	"rulesfs/core/message"
	"rulesfs/core/session"
)

func (rs *Rules) Sessions() (ids []string) {
	for _, s := range session.List(rs.state) {
		ids = append(ids, s.ID())
	}
	return ids
}

func (rs *Rules) RemoveSession(id string) error {
	found, err := session.Named(rs.state, id)
	if err != nil {
		return err
	}
	return about(id, found.Remove())
}
func (sc *Scope) WorkDir() string                     { return sc.session().WorkDir() }
func (sc *Scope) SetWorkDir(dir string) error         { return sc.session().SetWorkDir(dir) }
func (sc *Scope) Pin(string) error                    { return sc.session().Unpin() }
func (sc *Scope) Pinned() string                      { p, _ := sc.session().Pinned(); return p.Prompt.Opening }
func (sc *Scope) Delivered(l message.Language) string { return sc.session().Delivered(l, false) }
func (sc *Scope) DeliveredLatestFirst(l message.Language) string {
	return sc.session().Delivered(l, true)
}
func (sc *Scope) WentWithoutRules() bool          { return sc.session().WentWithoutRules() }
func Join(rules *Rules, c Caller) (*Scope, error) { return rules.Agent(c).Join() }
func (rs *Rules) ForeseeWrite(q Query, path string) (Forecast, error) {
	return rs.Foresee(q, "write", "file_path", path)
}
func (rs *Rules) ForeseeCommand(q Query, c string) (Forecast, error) {
	return rs.Foresee(q, "bash", "command", c)
}
func WriteP0File(rs *Rules) error   { return rs.WriteP0File("") }
func P0File(rs *Rules) string       { return rs.P0File() }
func RefreshP0File(rs *Rules) error { return rs.RefreshP0File() }
