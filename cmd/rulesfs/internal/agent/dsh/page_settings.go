package dsh

import "rulesfs/core/message"

func (c call) pause() (object, error) { return object{}, c.rules.Pause(c.Paused) }

func (c call) set() (object, error) {
	if c.Name != "budget" && c.Name != "overflow" {
		return nil, message.NotPageSetting.With(c.Name)
	}
	_, err := c.rules.ChangeSetting(c.Name, c.Value)
	return object{}, err
}
