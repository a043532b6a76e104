package workspace

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"rulesfs/core/disk"
)

// manifestsFolder has a cache for each workspace. A line is one manifest: a digest of its path, one of its state and
// this build's, and then each list's name and names. Tabs part the lists.
const manifestsFolder = "manifests"

// A manifestCache spares each later process the parsing. It is not safe for concurrent use.
type manifestCache struct {
	state   disk.State
	root    string
	build   string
	lines   map[string]string // by the first digest; nil until a manifest is met
	changed bool
}

func (c *manifestCache) file() string { return manifestsFolder + "/" + disk.Digest(c.root) }

// read takes a path from the root.
func (c *manifestCache) read(path string, f *format) manifest {
	if c.lines == nil {
		self, _ := os.Executable()
		stamps, _ := disk.Stamps("", []string{self})
		c.build, c.lines = fmt.Sprint(stamps), map[string]string{}
		for line := range strings.SplitSeq(c.state.Read(c.file()), "\n") {
			key, _, _ := strings.Cut(line, "\t")
			c.lines[key] = line
		}
	}
	file := c.root + "/" + path
	if _, err := os.Readlink(file); err == nil {
		file, _ = disk.Follow(file) // which stays out of our own mounts
	}
	stamps, settled := disk.Stamps("", []string{file})
	key := disk.Digest(path)
	head := key + "\t" + disk.Digest(c.build+fmt.Sprint(stamps))
	if lists, kept := strings.CutPrefix(c.lines[key], head); kept && settled {
		m := manifest{}
		for list := range strings.SplitSeq(lists, "\t") {
			if names := strings.Fields(list); len(names) > 0 {
				m[names[0]] = names[1:]
			}
		}
		return m
	}
	m := readManifest(file, f)
	if settled && !slices.Contains(m[faultList], "read") {
		for list, names := range m {
			head += "\t" + list + " " + strings.Join(names, " ")
		}
		c.lines[key], c.changed = head, true
	}
	return m
}

func (c *manifestCache) save() {
	if c.changed && c.state != "" {
		c.state.Hint(c.file(), strings.Join(slices.Collect(maps.Values(c.lines)), "\n"))
	}
}
