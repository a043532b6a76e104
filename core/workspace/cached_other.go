//go:build !linux

package workspace

import "errors"

func cachedFolder(string) error { return errors.ErrUnsupported }
