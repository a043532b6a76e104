package rule

import "strings"

// Compare orders the rules of one directory: by tier, then a folder's own rules before those of
// its subfolders, then naturally by name, so that 2- precedes 10-.
func Compare(a, b *Rule) int {
	if a.Tier != b.Tier {
		return int(a.Tier) - int(b.Tier)
	}
	return CompareNames(a, b)
}

// CompareNames is Compare for rules that count as being of one tier.
func CompareNames(a, b *Rule) int {
	if order := strings.Compare(a.sortKey, b.sortKey); order != 0 {
		return order
	}
	return strings.Compare(a.File, b.File)
}

// sortKey makes names compare as plain strings.
func sortKey(name Name) string {
	const file, folder, end = 1, 2, 0
	var key []byte
	for rest := strings.ToLower(string(name)); ; {
		element, after, isFolder := strings.Cut(rest, "/")
		if !isFolder {
			return string(appendNatural(append(key, file), element))
		}
		key, rest = append(appendNatural(append(key, folder), element), end), after
	}
}

// appendNatural puts each number's length before it.
func appendNatural(key []byte, text string) []byte {
	for text != "" {
		after := strings.TrimLeft(text, "0123456789")
		if len(after) == len(text) {
			key, text = append(key, text[0]), text[1:]
			continue
		}
		number := strings.TrimLeft(text[:len(text)-len(after)], "0")
		key, text = append(append(key, '0', byte(len(number))), number...), after
	}
	return key
}
