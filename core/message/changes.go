package message

// Why a change is refused, or fails.
var (
	EmptyText = Kind{"the text is empty", "内容为空"}
	EmptySave = Kind{"%s: the text is empty; to be rid of a rule, remove or disable it",
		"%s：内容为空；不想要这条规则的话，请删除或停用它"}
	NotSavedYet        = Kind{"it is not saved yet", "尚未保存"}
	NameTaken          = Kind{"the name is taken", "名称已被占用"}
	TakenChooseAnother = Kind{"%s is there already; choose another name", "%s 已存在；请换个名称"}
	TakenRemoveOne     = Kind{"%s is there already; remove one of the two", "%s 已存在；请删除其中一条"}
	TakenRenameOne     = Kind{"%s is there already; rename or remove one of the two",
		"%s 已存在；请重命名或删除其中一条"}
	TakenInTier = Kind{"%s is in %s/ already; move it from there, or choose another name",
		"%s 已经在 %s/ 里；请从那里移动它，或换个名称"}
	MovesShareName        = Kind{"two of these moves use the name %s", "这些移动中有两个用到了同一个名称 %s"}
	RemovalReachesFurther = Kind{
		"%s belongs to more than this workspace (%s), so nothing was removed. To do without it here:  %s",
		"%s 不只属于这个工作区（%s），因此什么也没有删除。如需在这里停用：  %s"}
	ChangedWhileEdited = Kind{"it was changed or removed while it was being edited", "它在编辑期间被修改或删除了"}
	RefusedTextKept    = Kind{"%w, so it stays as it is now; your text is in its history, as %s",
		"%w，因此保持现状；你的内容已存入它的历史，版本为 %s"}
	RefusedTextLost = Kind{"%w, so it stays as it is now; history could not take your text (%v)",
		"%w，因此保持现状；你的内容未能存入历史（%v）"}
	RenamedWhileOpen = Kind{"it was renamed to %s while it was open", "它在打开期间被重命名为 %s"}
	GoneWhileOpen    = Kind{"it was removed, replaced or unmounted while it was open",
		"它在打开期间被删除、替换或卸载了"}
	WriterKilled      = Kind{"its writer was killed before it had finished", "写入它的程序还没写完就被终止了"}
	HistoryCannotKeep = Kind{"history cannot keep it (%v), so rulesfs leaves it alone",
		"它无法存入历史（%v），因此 rulesfs 不去改动它"}
	OldTextNotKept  = Kind{"cannot keep the old text in history: %w", "原来的内容无法存入历史：%w"}
	HeldTextNotKept = Kind{"history cannot keep the text that it holds: %w", "它现有的内容无法存入历史：%w"}
	FailedWith      = Kind{"%s: %v", "%s：%v"}
	NotTakenBack    = Kind{"the change could not be taken back, so some or all of it was made",
		"改动未能回退，已部分或全部生效"}
	BothFailures = Kind{"%w; %w", "%w；%w"}
)

// Notes of what a save did, which the files no longer show.
var (
	EditDroppedPriority = Kind{"an edit dropped its priority line, so it moved from %s/ to %s/",
		"一次编辑去掉了它的优先级行，因此它从 %s/ 移到了 %s/"}
	SaveDroppedPriority = Kind{"a save dropped its priority line, so it is no longer %s; enable it by moving it to a tier",
		"一次保存去掉了它的优先级行，因此它不再是 %s；把它移到某个优先级即可启用"}
	SaveChangedPriority = Kind{"a save changed its priority line, so it moved from %s/ to %s/",
		"一次保存修改了它的优先级行，因此它从 %s/ 移到了 %s/"}
	SaveHadOldPriority = Kind{
		"a save still said %s, from where it had been moved, so it stays in %s/; to take it back, move the file",
		"保存的内容里仍写着移动前的 %s，因此它留在 %s/；要移回去，请移动文件"}
	FolderBeatText = Kind{"its text said %s, but it was put in %s/, so its priority is now %[2]s",
		"内容里写的是 %s，但它被放进了 %s/，因此优先级现在是 %[2]s"}
	AppendedToNewer = Kind{"it was changed from outside while it was open, so what was appended follows that version",
		"它在打开期间被外部修改过，追加的内容接在那个版本之后"}
	ReplacedNewer = Kind{
		"it was changed from outside while it was open, and the save replaced that version, which is in history/",
		"它在打开期间被外部修改过，这次保存覆盖了那个版本，该版本在 history/ 里"}
	SaveNotStored    = Kind{"a save was not stored (%v)", "有一次保存没有成功（%v）"}
	UnstoredTextKept = Kind{"%v; that text is in history/", "%v；那份内容在 history/ 里"}
	UnstoredTextLost = Kind{"%v; history could not take that text either (%v)", "%v；那份内容也未能存入历史（%v）"}
	NotRemoved       = Kind{"it was renamed away, but could not be removed (%v), so it is still in force",
		"它已被改名移走，但未能删除（%v），因此仍然生效"}
	NotReplaced = Kind{"it was removed to be replaced, which failed (%v); its text is in history/",
		"它在替换前被删除，而替换失败了（%v）；它的内容在 history/ 里"}
	ForeignTextKept = Kind{"%s held text that rulesfs had not written, which is now in %s",
		"%s 里有不是 rulesfs 写的内容，现已存到 %s"}
)
