package prompt

import "unicode"

// EstimateTokens guesses how many tokens a model makes of a text. Six ASCII letters or spaces
// come to about one, and every other character, Chinese or punctuation, to most of one.
func EstimateTokens(text string) int {
	letters, others := 0, 0
	for _, r := range text {
		if r == ' ' || r <= unicode.MaxASCII && unicode.IsLetter(r) {
			letters++
		} else {
			others++
		}
	}
	return (5*letters + 21*others + 15) / 30 // letters/6 + 0.7*others, rounded
}
