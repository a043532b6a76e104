// Package message words what rulesfs tells people, in English and in Chinese.
//
// The code that finds something out gives only its Kind and values. Whoever shows it picks the Language.
// Most files list kinds, each with both wordings. What the model is told is not here.
package message

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Language is English unless it is Chinese.
type Language string

// The languages.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// LanguageOf reads a tag such as zh-CN.
func LanguageOf(tag string) Language {
	if strings.HasPrefix(strings.ToLower(tag), string(Chinese)) {
		return Chinese
	}
	return English
}

// A Kind is one thing that can be said, as two formats for package fmt. One that takes no values is an error by itself.
type Kind struct{ english, chinese string }

// With gives a Kind its values, which may be kinds, messages or errors in turn.
func (k Kind) With(values ...any) *Message { return &Message{k, values} }

func (k Kind) Error() string { return k.In(English) }

// In words the Kind.
func (k Kind) In(l Language) string { return k.With().In(l) }

// A Message is a Kind with its values. As an error it is in English, and matches its Kind and what it takes by %w.
// In JSON it is its English text. The nil Message says nothing.
type Message struct {
	kind   Kind
	values []any
}

// Of returns a Message that says what an error does, or nil for nil.
func Of(err error) *Message {
	if err == nil {
		return nil
	}
	return Kind{"%w", "%w"}.With(err)
}

// Worded returns a Message whose wordings are made already. Without the Chinese one, it is in English for all.
func Worded(english, chinese string) *Message {
	return Kind{"%[1]s", "%[2]s"}.With(english, cmp.Or(chinese, english))
}

// Map passes each wording through a function, such as one that escapes or colours it.
func (m *Message) Map(change func(string) string) *Message {
	return Worded(change(m.In(English)), change(m.In(Chinese)))
}

// In words the Message.
func (m *Message) In(l Language) string {
	switch {
	case m == nil:
		return ""
	case l != Chinese:
		return fmt.Errorf(m.kind.english, m.values...).Error()
	}
	values := slices.Clone(m.values)
	for i, value := range values {
		if err, ok := value.(error); ok {
			values[i] = errors.New(l.Word(err))
		}
	}
	return fmt.Errorf(m.kind.chinese, values...).Error()
}

func (m *Message) Error() string { return m.In(English) }

func (m *Message) Unwrap() []error {
	if m == nil {
		return nil
	}
	return []error{m.kind, fmt.Errorf(m.kind.english, m.values...)}
}

// MarshalText gives the English wording.
func (m *Message) MarshalText() ([]byte, error) { return []byte(m.Error()), nil }

// UnmarshalText takes a wording as it stands.
func (m *Message) UnmarshalText(text []byte) error {
	*m = *Worded(string(text), "")
	return nil
}
