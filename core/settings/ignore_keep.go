package settings

// Keeps reports whether a line that starts with ! has the last word on a path.
func (i *Ignore) Keeps(path string, isFolder bool) bool {
	if isFolder {
		path += "/"
	}
	return i != nil && i.matcher.MatchDetail(path).Negate
}
