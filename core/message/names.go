package message

// What can be wrong with the name of a rule or a folder.
var (
	NotARuleName = Kind{"%q is not a rule's name, which ends in .md, .mdc or .markdown and has no dot at its start",
		"%q 不能作为规则名：规则名以 .md、.mdc 或 .markdown 结尾，且不以点开头"}
	BadRuleName   = Kind{"%q is not a rule's name: %v", "%q 不能作为规则名：%v"}
	PaperworkName = Kind{"%q is not a rule's name: a README or licence in a folder is no rule",
		"%q 不能作为规则名：文件夹里的 README 和许可证不算规则"}
	TooDeep          = Kind{"rules lie at most %d folders deep", "规则最多只能放在 %d 层文件夹里"}
	PathLeadsOutside = Kind{
		"give a path inside the rules directory, with no empty part and no part that starts with a dot",
		"请给出规则目录内的路径，其中每一段都不能为空，也不能以点开头"}
	FolderNamedAsRule = Kind{"a folder's name cannot end in .md, .mdc, .markdown or %s",
		"文件夹名不能以 .md、.mdc、.markdown 或 %s 结尾"}
	WrongEnding   = Kind{"its name does not end in .md; rename it", "文件名不以 .md 结尾；请重命名"}
	NameIsIgnored = Kind{"a pattern in %s says that it is no rule; choose another name, or change the pattern",
		"%s 里的模式把它排除在规则之外；请换个名称，或修改那个模式"}
	FolderHasName  = Kind{"a folder in %s has this name; rename it", "%s 里有同名的文件夹；请重命名"}
	FileIsNoFolder = Kind{"%s is a file, so it cannot hold rules", "%s 是文件，不能存放规则"}
	NoSuchTier     = Kind{"%q is not a tier", "%q 不是优先级"}
	NoSuchFolder   = Kind{"there is no folder %q", "没有 %q 这个文件夹"}
	BadSessionID   = Kind{"%.60q is not a session id: give a plain name, not a path",
		"%.60q 不是会话 ID：请给出名称，不要给路径"}
	NotAbsolute = Kind{"%.60q is not an absolute path", "%.60q 不是绝对路径"}
)

// Why a name stands for no one rule.
var (
	NoRuleIn        = Kind{"there is no rule %s in %s", "%[2]s 里没有规则 %[1]s"}
	SimilarRules    = Kind{"%v; there is %v", "%v；相近的有 %v"}
	NoRuleInTier    = Kind{"there is no such rule in %s/", "%s/ 里没有这条规则"}
	NotInWorkspace  = Kind{"it is not among this workspace's rules", "它不是这个工作区的规则"}
	NameIsFolder    = Kind{"%s is a folder; name one of its rules: %s", "%s 是文件夹；请指定其中的一条规则：%s"}
	Ambiguous       = Kind{"%s could be any of these; give one:\n  %s", "%s 可能指下面任何一条；请指定一条：\n  %s"}
	NameInOldFolder = Kind{
		"%s/ was there before rulesfs read folders, and is left out until you move it to a tier, to disabled or to enabled",
		"%s/ 在 rulesfs 支持文件夹之前就已存在，把它移到某个优先级、disabled 或 enabled 之前不会生效"}
	NoSuchVersion  = Kind{"%s has no version %s; it has %d", "%s 没有版本 %s；它共有 %d 个版本"}
	TakenForNoRule = Kind{
		"%s is there, but is taken for no rule: .rulesfs/ignore names it, or it is a folder's README or licence",
		"%s 存在，但不算规则：它被 .rulesfs/ignore 排除了，或者是文件夹里的 README 或许可证"}
	WasRemoved = Kind{"It was removed. To bring it back:  %s", "它已被删除。如需恢复：  %s"}
)
