package guard

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"rulesfs/core/rule"
)

// A wrong suggestion costs more than a missed one, so a ban counts only if the words next to it are known ones.
// Text is read without its emphasis, and with a private rune, \p{Co}, in place of each quotation.
const (
	firstQuote   = '\ue000'
	maxParagraph = 4 << 10 // each ban reads all of it

	quoteList = `(\p{Co}(?:(?: ?\([^()\p{Co}]*\))?(?:[ ,/、，]|or|and|nor|或者?|和|与|以?及)+\p{Co})*)`
	askFirst  = `\bask(?: the user| me)?(?: for \w+)? (?:before|first)\b`
	forbid    = `(` + askFirst + `|\b(?:never|do not|don['’]t|(?:must|should|may) (?:not|never))\b|` +
		`禁止|严禁|不要|不得|不准|不允许|不许|切勿|请勿|不可以?|绝不|别)`
	byHand    = `(?:manually|directly|hand-|ever|be|手动|手工|直接|主动|擅自|私自|自[行动]|[ :：])*`
	runVerb   = `run(?:ning)?|execut(?:e|ing)|invoke|运行|执行|跑`
	writeVerb = `(?:edit|modify|touch)(?:ing|ed)?|modified|chang(?:e|ing)|write (?:in)?to|make changes to|编辑|[修更]?改动?`
	readVerb  = `read|读取`
	verb      = `(?:` + runVerb + `|us(?:e|ing)|使?用|` + writeVerb + `|` + readVerb +
		`|create|delete|commit|print|open|删除|提交|打印)`
	verbs     = `(` + verb + `(?:(?:, |,? or |[/、或])` + verb + `)*)?`
	clauseEnd = `[.;!,:)）。；！，：—–]|- |->|→`
)

func wording(expression string) func() *regexp.Regexp {
	return rule.Lazily("(?i)" + expression)
}

