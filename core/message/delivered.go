package message

import "strings"

// The routes of delivered.md, apart from the prompt and a call.
var (
	AChange   = Kind{"a change to rules that calls had brought", "随调用送达的规则有了改动"}
	AReminder = Kind{"a reminder", "提醒"}
)

var markdownEscaper = strings.NewReplacer(
	`\`, `\\`, "|", `\|`, "<", `\<`, "[", `\[`, "*", `\*`, "`", "\\`", "__", `\_\_`)

// Literal keeps users' text from breaking a markdown table, or from becoming a link or markup.
func Literal(text string) string { return markdownEscaper.Replace(Inline(text)) }
