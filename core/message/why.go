package message

// What becomes of one rule.
var (
	RuleIs           = Kind{"%s (%v, %s) is %v %v.", "%s（%v，%s）%[5]v的状态为%[4]v。"}
	RuleIsBecause    = Kind{"%s (%v, %s) is %v %v: %v.", "%s（%v，%s）%[5]v的状态为%[4]v：%[6]v。"}
	WouldBe          = Kind{"%v, and would be %v", "%v，恢复后为%v"}
	MovedInWorkspace = Kind{"It was moved in this workspace. Elsewhere it is in %s/.",
		"它在这个工作区调整过，在别处位于 %s/。"}
	ItsWarning = Kind{"Warning: %v", "警告：%v"}
	ItsFileIs  = Kind{"Its file is %s", "它的文件是 %s"}
	GetsAll    = Kind{"The prompt has all %d bytes of it.", "提示词里有它的全部 %d 字节。"}
	GetsStart  = Kind{"The prompt has only the start of its %d bytes, and its path.",
		"它共 %d 字节，提示词里只有开头部分和它的路径。"}
	GetsOneLine = Kind{"The prompt has one line for it, with its path.", "提示词里只有它的一行摘要和路径。"}
	GetsNoRoom  = Kind{"The prompt has no room for its %d bytes: the budget is %d.",
		"提示词放不下它的 %d 字节：预算是 %d。"}
	GetsNone    = Kind{"The agent gets none of it.", "智能体收不到它的任何内容。"}
	GetsNoRules = Kind{"The agent gets no rules for now.", "智能体暂时收不到任何规则。"}
	GetsOnGlobs = Kind{"The agent gets it when a tool call names a file that matches %s, if it has the plugin or a hook.",
		"工具调用涉及匹配 %s 的文件时，装有插件或钩子的智能体会收到它。"}
	GetsOnTrigger = Kind{"The agent gets it when a tool call has %s, if it has the plugin or a hook.",
		"工具调用含有 %s 时，装有插件或钩子的智能体会收到它。"}
	GetsOnSuchFile = Kind{"The agent gets it when a tool call names such a file, if it has the plugin or a hook.",
		"工具调用涉及这样的文件时，装有插件或钩子的智能体会收到它。"}
)

// Whether a session has it.
var (
	SessionNamed    = Kind{"Session %s", "会话 %s"}
	SessionOfAgent  = Kind{"Session %s (%s, last used %s)", "会话 %s（%s，最近使用于 %s）"}
	SessionGotIt    = Kind{"%v got it%v %v, at %s.", "%v：已于 %[4]s %[3]v收到它%[2]v。"}
	SessionGotOlder = Kind{"%v got it%v %v, at %s, but it has changed since.",
		"%v：已于 %[4]s %[3]v收到它%[2]v，但它之后又被修改过。"}
	SessionUnrecorded = Kind{"%v has no full record of what it got.", "%v：没有完整的送达记录。"}
	SessionLacksIt    = Kind{"%v does not have it.", "%v：没有收到它。"}
	GotInState        = Kind{" %v", "（%v）"}
	GotInPrompt       = Kind{"in its prompt", "通过提示词"}
	GotOnCall         = Kind{"on a call of %s", "在调用 %s 时"}
	GotForFile        = Kind{"%v for %s", "%v（涉及 %s）"}
)

// What a command would do about it.
var (
	Remedy             = Kind{"%v:  %s", "%v：  %s"}
	ToResume           = Kind{"To resume", "恢复规则"}
	ToEnableHere       = Kind{"To enable it here", "在这里启用"}
	ToEnableEverywhere = Kind{"To enable it everywhere", "在所有地方启用"}
	ToEnable           = Kind{"To enable it", "启用它"}
	ToDoWithout        = Kind{"To do without it", "停用它"}
	ToWrite            = Kind{"To write it", "填写内容"}
	ToDropTrigger      = Kind{"To have it in every prompt, take `match` out of its header",
		"要让它总是放入，请去掉文件头里的 `match`"}
	ToHaveWholeHere = Kind{"To have it whole in this prompt", "把全文放入这里的提示词"}
	ToChangeWhen    = Kind{"To change when it applies", "修改它的生效条件"}
	ToDropSummary   = Kind{"To have it whole, take `render: summary` out of its header",
		"要放入全文，请去掉文件头里的 `render: summary`"}
	ToAllowLength    = Kind{"To allow its length", "放宽长度限制"}
	ToShorten        = Kind{"To shorten it", "缩短内容"}
	ToPutFirst       = Kind{"To put it before others", "让它排在其他规则之前"}
	ToMakeRoom       = Kind{"To make room for it", "调高预算来容纳它"}
	ToSummarize      = Kind{"To give each a line that says where to read it", "让每条规则各留一行，注明到哪里读全文"}
	ToShortenLargest = Kind{"To shorten the one that takes most, %d bytes", "缩短占用最多的那条（%d 字节）"}
	ChooseAmong      = Kind{"To keep fewer, see `%s`, and for each rule or folder that you can spare:  %s",
		"要少留一些，请查看 `%s`，并对每个用不着的规则或文件夹运行：  %s"}
	ToMakeRoomForAll = Kind{"To make room for all (about %d tokens)", "调高预算来容纳全部规则（约 %d token）"}
)

// What a call must have to fire a trigger.
var (
	And    = Kind{"%v and %v", "%v 和 %v"}
	Or     = Kind{"%v or %v", "%v 或 %v"}
	ButNot = Kind{"%v, but not %v", "%v 且不含 %v"}
)
