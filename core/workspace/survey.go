package workspace

import (
	"cmp"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// A language has a real share from one in minShare source files, and is a main one from one in mainShare.
// Markup and scripts have one from minMarkup files.
const minShare, mainShare, minMarkup = 10, 4, 3

// A survey gathers what a workspace uses from the files of one walk. It can be asked at any time, since a walk may hang.
type survey struct {
	cache manifestCache // the walk's alone

	mu           sync.Mutex
	usage        Usage // without the languages and dependencies, whose strength depends on all the files
	sources      map[*rule.Technology]int
	dependencies map[dependency]Sign
	broken       []*message.Message
}

func newSurvey(state disk.State, root string) *survey {
	s := &survey{cache: manifestCache{state: state, root: root}, usage: newUsage()}
	s.sources, s.dependencies = map[*rule.Technology]int{}, map[dependency]Sign{}
	s.addOwnName(filepath.Base(root))
	return s
}

func (s *survey) addOwnName(name string) {
	name = path.Base(hostAndVersion().ReplaceAllString(name, ""))
	s.usage.add(rule.Key(rule.Words(name)...), Sign{Strength: OwnName, Name: name})
}

// Folders whose files are not the workspace's own work. Below src, a Java package may well be called example.
const (
	foreignFolders = "node_modules vendor vendored third_party third-party thirdparty site-packages .venv venv pods " +
		"bower_components dist static public wwwroot testdata fixtures fixture __fixtures__ test-fixtures"
	sampleFolders = "example examples sample samples demo demos template templates playground playgrounds"
)

// whose says whether a folder's source files count, and whether its other files do.
func whose(folder string) (sources, others bool) {
	sources, others = true, true
	for name, inSource := "", false; folder != ""; inSource = inSource || name == "src" {
		name, folder, _ = strings.Cut(folder, "/")
		switch name = strings.TrimLeft(strings.ToLower(name), "_"); {
		case isForeign()[name]:
			return false, false
		case isSample()[name]:
			sources, others = sources && (inSource || name == "templates"), false
		}
	}
	return sources, others
}

var isForeign, isSample = setOf(foreignFolders), setOf(sampleFolders)

func setOf(words string) func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for word := range strings.FieldsSeq(words) {
			set[strings.TrimLeft(word, "_")] = true
		}
		return set
	})
}

// addFiles takes those of one folder. It asks whether one is ignored only if that could matter, since asking is slow.
func (s *survey) addFiles(folder string, names []string, ignores func(path string) bool) {
	sources, others := whose(folder)
	var counted *rule.Technology // the language of the last file that was not ignored
	s.mu.Lock()
	defer s.mu.Unlock()
	if others && folder != "" {
		s.usage.addFolder(folder)
	}
	for _, name := range names {
		shownByFile(name, func(t *rule.Technology) {
			switch {
			case isSource(t) && sources && (t == counted || !ignores(folder+name)):
				s.sources[t], counted = s.sources[t]+1, t
			case !isSource(t) && others && !ignores(folder+name):
				s.usage.add(t.Key, Sign{Tool, folder + name, ""})
			}
		})
		if f := formatOf(folder, name); f != nil && others && !ignores(folder+name) {
			s.mu.Unlock()
			m := s.cache.read(folder+name, f)
			s.mu.Lock()
			s.addManifest(folder+name, f, m)
		}
	}
}

// isSource reports whether a technology's files are counted. Vue's are, as those of a language would be.
func isSource(t *rule.Technology) bool { return t.Kind >= rule.Language || t.IsWrittenIn(t.Key) }

func (s *survey) addManifest(file string, f *format, m manifest) {
	for _, fault := range m[faultList] {
		s.broken = append(s.broken, message.OwnInDoubt.With(disk.Display(file), faults[fault]))
	}
	if !strings.Contains(file, "/") {
		for _, name := range m[ownList] {
			s.addOwnName(name)
		}
	}
	listed(file, f, m, func(d dependency, strength Strength) {
		if sign := (Sign{strength, file, d.name}); sign.compare(s.dependencies[d]) < 0 {
			s.dependencies[d] = sign
		}
	})
	s.dependencies[dependency{"", f.ecosystem}] = Sign{Tool, file, ""}
}

// result returns what is known so far, and the manifests that cannot be read.
func (s *survey) result() (Usage, []*message.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	u := Usage{maps.Clone(s.usage.signs), map[string]int{}}
	written := s.addLanguages(u)
	// What serves none of the languages is a site for the documentation, or a formatter.
	serves := func(languages string) bool {
		return len(written) == 0 || slices.ContainsFunc(written, func(key string) bool { return hasWord(languages, key) })
	}
	for key, sign := range s.usage.signs {
		if t := rule.TechnologyOf(key); t.Kind == rule.Framework && serves(t.Languages) && sign.Strength == Tool {
			u.add(key, Sign{Framework, sign.File, sign.Name})
		}
	}
	for d, sign := range s.dependencies {
		switch language, _, _ := strings.Cut(d.languages, " "); {
		case d.name == "" && len(written) == 0: // a project that has only just begun
			u.add(language, sign)
		case d.languages != "" && !serves(d.languages):
			u.addDependency(d, sign.File, min(sign.Strength, Development))
		default:
			u.addDependency(d, sign.File, sign.Strength)
		}
	}
	u.promoteCompilers(serves)
	return u, slices.SortedFunc(slices.Values(s.broken), func(a, b *message.Message) int {
		return cmp.Compare(a.Error(), b.Error())
	})
}

// addLanguages enters those that have a real share, and returns the keys of those that are not markup.
func (s *survey) addLanguages(u Usage) (written []string) {
	all, most := 0, 0
	for t, count := range s.sources {
		if t.Kind != rule.Markup {
			all += count
		}
		if t.Kind == rule.Language || t.Kind == rule.Script {
			most = max(most, count)
		}
	}
	for t, count := range s.sources {
		sign := Sign{Strength: MinorLanguage, Name: t.Title}
		if count*minShare < all && (t.Kind < rule.Script || count < minMarkup) {
			continue
		} else if t.Kind >= rule.Language && t.Kind != rule.Markup && (count == most || count*mainShare >= all) {
			sign.Strength = MainLanguage
		}
		if u.add(t.Key, sign); t.Kind != rule.Markup {
			written = append(written, t.Key)
		}
	}
	return written
}
