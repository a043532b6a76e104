package fusefs

import "errors"

func makeNode(int, string) error { return errors.ErrUnsupported }
