package message

import "fmt"

// What puts other messages together.
var (
	About     = Kind{"%s: %w", "%s：%w"}
	Aside     = Kind{"%v (%v)", "%v（%v）"}
	Bracketed = Kind{"(%v) ", "（%v）"}
	Indented  = Kind{"  %v", "  %v"}
	Clauses   = Kind{"%v; %v", "%v；%v"}
	Items     = Kind{"%v, %v", "%v、%v"}
	Sentences = Kind{"%v %v", "%v%v"}
	Lines     = Kind{"%v\n  %v", "%v\n  %v"}

	AndMore      = Kind{"and %d more", "另有 %d 条"}
	namesAndMore = Kind{"%v and %d more", "%v，另有 %d 条"}
	oneRule      = Kind{"1 rule", "1 条规则"}
	manyRules    = Kind{"%d rules", "%d 条规则"}
)

// Join puts parts together, two at a time, with a Kind such as Clauses. It passes over those that are nil.
func Join[T any](pair Kind, parts ...T) (joined *Message) {
	for _, part := range parts {
		switch {
		case any(part) == nil, any(part) == any((*Message)(nil)):
		case joined == nil:
			joined = Kind{"%v", "%v"}.With(part)
		default:
			joined = pair.With(joined, part)
		}
	}
	return joined
}

// Names joins the first few names, and counts the rest.
func Names[T any](names []T) *Message {
	const maxNamed = 5
	if len(names) > maxNamed {
		return namesAndMore.With(Join(Items, names[:maxNamed]...), len(names)-maxNamed)
	}
	return Join(Items, names...)
}

// NameList is Names in English.
func NameList[T any](names []T) string { return Names(names).Error() }

// Count returns "1 rule" or "2 rules", in English.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Rules counts rules.
func Rules(count int) *Message {
	if count == 1 {
		return oneRule.With()
	}
	return manyRules.With(count)
}

var terms = map[string]string{
	"included": "已包含", "truncated": "已截断", "summarized": "仅摘要", "omitted": "未放入", "dormant": "待触发",
	"disabled": "已停用", "empty": "空", "unreadable": "无法读取", "paused": "已暂停",
	"global": "全局", "project": "项目", "workspace": "工作区", "session": "会话",
}

// Term words a rule's state or scope, given as status.json has it.
func Term(word any) *Message { return Worded(fmt.Sprint(word), terms[fmt.Sprint(word)]) }
