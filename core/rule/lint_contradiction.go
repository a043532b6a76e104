package rule

// A record has the first sentence for each thing that has been demanded or forbidden.
type record map[stance]*witness

type stance struct {
	thing   string
	forbids bool
}

// A witness is where a stance was taken.
type witness struct{ sentence, label string }

// add records a directive, and returns the earlier one that it contradicts, or nil.
func (r record) add(d directive, label string) *witness {
	if own := (stance{d.thing, d.forbids}); r[own] == nil {
		r[own] = &witness{d.sentence, label}
	}
	return r[stance{d.thing, !d.forbids}]
}

// records keeps apart what is said for different occasions, since one may be an exception to the other.
type records map[string]record

func (all records) of(occasion string) record {
	if all[occasion] == nil {
		all[occasion] = record{}
	}
	return all[occasion]
}

// contradictions calls found for each directive that goes against an earlier rule of the same occasion,
// or against the rule itself under the same heading: "## Go" and "## Python" may differ.
func contradictions(s Subject, earlier record, found func(sentence string, other *witness)) {
	underHeading := records{}
	for d := range directivesOf(s.Body) {
		other, own := earlier.add(d, s.Label), underHeading.of(d.heading).add(d, s.Label)
		if other == nil || other.label == s.Label {
			other = own
		}
		if other != nil {
			found(d.sentence, other)
		}
	}
}
