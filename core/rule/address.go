package rule

// An Address is a name in a tier. The tiers of one scope share their names.
type Address struct {
	Tier Tier
	Name Name
}

// File returns the file that holds a rule at this address.
func (a Address) File() string {
	if a.Tier == Disabled {
		return string(a.Name) + DisabledSuffix
	}
	return string(a.Name)
}

// Address returns where the rule shows.
func (r *Rule) Address() Address {
	if r.Disabled {
		return Address{Disabled, r.Name}
	}
	return Address{Tier(r.Tier), r.Name}
}

// InTier returns a rule file's bytes as they have to be on a shelf.
func InTier(raw string, shelf Tier) (string, error) {
	if shelf == Disabled {
		return raw, nil
	}
	return WithTier(raw, Tier(shelf))
}

// IsOnlyATier reports whether a file is just what OnShelf makes of an empty one.
func IsOnlyATier(raw string) bool {
	const opening, closing = "---\npriority: ", "\n---\n"
	digit := len(opening)
	return len(raw) == digit+1+len(closing) && raw[:digit] == opening && Tier(raw[digit]-'0') <= Lowest && raw[digit+1:] == closing
}
