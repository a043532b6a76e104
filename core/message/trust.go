package message

// What is said of a project's approved text.
var (
	TrustBeforeChange = Kind{"it has changes that you have not read; first run `rulesfs trust` in %s",
		"它有你尚未阅读的改动；请先到 %s 运行 `rulesfs trust`"}
	ApprovedTextLost = Kind{"the copy of its approved text is damaged; run `rulesfs trust`",
		"它已批准的内容的副本已损坏；请运行 `rulesfs trust`"}
)
