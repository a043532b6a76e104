package public

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	flagLine  = regexp.MustCompile(`(?m)^  (?:(-\w), |    )(--[\w-]+)( \S)?`)
	aliasLine = regexp.MustCompile(`\nAliases:\n  [\w-]+, (.*)`)
	listed    = regexp.MustCompile(`(?m)^([\w-]+)\t`)
)

func commandFacts(t *testing.T, binary string) []string {
	return newHome(t, binary).describeCommand()
}

// describeCommand covers a command, its flags and its subcommands.
func (h home) describeCommand(path ...string) []string {
	name := strings.Join(slices.Concat([]string{"rulesfs"}, path), " ")
	_, usage, _ := strings.Cut(h.run("", slices.Concat(path, []string{"--help"})...), "Usage:")
	if !strings.HasPrefix(usage, "\n  "+name+" ") && !strings.HasPrefix(usage, "\n  "+name+"\n") {
		return nil // an argument, for which its command's help is shown
	}
	facts := []string{"command " + name}
	if aliases := aliasLine.FindStringSubmatch(usage); aliases != nil {
		for alias := range strings.SplitSeq(aliases[1], ", ") {
			facts = append(facts, "command "+name+" is also "+alias)
		}
	}
	for _, match := range flagLine.FindAllStringSubmatch(usage, -1) {
		shorthand, flag, value := match[1], "flag "+name+" "+match[2], match[3]
		if shorthand != "" {
			facts = append(facts, flag+" is also "+shorthand)
		}
		if value != "" {
			flag += " VALUE"
		}
		facts = append(facts, flag)
	}
	for _, match := range listed.FindAllStringSubmatch(h.run("", slices.Concat([]string{"__complete"}, path, []string{""})...), -1) {
		facts = append(facts, h.describeCommand(slices.Concat(path, match[1:])...)...)
	}
	return facts
}

func settingFacts(t *testing.T, binary string) (facts []string) {
	for line := range strings.Lines(newHome(t, binary).run("", "__complete", "set", "")) {
		if !strings.HasPrefix(line, ":") {
			facts = append(facts, "setting "+strings.Fields(line)[0])
		}
	}
	return facts
}
