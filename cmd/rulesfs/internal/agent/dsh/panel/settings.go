package panel

import "fmt"

func (c call) pause() (any, error) { return object{}, c.rules.SetPaused(c.Paused) }

func (c call) set() (any, error) {
	if c.Name != "budget" && c.Name != "overflow" {
		return nil, fmt.Errorf("the page cannot change the setting %.40q; use `rulesfs set`", c.Name)
	}
	_, err := c.rules.Set(c.Name, c.Value)
	return object{}, err
}