var (
	listMarker  = wording(`^\s*(?:[-*+>|]\s+|\d+[.)]\s+|\d+、)+`)
	quotation   = wording("`[^`]+`")
	decoration  = wording(`[*\p{So}\x{fe0f}]|\b_+|_+\b`)
	sentenceEnd = wording(`[.!?](?: |$)|[。！？]`)
	commandFlag = wording("`(-[^`]+)` (?:flag )?(?:with|to|on) `(\\w[^`]*)`|`(\\w[^`]*)` with (?:the )?`(-[^`]+)`")

	// "Never run this", "use that, not this", or "this is forbidden".
	ban = wording(forbid + byHand + verbs + byHand +
		`(?:the|any(?:thing)?|generated|files?|code|commands?|destructive|git|in|under|inside|like|such as| )*` +
		`(?:` + quoteList + `|it\b)?|(?:\buse|使?用) ?(?:\p{Co}|\w+)[ ,，(（]*(?:not|instead of|而不是|而非) ?` + quoteList + `|` +
		quoteList + ` (?:is|are) (?:strictly )?(?:forbidden|prohibited|banned|not allowed)`)
	ownBan    = wording(`^ ?` + forbid)
	opensList = wording(`^(?:(?:you |agents? |绝对)?` + forbid + `(?: do)? ?` + verbs + `|forbidden|prohibited|don['’]ts)` +
		`(?:the following|these|commands?|files?|actions|operations|以下|下列|的|命令|文件|操作|事项|行为|做|[ :：])*$`)
	beforeBan = wording(`(?:^|` + clauseEnd + `|[(（]|\band|\bso)` +
		`(?:you|agents?|please|always|ai|你|请|也|绝对|永远|千万|统一|目录|文件| )*$`)
	afterBan = wording(`^(?:manually|directly|by hand|yourself|ever|commands?|files?|contents|flag|folder|directory|` +
		`under any circumstances?|in this (?:repo|repository|project)|` +
		`命令|操作|目录|文件夹?|[中下里内]的?(?:任何|所有)?(?:文件|代码|内容)|\([^()]*\)|（[^（）]*）| )*` +
		`(?:(?:等|或其他)[^，。；]*(?:命令|操作|文件)|or (?:any |other |similar )+(?:\w+ ?){1,3}\b)?(?:$|` + clauseEnd + `)`)
	withLeave = wording(`(?:without|unless|until)\b[^.;,]{0,30}\b(?:ask|request|permission|approv|confirm|consent|told|` +
		`instruct|authori)[^.;,]*|(?:未经|除非)[^，。；]{0,10}(?:允许|许可|同意|确认|授权|批准|要求|指[令示])[^，。；禁严不]*，?`)
	unasked  = wording(askFirst + `|主动|擅自|私自|自[行动]`)
	saysWhen = wording(`\b(?:whenever|until|except|but)\b|(?:^|[.;:,)] |only )(?:in|on|for|to|inside|from|at|against) |` +
		`, (?:\w+ )?(?:or|and) .* (?:in|on|for|to|from) |\b(?:etc|e\.g)$|若|[时前后中下][，：,:]|期间|在.*[时中下上里]`)
	saysExcept = wording(`\b(?:except|exception|unless|allowed|fine|ok|okay|acceptable|only (?:if|when)|explicit\w+)\b|` +
		`除非|除了|例外|可以|[^不]允许`)
	scoped = wording(`^\W*(?:in|on|for|inside) .*:\W*$|` +
		`\b(?:if|when|while|during|before|after|unless|without|prod(?:uction)?|ci|dockerfiles?|windows|` +
		`sub-?agents?|shell scripts?|mode|phase|step|examples?|releas\w+)\b|\.sh\b|` +
		`如果|[时前后][：:]?$|分支[上：:]|生产|阶段|模式|示例`)

	saysRun, saysWrite, saysRead = wording(runVerb), wording(writeVerb), wording(readVerb)

	// After "use", only these tell a command from code.
	commonProgram = wording(`^(?:git|gh|p?npm|npx|yarn|bunx?|pip[3x]?|poetry|conda|uv|python3?|pytest|` +
		`docker(?:-compose)?|kubectl|helm|terraform|sudo|rm|curl|wget|tsc|mvn|gradle|brew|apt(?:-get)?|pkill|killall|` +
		`[\w./-]+\.sh)(?: |$)|^(?:go|make|cargo|chmod) \w|^[\w -]+ --?[a-z]`)
	plainCommand = wording(`^(?-i:[a-z][a-z\d-]+|[\w./-]+\.sh)(?: [\w./*:@=~^+-]+)*$`)
	// Code, a script's name, a command without its program, or one that as a pattern would stop more than is meant.
	noPattern = wording(`^(?:eval|exec|drop|delete|truncate|select|update)\b|^(?:env|build|test|dev|lint|start|deploy)$|` +
		`^(?:add|checkout|clean|commit|push|rebase|reset|stash)\b|\*|\.\.\.|checkout <`)
	mayBeWrapped = wording(`^(?:python3?|pytest|tsc)\b.*(?:directly|直接)`) // it may still run behind `uv run` or `npx`
	placeholder  = wording(`<[\w -]+>|\{\w+\}`)
	surePath     = wording(`^(?:[\w.*~{},-]*/[\w.*{},/-]*|(?:\.env|\.git|\.\w+rc|\*\.)[\w.*-]*|node_modules|Makefile|` +
		`[\w*][\w.*-]*\.(?:json|lock|md|ya?ml|toml|txt|xml|sum|mod|tsx?|m?js|go|py|rs|rb|css|html|sql|pem|pbxproj))$`)
)

// marked returns a paragraph in the form in which it is read, and its quotations.
// An item of a list such as "Never run:" gets those words before it.
func (p paragraph) marked() (text string, quoted []string) {
	text = commandFlag().ReplaceAllString(p.text, "`$2$3 $1$4`")
	text = quotation().ReplaceAllStringFunc(text, func(quote string) string {
		quoted = append(quoted, strings.Trim(quote, "` "))
		return string(firstQuote + rune(len(quoted)-1))
	})
	bare := func(text string) string { return strings.TrimSpace(decoration().ReplaceAllString(text, "")) }
	if m := opensList().FindStringSubmatch(bare(apartFromLeave(p.under[len(p.under)-1]))); m != nil {
		return strings.TrimSpace(cmp.Or(m[1], "Never")+" "+m[2]) + ": " + bare(text), quoted
	}
	return bare(text), quoted
}

func apartFromLeave(text string) string { return withLeave().ReplaceAllString(text, "") }

func isScoped(text string) bool { return scoped().MatchString(apartFromLeave(text)) }

// quotedIn returns the quotations that a part of a marked text holds.
func quotedIn(text string, quoted []string) (found []string) {
	for _, r := range text {
		if i := int(r - firstQuote); i >= 0 && i < len(quoted) {
			found = append(found, quoted[i])
		}
	}
	return found
}

