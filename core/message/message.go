// Package message words what rulesfs tells people, in English and in Chinese.
//
// The code that finds something out gives only its Kind and values. Whoever shows it picks the Language.
// The other files list the kinds, each with both wordings. What the model is told is not here.
package message

import (
	"errors"
	"fmt"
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

func (k Kind) Error() string { return k.With().Error() }

// In words the Kind.
func (k Kind) In(l Language) string { return k.With().In(l) }

// A Message is a Kind with its values. As an error it is in English, and matches its Kind and what it takes by %w.
type Message struct {
	kind   Kind
	values []any
}

func (m *Message) Error() string { return m.In(English) }

func (m *Message) Unwrap() []error { return []error{m.kind, fmt.Errorf(m.kind.english, m.values...)} }

// In words the Message.
func (m *Message) In(l Language) string {
	if l != Chinese {
		return fmt.Errorf(m.kind.english, m.values...).Error()
	}
	values := make([]any, len(m.values))
	for i, value := range m.values {
		if values[i] = value; isError(value) {
			values[i] = errors.New(l.Word(value.(error)))
		}
	}
	return fmt.Errorf(m.kind.chinese, values...).Error()
}

func isError(value any) bool {
	_, is := value.(error)
	return is
}

// Word words any error. One that is not of rulesfs's making keeps its own text.
func (l Language) Word(err error) string {
	if worded, ok := err.(interface{ In(Language) string }); ok {
		return worded.In(l)
	}
	return err.Error()
}
