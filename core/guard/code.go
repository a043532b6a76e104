package guard

import (
	"regexp"
	"strings"

	"rulesfs/core/rule"
)

// inText has what is looked for in an argument that is a program in another language, by the argument's role.
// A pattern's last group has the role that follows it.
var inText = []struct {
	within  role
	pattern func() *regexp.Regexp
	found   role
}{
	{asCode, rule.Lazily(`\b(?:system|popen|Popen|exec|execSync|run|call|check_\w+)\(\s*f?["'](.+?)["']\s*[,)]`),
		asScript},
	{asCode, rule.Lazily(`\bsystem +["'](.+?)["']`), asScript},
	{asCode, rule.Lazily(`\b(?:Popen|run|call|check_\w+|spawn|spawnSync|execFileSync)\(([^()\n]*\[[^\]]*)\]`),
		asScript | asList},
	{asCode, rule.Lazily(`\b(?:writeFileSync|appendFileSync|unlinkSync|rmSync|os\.remove|rmtree)\(\s*["']([^"']+)["']`),
		asWrite},
	{asCode, rule.Lazily(`\bopen\(\s*["']([^"']+)["']\s*,\s*(?:mode=)?["'](?:[wax]|r\+)`), asWrite},
	{asCode, rule.Lazily(`\bPath\(["']([^"']+)["']\)\.write_`), asWrite},
	{asCode, rule.Lazily(`\b(?:open|readFileSync)\(\s*["']([^"']+)["']\s*(?:\)|,\s*(?:["'](?:r|utf)|encoding))`), asRead},
	{asCode, rule.Lazily(`\bPath\(["']([^"']+)["']\)\.read_`), asRead},
	{asEdits, rule.Lazily(`(?:^|[^a-zA-Z])s/(?:\\.|[^/])*/((?:\\.|[^/])*)/`), asAdds},
	{asEdits, rule.Lazily(`s\|[^|]*\|([^|]*)\|`), asAdds},
	{asEdits, rule.Lazily(`s#[^#]*#([^#]*)#`), asAdds},
	{asEdits, rule.Lazily(`(?s)^(?:\d+|\$|/[^/]*/)\s*[aic]\\?\s*(.*)`), asAdds},
}

// namedPath finds a path that is given a name first, as many are.
var namedPath = rule.Lazily(`\b(\w+)\s*=\s*(?:(?:pathlib\.)?Path\()?(["'][^"'\s]+["'])`)

// foundIn returns the commands, files and added texts that plainly stand in such an argument.
func foundIn(o operand) (all []operand) {
	text := o.text
	for _, set := range namedPath().FindAllStringSubmatch(text, maxNesting) {
		name, path := set[1], set[2]
		text = strings.NewReplacer("("+name+",", "("+path+",", "("+name+")", "("+path+")",
			name+".write_", "Path("+path+").write_", name+".read_", "Path("+path+").read_").Replace(text)
	}
	for _, in := range inText {
		if o.role.has(in.within) {
			for _, match := range in.pattern().FindAllStringSubmatch(text, maxRounds) {
				all = append(all, operand{text: strings.ReplaceAll(match[1], `\`, ""), role: in.found})
			}
		}
	}
	return all
}
