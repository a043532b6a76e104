package rule

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// A pattern is one entry of a trigger.
type pattern struct {
	text    string
	literal string                // every call that it occurs in has this
	regexp  func() *regexp.Regexp // nil if the literal is all there is to it
	size    int                   // of the regexp's program
}

func (p pattern) String() string { return p.text }

// regexpPattern compiles nothing yet: the pattern may prove too large, and most calls lack its literal.
func regexpPattern(text, expression string) (pattern, error) {
	tree, err := syntax.Parse(expression, syntax.Perl)
	if err != nil {
		return pattern{}, err
	}
	compile := func() *regexp.Regexp { return regexp.MustCompile(expression) } // only parsing can fail
	return pattern{text, requiredLiteral(tree), sync.OnceValue(compile), programSize(tree)}, nil
}

// programSize counts about as many instructions as an expression compiles to, without expanding its repeats.
func programSize(tree *syntax.Regexp) int {
	inner := 0
	for _, sub := range tree.Sub {
		inner += programSize(sub)
	}
	switch tree.Op {
	case syntax.OpLiteral:
		return len(tree.Rune)
	case syntax.OpConcat:
		return inner
	case syntax.OpAlternate:
		return inner + len(tree.Sub)
	case syntax.OpCapture, syntax.OpStar:
		return inner + 2
	case syntax.OpRepeat:
		return inner*tree.Min + (inner+1)*max(tree.Max-tree.Min, 1)
	}
	return inner + 1
}

// requiredLiteral returns a text that every match contains; "" always is one.
func requiredLiteral(tree *syntax.Regexp) (longest string) {
	switch tree.Op {
	case syntax.OpLiteral:
		if tree.Flags&syntax.FoldCase == 0 && !slices.ContainsFunc(tree.Rune, matchesBadBytes) {
			return string(tree.Rune)
		}
	case syntax.OpConcat, syntax.OpCapture, syntax.OpPlus:
		for _, sub := range tree.Sub {
			if literal := requiredLiteral(sub); len(literal) > len(longest) {
				longest = literal
			}
		}
	}
	return longest
}

func matchesBadBytes(r rune) bool { return r == utf8.RuneError || !utf8.ValidRune(r) }

// occursIn returns inDoubt if the call cannot pay for the search.
func (p pattern) occursIn(call *Call, inDoubt bool) bool {
	length := int64(len(call.text))
	switch {
	case p.literal != "" && !call.spend(length/literalBytesPerStep):
		return inDoubt
	case !strings.Contains(call.text, p.literal):
		return false
	case p.regexp == nil:
		return true
	case !call.spend(length * int64(p.size+regexpOverhead)):
		return inDoubt
	}
	return p.regexp().MatchString(call.text)
}
