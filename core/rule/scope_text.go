package rule

// UnmarshalText reads the word.
func (s *Scope) UnmarshalText(word []byte) error {
	for kind := range Session + 1 {
		if kind.String() == string(word) {
			*s = kind
		}
	}
	return nil
}
