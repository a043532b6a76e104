package message

// What an undo makes of a rule, a setting or a project.
var (
	UndoneRestored   = Kind{"restored", "恢复"}
	UndoneRemoved    = Kind{"removed", "删除"}
	UndoneText       = Kind{"its earlier text is restored", "恢复为之前的内容"}
	UndoneMoved      = Kind{"moved back to %v, from %v", "移回 %v（原在 %v）"}
	UndoneMovedThere = Kind{"moved back to %v in %s", "移回 %v，仅限 %s"}
	UndoneMovedHome  = Kind{"moved back to its usual place in %s", "在 %s 中移回它本来的位置"}
	UndoneRenamed    = Kind{"renamed back to %s", "改回原名 %s"}
	UndoneEnabled    = Kind{"enabled again", "重新启用"}
	UndoneDisabled   = Kind{"disabled again", "重新停用"}
	UndoneSetting    = Kind{"set back to %.40s", "改回 %.40s"}
	UndoneUnset      = Kind{"set back to its default", "改回默认值"}
	UndonePaused     = Kind{"paused again", "重新暂停"}
	UndoneResumed    = Kind{"no longer paused", "不再暂停"}
	UndoneTrusted    = Kind{"trusted again", "重新信任"}
	UndoneApproval   = Kind{"trusted as it was before", "信任恢复为之前的状态"}
	UndoneAdoption   = Kind{"they wait again", "重新等待确认"}
	UndoneUntrusted  = Kind{"no longer trusted", "不再信任"}

	AllRules  = Kind{"all rules", "所有规则"}
	InScope   = Kind{"%s (%v)", "%s（%v）"}
	InScopeAt = Kind{"%s (%v %s)", "%s（%v %s）"}

	UndoOverlooks = Kind{"Edited later, but not through rulesfs, so undo does not take that back: %v.",
		"以下规则之后被修改过，但不是通过 rulesfs 修改的，撤销不会还原它们：%v。"}
)

// Why a change cannot be undone.
var (
	NothingToUndo     = Kind{"there is nothing to undo", "没有可以撤销的改动"}
	UndoSparesSetting = Kind{"the last change was to the setting %s, which only `rulesfs undo` takes back",
		"最近一次改动的是 %s 设置，只能用 `rulesfs undo` 撤销"}
	UndoChangedSince = Kind{"it was changed by other means since, so it stays as it is; earlier versions are in history",
		"它后来被别的方式修改过，因此保持现状；之前的版本在历史中"}
	UndoDirVanished = Kind{"the rules directory %s has vanished; restore it first", "规则目录 %s 不见了；请先恢复它"}
	UndoDirReplaced = Kind{"its directory was removed or replaced since; earlier versions are in history",
		"它所在的目录后来被删除或替换了；之前的版本在历史中"}
	UndoNameLost = Kind{"it cannot get its name %s back: files were added or removed by other means since",
		"无法改回原名 %s：后来有文件被别的方式添加或删除"}
	UndoneAlready   = Kind{"it is already as it was before that change", "它已经是那次改动之前的样子"}
	UndoOvertaken   = Kind{"another change has been made since, so nothing was taken back", "之后又有了新的改动，因此没有撤销任何内容"}
	UndoNotAFile    = Kind{"it was not a file, and cannot be made again", "它原来不是普通文件，无法重建"}
	UndoVersionGone = Kind{"that version is no longer in history", "历史中已经没有那个版本"}
)
