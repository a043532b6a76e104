package message

// Why a file or a folder cannot be read.
var (
	TooLarge      = Kind{"too large", "太大"}
	TooManyRules  = Kind{"too many rules", "规则太多"}
	FileTooLarge  = Kind{"it is larger than 16 MiB", "文件超过了 16 MiB"}
	SpecialFile   = Kind{"it is a FIFO, a socket or a device, not a file", "是管道、套接字或设备，不是普通文件"}
	FolderNotFile = Kind{"it is a folder, not a file", "是文件夹，不是文件"}
	BrokenLinkTo  = Kind{"it is a broken link to %q (%v)", "是失效的链接，指向 %q（%v）"}
	BrokenLink    = Kind{"it is a broken link (%v)", "是失效的链接（%v）"}
	LinkLoop      = Kind{"it links back to a folder that holds it, which would be a loop",
		"它链接到自己的上级文件夹，会形成循环"}
	SameFolder = Kind{"it is the same folder as %s/, whose rules count once",
		"它和 %s/ 是同一个文件夹，其中的规则只算一次"}
	LinksIntoMount = Kind{"it links into the mount", "它链接到了挂载目录里"}
	Hung           = Kind{"its filesystem does not answer", "所在的文件系统没有响应"}
	RuleLimit      = Kind{"a directory may hold at most 50,000 rules", "一个目录最多存放 50,000 条规则"}
	FolderLimit    = Kind{"a rules directory may hold at most 10,000 folders",
		"规则目录最多包含 10,000 个文件夹"}
	FolderLeftOut = Kind{"%s/ is left out: %v", "%s/ 未生效：%v"}
	OldFolder     = Kind{"it was there before rulesfs read folders; to use its rules, run `rulesfs move %s enabled`",
		"它在 rulesfs 支持文件夹之前就已存在；要启用其中的规则，请运行 `rulesfs move %s enabled`"}
	NoOldFolder      = Kind{"no folder %s is left out in %s", "%[2]s 里没有未启用的文件夹 %[1]s"}
	RulesDirVanished = Kind{"the rules directory %s has vanished; restore it, or make it again with mkdir to start afresh",
		"规则目录 %s 不见了；请恢复它，或用 mkdir 重新创建、从头开始"}
	RulesDirUnreadable    = Kind{"the rules directory %s cannot be read: %v", "规则目录 %s 无法读取：%v"}
	ItsRulesDirUnreadable = Kind{"its rules directory cannot be read", "它的规则目录无法读取"}
	NotADirectory         = Kind{"%s is not a directory", "%s 不是目录"}
)

// Why one cannot be written.
var (
	ReadOnly          = Kind{"%s is read-only (%v)", "%s 是只读的（%v）"}
	NoRoomIn          = Kind{"%v: %s cannot take it", "%v：无法写入 %s"}
	FolderUnwritable  = Kind{"its folder cannot be written: %v", "所在的文件夹无法写入：%v"}
	NoHistory         = Kind{"cannot keep history: %w", "无法保存历史：%w"}
	NoPlaceForHistory = Kind{"there is no place for history: %w; set it or XDG_STATE_HOME",
		"没有地方保存历史：%w；请设置它或 XDG_STATE_HOME"}
	NewerFormat = Kind{"%s has format %q and this rulesfs knows format %s; install a newer rulesfs",
		"%s 的格式是 %q，而这个 rulesfs 只认得格式 %s；请安装新版 rulesfs"}
	Locked = Kind{"cannot take %s; is another rulesfs stopped in mid-change? (%w)",
		"无法锁定 %s；是不是有另一个 rulesfs 改到一半停住了？（%w）"}
	P0FileStale    = Kind{"cannot update %s, from which agents read the P0 rules: %w", "无法更新 %s（智能体从那里读取 P0 规则）：%w"}
	CopyStale      = Kind{"cannot update the copy of %s in %s: %w", "无法更新 %s 在 %s 里的副本：%w"}
	CopyStuck      = Kind{"%s would go stale, and cannot be removed: %w", "%s 将会过期，但无法删除：%w"}
	CannotWrite    = Kind{"cannot write %s: %w", "无法写入 %s：%w"}
	CopyNotUpdated = Kind{"%w", "供智能体读取的规则副本未能更新：%w"}
)

// Why the files of a workspace could not all be listed.
var (
	ListingTooSlow    = Kind{"its files could not be listed within a second", "一秒内没能列完它的文件"}
	ListingInMount    = Kind{"it is in a mount of rulesfs", "它在 rulesfs 的挂载目录里"}
	ListingUnreadable = Kind{"%.200q cannot be read: %w", "%.200q 无法读取：%w"}
	ListingTooLong    = Kind{"it has more than %d files and folders", "它的文件和文件夹超过了 %d 个"}
	UnknownFormat     = Kind{"it is in a format that rulesfs does not know", "rulesfs 不认得它的格式"}
)
