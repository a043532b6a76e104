package message

// What can be wrong with a setting.
var (
	NoSuchSetting  = Kind{"there is no setting %q; there are %s", "没有 %q 这项设置；可用的有 %s"}
	BadSetting     = Kind{"%s cannot be %q: %v", "%s 不能设为 %q：%v"}
	GiveSize       = Kind{"give %.0f to %.0f bytes, such as 16384 or 16k", "请填 %.0f 到 %.0f 字节，如 16384 或 16k"}
	GiveNumber     = Kind{"give a whole number from %d to %d", "请填 %d 到 %d 的整数"}
	GiveOneOf      = Kind{"give one of %s", "请填 %s 之一"}
	GiveOneLine    = Kind{"give one line of 1 to 100 bytes", "请填一行 1 到 100 字节的文字"}
	IgnoreTooLarge = Kind{"it is larger than 64 KiB", "文件超过了 64 KiB"}
	BadIgnoreLine  = Kind{"line %d, %.60q, is no pattern (%s)", "第 %d 行的 %.60q 不是有效的模式（%s）"}
)

// What can be wrong with the choice of a project or a workspace.
var (
	TrustFirst = Kind{"%s is not in a trusted project; run `rulesfs trust` there first",
		"%s 不在已信任的项目里；请先在那里运行 `rulesfs trust`"}
	NotTrusted           = Kind{"%s is not in a trusted project", "%s 不在已信任的项目里"}
	NothingToTrust       = Kind{"no project here has rules that are not trusted", "这里没有尚未信任的项目规则"}
	LinksOutOfProject    = Kind{"it links to a place outside the project", "它链接到了项目之外"}
	DirLinksOutOfProject = Kind{"%s links to a place outside the project", "%s 链接到了项目之外"}
	GlobalIsNoProject    = Kind{"%s is where global rules live, not a project; run this inside a project",
		"%s 是存放全局规则的地方，不是项目；请在项目里运行"}
	MountIsNoProject = Kind{"%s is inside the mount, not a project", "%s 在挂载目录里，不是项目"}
	NoWorkspace      = Kind{"%s is no workspace, and has only the global rules; name a repository, or leave out --for",
		"%s 不是工作区，只有全局规则；请指定一个仓库，或去掉 --for"}
	OnlyWorkspacesOrder = Kind{"only a workspace has an order of its own, and the home directory and / are none",
		"只有工作区能单独调整优先级，主目录和 / 不算工作区"}
	BadMoveLine = Kind{"%.60q is not a move", "%.60q 不是有效的移动记录"}
)
