package importer

import "strings"

// fillerWords say only that a file is a rule.
const fillerWords = "a an and or of for with to in on the by from using use vs my our your how what " +
	"rule rules cursorrules cursor prompt prompts file files instruction instructions guide guides guideline " +
	"guidelines best practice practices standard standards convention conventions style styles pattern patterns " +
	"development dev developer expert general generic basic basics core common base main default auto always agent " +
	"manual mdc md"

// stacklessWords name topics that are the same for any technology.
const stacklessWords = "git github gitlab gitflow commit commits pr branch merge changelog readme semver " +
	"document documents documentation docs markdown communication workflow "

// generalWords name topics and ways of working, though they may be written as proper nouns, or be packages too.
const generalWords = stacklessWords + "release version " +
	"api rest restful http https json yaml xml toml markdown commonmark gfm es esm csv url uri cli ui ux gui ide os db orm sdk app web " +
	"ai llm ml gpt claude copilot codex gemini windsurf cline roo kiro trae " +
	"ci cd cicd devops devsecops appsec sre qa tdd bdd ddd atdd oop mvc mvvm crud dry kiss yagni solid agile scrum kanban " +
	"prd adr rfc sop mvp seo pwa spa ssr e2e a11y i18n l10n rtl wcag aria owasp gdpr jwt oauth auth gherkin " +
	"clean code test unit debug log error bug fix review refactor lint format comment doc document name type " +
	"design system layout theme component module package library framework project repo monorepo workspace " +
	"frontend backend front back end full stack fullstack client server service mobile desktop cloud edge " +
	"data database model view controller route router schema query cache state store form hook middleware handler " +
	"config setup build deploy tool script command task plan spec feature issue ticket template workflow process " +
	"memory bank context mode role user team chat language english chinese writer engineer architect " +
	"safe safety secure secret privacy async sync function class object interface event job queue worker " +
	"page image asset resource content text email payment search network storage monitor metric trace " +
	"new old modern legacy advanced simple global local custom personal self meta index overview intro note tip " +
	"example sample upgrade update first driven domain layer principle policy checklist reference lib util helper " +
	"other misc demo shared all base tech technical software program language locale tone persona voice output input " +
	"response report epic story roadmap todo progress status summary answer question think step guard " +
	"constraint boundary limit risk threat audit incident backup recovery access control role permit credential " +
	"token key crypto variable constant method loop import export dependency env benchmark mock fixture coverage " +
	"spec contract protocol message notify upload download table column seed transaction concurrency thread " +
	"microservice serverless container platform product business customer analysis research refine quick strict"

// These are technologies' names, and words of English too.
const (
	everydayWords = "go next express make echo shell sh c r node apex harmony amazon py js ts"
	rarerWords    = "swift spring rust dart react fiber rocket remix expo unity pyramid tornado phoenix helm poetry " +
		"composer cargo bun yarn torch unreal"
)

func hasWord(words, word string) bool { return strings.Contains(" "+words+" ", " "+word+" ") }

func isFiller(word string) bool {
	return hasWord(fillerWords, word) || strings.Trim(word, "v0123456789") == ""
}

// isGeneral also goes by the endings of English's abstract nouns, which few products have.
func isGeneral(word string) bool {
	for _, ending := range strings.Fields("ing tion sion ment ity ance ence ure ive able ical ogy ency ized") {
		if stem, has := strings.CutSuffix(strings.TrimSuffix(word, "s"), ending); has && len(stem) > 2 {
			return true
		}
	}
	singular := strings.TrimSuffix(strings.Replace(word+" ", "ies ", "y ", 1), " ")
	return len(word) < 2 || strings.HasSuffix(word, "ics") || isFiller(word) || hasWord(generalWords, word) ||
		hasWord(generalWords, strings.TrimSuffix(singular, "s")) || hasWord(generalWords, strings.TrimSuffix(word, "es"))
}
