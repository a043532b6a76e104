package rule

import (
	"bufio"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/adrg/frontmatter"

	"rulesfs/core/message"
)

const maxHeader = 64 << 10

var errLongHeader = message.Is(message.TooLarge, message.HeaderTooLong)

// Given any other reader, the library would allocate a buffer for each file.
var readers = sync.Pool{New: func() any { return bufio.NewReader(nil) }}

var knownKeys = append([]string{"priority", "description", "render", "match", "unless", "reject", "alwaysapply"}, globKeys...)

// A header is the fenced block that opens a rule file. The zero header stands for none.
type header struct {
	start  int    // how many lines of the file precede the first line inside the fences
	above  string // the comments before it
	block  string // what is inside the fences
	fields []field
	strays []int // lines inside the fences, from 0, that belong to no key or read as the rule's text
}

// split parts text into its header and its body.
func split(text string) (header, string, error) {
	rest := afterComments(text)
	above := text[:len(text)-len(rest)]
	if !strings.HasPrefix(rest, "---") {
		return header{}, text, nil // spares the library a copy of the file
	}
	var block string
	fenced := frontmatter.NewFormat("---", "---", func(data []byte, _ any) error {
		block = string(data)
		return nil
	})
	// The library copies all that it is given, and no header goes past a line that is a bare fence.
	_, after, _ := strings.Cut(rest, "\n---\n")
	top := text[:len(text)-len(after)]
	reader := readers.Get().(*bufio.Reader)
	defer readers.Put(reader)
	reader.Reset(strings.NewReader(top[len(above):]))
	body, err := frontmatter.MustParse(reader, nil, fenced)
	if err != nil {
		return header{}, text, nil // no closed block: all of the file is text
	}
	h := readHeader(Clip(block, maxHeader))
	if strings.TrimSpace(block) != "" && !slices.ContainsFunc(h.fields, field.marksHeader) {
		return header{}, text, nil // prose between two horizontal rules
	}
	if h.above = strings.TrimSpace(above); h.above != "" && !slices.ContainsFunc(h.fields, field.isKnown) {
		return header{}, text, nil
	}
	h.block = Clip(block, maxHeader)
	h.strays = append(h.strays, h.swallowedText(block)...)
	h.start = strings.Count(above, "\n") + 1
	if len(block) > maxHeader {
		err = errLongHeader
	}
	return h, text[len(top)-len(body):], err
}

// afterComments skips blank lines and the HTML comments that generators and licence tools put at the top of a file.
func afterComments(text string) string {
	for {
		text = strings.TrimLeftFunc(text, unicode.IsSpace)
		if !strings.HasPrefix(text, "<!--") {
			return text
		}
		_, after, _ := strings.Cut(text, "-->")
		if after = strings.TrimLeft(after, " \t"); !strings.HasPrefix(after, "\n") {
			return text
		}
		text = after
	}
}

// DefaultHeader says no more than having none, and keeps the text after it from passing for a header.
const DefaultHeader = "---\npriority: 2\n---\n"

// HeaderOf returns a file's header with its fences, or else DefaultHeader.
func HeaderOf(raw string) string {
	text, _ := Text(raw)
	if h, body, _ := split(text); h.start > 0 {
		return text[:len(text)-len(body)]
	}
	return DefaultHeader
}

// readHeader reads a block as YAML or, since half of the headers in the wild are not YAML, line by line.
func readHeader(block string) header {
	if !isPlain(block) {
		if fields, ok := readYAML(block); ok {
			return header{fields: fields}
		}
	}
	return readLines(block)
}

// swallowedText finds what a forgotten closing fence leaves in a header that a later horizontal rule ends.
// After a blank line, "# Title" passes for a comment, and "Note: ..." or "禁止：..." for a key.
func (h header) swallowedText(block string) (found []int) {
	lines := strings.Split(block, "\n")
	blank := slices.Index(lines[:len(lines)-1], "")
	for i := blank + 1; blank >= 0 && i < len(lines)-1; i++ {
		isHeading := strings.HasPrefix(lines[i], "#") && lines[i-1] == "" && lines[i+1] == ""
		switch at := slices.IndexFunc(h.fields, func(f field) bool { return f.line == i }); {
		case at >= 0 && h.fields[at].marksHeader():
			found = nil // the header does go on
		case at >= 0 && strings.ContainsFunc(h.fields[at].text(), func(r rune) bool { return r == ' ' || r > unicode.MaxASCII }), isHeading:
			found = append(found, i)
		}
	}
	return found
}

// find returns the first field that has this key.
func (h header) find(key string) (field, bool) {
	i := slices.IndexFunc(h.fields, func(f field) bool { return f.key() == key })
	if i < 0 {
		return field{}, false
	}
	return h.fields[i], true
}

// A field is one top-level key of a header, with its value.
type field struct {
	written string // the key as it was typed
	line    int    // inside the fences, from 0
	values  []string
	list    bool
	garbled bool // neither text nor a list of texts
}

func (f field) key() string {
	if f.written == "优先级" || f.written == "優先級" {
		return "priority"
	}
	return strings.ToLower(f.written)
}

func (f field) text() string { return strings.Join(f.values, ", ") }

func (f field) steers() bool { return f.key() == "priority" || f.key() == "match" }

func (f field) namesFiles() bool { return slices.Contains(globKeys, f.key()) }

// marksHeader tells a key from a sentence that has a colon, such as "Note: ...".
func (f field) marksHeader() bool {
	lowerCase := f.written != "" && 'a' <= f.written[0] && f.written[0] <= 'z' && !strings.Contains(f.written, " ")
	return lowerCase || f.isKnown()
}

func (f field) isKnown() bool { return slices.Contains(knownKeys, f.key()) }