// mentions returns what a paragraph quotes and does not ban, which it may well recommend.
func (p paragraph) mentions() []string {
	text, quoted := p.marked()
	for _, m := range ban().FindAllStringSubmatch(text, maxParagraph) {
		text = strings.Replace(text, m[3]+m[4]+m[5], "", 1)
	}
	return quotedIn(text, quoted)
}

// bans returns a guard for each thing that a paragraph forbids outright, or without the user's leave.
func (p paragraph) bans() (all []Suggestion) {
	if !strings.Contains(p.text, "`") || len(p.text) > maxParagraph || slices.ContainsFunc(p.under, isScoped) {
		return nil
	}
	text, quoted := p.marked()
	for _, at := range ban().FindAllStringIndex(text, -1) {
		m, earlier, later := ban().FindStringSubmatch(text[at[0]:at[1]]), text[:at[0]], text[at[1]:]
		starts, ends := sentenceEnd().Split(earlier, -1), sentenceEnd().Split(later, -1)
		start, end := starts[len(starts)-1], ends[0]
		things, verbs, sentence := quotedIn(m[3]+m[4]+m[5], quoted), m[2], start+m[0]+end
		if things == nil && len(quotedIn(earlier, quoted)) == 1 && strings.HasPrefix(text, string(firstQuote)) &&
			saysWrite().MatchString(verbs) { // "`dist/` is generated. Do not edit it."
			things, sentence, start = quoted[:1], earlier+m[0]+end, strings.Replace(start, string(firstQuote), ":", 1)
		}
		if !holdsAlways(starts[:len(starts)-1], apartFromLeave(start), apartFromLeave(end), ends[1:]) {
			continue
		}
		strength, leave := "deny-", withLeave().FindString(strings.Join(p.under, "；.")+"；."+sentence)
		if leave != "" || unasked().MatchString(m[0]) {
			strength = "ask-"
		}
		if !strings.Contains(sentence, leave) {
			sentence += " (" + strings.Trim(leave, "*:：，； ") + ")"
		}
		for i, quote := range quoted {
			sentence = strings.Replace(sentence, string(firstQuote+rune(i)), "`"+quote+"`", 1)
		}
		for _, thing := range things {
			isPath := surePath().MatchString(thing)
			if isPath && saysWrite().MatchString(verbs) && !strings.Contains(thing, "migrations") { // these are added to
				all = append(all, Suggestion{strength + "write", thing, sentence})
			}
			if isPath && saysRead().MatchString(verbs) && strength == "deny-" {
				all = append(all, Suggestion{"deny-read", thing, sentence})
			}
			if pattern := patternOf(thing, verbs); pattern != "" && !mayBeWrapped().MatchString(thing+" "+m[0]+end) {
				all = append(all, Suggestion{strength + "command", pattern, sentence})
			}
		}
	}
	return all
}

// holdsAlways reports whether a ban has no condition, scope or exception, given the start and end of its sentence,
// and the sentences before and after it. What one of those says of a ban of its own does not count.
func holdsAlways(earlier []string, start, end string, later []string) bool {
	rest := func(sentences []string) string {
		return strings.Join(slices.DeleteFunc(sentences, ownBan().MatchString), ". ") + ". "
	}
	narrows := func(text string) bool { return isScoped(text) || saysWhen().MatchString(text) }
	clause, _, _ := strings.Cut(strings.ReplaceAll(end, "；", ";"), ";")
	return beforeBan().MatchString(start) && afterBan().MatchString(end) &&
		!narrows(rest(earlier)+start) && !narrows(clause) && !saysExcept().MatchString(end+". "+rest(later))
}

// patternOf returns the pattern for a quotation, or "" unless it is surely a command that the verbs forbid running.
func patternOf(quote, verbs string) string {
	quote = strings.TrimSuffix(quote, " ...")
	pattern := placeholder().ReplaceAllString(quote, "*")
	isUsed := slices.Contains([]string{"", "use", "using", "用", "使用"}, strings.ToLower(verbs))
	if noPattern().MatchString(quote) || !plainCommand().MatchString(pattern) ||
		!saysRun().MatchString(verbs) && (!isUsed || !commonProgram().MatchString(pattern)) {
		return ""
	}
	return pattern
}
