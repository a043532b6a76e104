//go:build !linux

package workspace

func isCachedFolder(string) bool { return false }
