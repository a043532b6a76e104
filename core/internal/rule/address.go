package rule

// A Shelf is where a rule shows: in a tier, or among the disabled.
type Shelf uint8

// DisabledShelf follows the shelves of the four tiers.
const DisabledShelf = Shelf(Lowest + 1)

func (s Shelf) String() string {
	if s == DisabledShelf {
		return "disabled"
	}
	return Tier(s).String()
}

// An Address is a name on a shelf. The shelves of one scope share their names.
type Address struct {
	Shelf Shelf
	Name  Name
}

// File returns the file that holds a rule at this address.
func (a Address) File() string {
	if a.Shelf == DisabledShelf {
		return string(a.Name) + DisabledSuffix
	}
	return string(a.Name)
}

// Address returns where the rule shows.
func (r *Rule) Address() Address {
	if r.Disabled {
		return Address{DisabledShelf, r.Name}
	}
	return Address{Shelf(r.Tier), r.Name}
}

// OnShelf returns a rule file's bytes as they have to be on a shelf.
func OnShelf(raw string, shelf Shelf) (string, error) {
	if shelf == DisabledShelf {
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
