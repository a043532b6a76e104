package importer

import (
	"slices"
	"strings"
	"sync"

	"github.com/ccojocar/zxcvbn-go/data"
	"github.com/tidwall/gjson"

	"rulesfs/core/rule"
)

// fillerWords say only that a file is a rule.
const fillerWords = `
	a an and or of for with to in on the by from using use vs my our your how what rule rules cursorrules cursor
	prompt prompts file files instruction instructions guide guides guideline guidelines best practice practices
	standard standards convention conventions style styles pattern patterns development dev developer expert general
	generic basic basics core common base main default auto always agent manual mdc md`

// stacklessWords name topics that are the same for any technology.
const stacklessWords = `
	git github gitlab gitflow commit commits pr branch merge changelog readme semver document documents
	documentation docs markdown communication workflow`

// generalWords name other topics and ways of working, though they may be written as proper nouns, or be packages too.
const generalWords = `
	release version api rest restful http https json yaml xml toml markdown commonmark gfm es esm csv url uri cli ui
	ux gui ide os db orm sdk app web ai llm ml gpt claude copilot codex gemini windsurf cline roo kiro trae ci cd
	cicd devops devsecops appsec sre qa tdd bdd ddd atdd oop mvc mvvm crud dry kiss yagni solid agile scrum kanban
	prd adr rfc sop mvp seo pwa spa ssr e2e a11y i18n l10n rtl wcag aria owasp gdpr jwt oauth auth gherkin clean
	code test unit debug log error bug fix review refactor lint format comment doc document name type design system
	layout theme component module package library framework project repo monorepo workspace frontend backend front
	back end full stack fullstack client server service mobile desktop cloud edge data database model view
	controller route router schema query cache state store form hook middleware handler config setup build deploy
	tool script command task plan spec feature issue ticket template workflow process memory bank context mode role
	user team chat language english chinese writer engineer architect safe safety secure secret privacy async sync
	function class object interface event job queue worker page image asset resource content text email payment
	search network storage monitor metric trace new old modern legacy advanced simple global local custom personal
	self meta index overview intro note tip example sample upgrade update first driven domain layer principle policy
	checklist reference lib util helper other misc demo shared all base tech technical software program locale tone
	persona voice output input response report epic story roadmap todo progress status summary answer question think
	step guard constraint boundary limit risk threat audit incident backup recovery access control permit credential
	token key crypto variable constant method loop import export dependency env benchmark mock fixture coverage
	contract protocol message notify upload download table column seed transaction concurrency thread microservice
	serverless container platform product business customer analysis research refine quick strict
	testing security performance enum regex generic docstring dataclass pathlib goroutine coroutine eloquent blade
	activerecord`

// everydayWords are technologies' names, and common in English too.
const everydayWords = `
	go next express make echo shell sh c r node apex harmony amazon py js ts`

// rarerWords are the same, but less often.
const rarerWords = `
	swift spring rust dart react fiber rocket remix expo unity pyramid tornado phoenix helm poetry composer cargo
	bun yarn torch unreal`

// ambientWords are technologies that an agent uses wherever it works, so only globs show a rule to be for some files.
const ambientWords = "shell powershell sql c r mcp"

// vendorWords start the names of many products.
const vendorWords = "aws azure gcp"

// choiceWords mark a rule on whether to use a technology, which matters most where that is not used yet.
// A commit convention may also be called after one.
const choiceWords = "no never avoid prefer dont ban forbid instead commit commits 禁止 禁用 不要 优先 提交"

// abstractEndings are those of English nouns and adjectives that few products have.
const abstractEndings = "ing tion sion ment ity ance ancy ence ency ure ive able ical ics ogy ized"

func isChoice(label []string) bool {
	return len(label) > 0 && label[0] == "use" ||
		slices.ContainsFunc(label, func(word string) bool { return rule.HasWord(choiceWords, word) })
}

// english has a password checker's lists, which cost nothing until they are unpacked. Each word stands in only one,
// so click is among the surnames. True is for those that can only be English.
var english = sync.OnceValue(func() map[string]bool {
	words := map[string]bool{}
	for _, name := range []string{"Passwords", "Surnames", "English"} {
		for _, word := range gjson.GetBytes(data.MustAsset("data/"+name+".json"), "List").Array() {
			words[word.Str] = name == "English"
		}
	}
	return words
})

// isEnglish also takes the plural of a word, and two that are joined, such as hotfix.
func isEnglish(word string) bool {
	const shortest = 3
	for _, form := range []string{word, strings.TrimSuffix(word, "s"), strings.TrimPrefix(word, "re")} {
		if _, known := english()[form]; known {
			return true
		}
		for i := shortest; i <= len(form)-shortest; i++ {
			if english()[form[:i]] && english()[form[i:]] {
				return true
			}
		}
	}
	return false
}

func isFiller(word string) bool {
	return rule.HasWord(fillerWords, word) || strings.Trim(word, "v0123456789") == ""
}

func singulars(word string) []string {
	forms := []string{word, strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "es")}
	if stem, isPlural := strings.CutSuffix(word, "ies"); isPlural {
		forms = append(forms, stem+"y")
	}
	return forms
}

func isListed(word string) bool {
	return slices.ContainsFunc(singulars(word), func(form string) bool {
		return rule.HasWord(generalWords, form) || rule.HasWord(stacklessWords, form)
	})
}

func isGeneral(word string) bool {
	for ending := range strings.FieldsSeq(abstractEndings) {
		hasIt := func(form string) bool { return len(form) > len(ending)+2 && strings.HasSuffix(form, ending) }
		if slices.ContainsFunc(singulars(word), hasIt) {
			return true
		}
	}
	return len(word) < 2 || isFiller(word) || isListed(word)
}
