package dsh

import (
	"archive/tar"
	"compress/gzip"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// This file holds the JavaScript that runs in DSH, and makes the files that are installed from it.

// packageName is the name under which DSH finds the page.
const packageName = "dsh-rulesfs"

//go:embed plugin/host/*.js plugin/client/*.js plugin/client/style.css
var sources embed.FS

const origin = "// Written by rulesfs, from cmd/rulesfs/internal/agent/dsh/plugin. Edits here are overwritten.\n"

// hostModule returns the module that runs in DSH's own process.
func hostModule() string { return origin + join("host") }

// client returns the script that runs in the browser. A throw from it would replace the whole of DSH's UI.
func client() string {
	style, _ := json.Marshal(source("client/style.css"))
	return origin + fmt.Sprintf(`window.__ModuleLoader__.load({ id: %q, factory(require) {
'use strict'
try {
const STYLE = %s
%s
return { apply }
} catch (cause) {
  console.error('rulesfs: the Rules page cannot load', cause)
  return { apply() {} }
}
} })
`, packageName, style, unexported(join("client")))
}

// A pluginFile is one of the package's.
type pluginFile struct{ Name, Text string }

// pagePackage returns the package that carries the page. Its manifest is last, so that it never names a file yet to be written.
func pagePackage() []pluginFile { return append(pageFiles(), manifest("0.0.0", false)) }

func pageFiles() []pluginFile {
	return []pluginFile{{"client.js", client()}, {"index.js", origin + "export function apply() {}\n"}}
}

func manifest(version string, bundle bool) pluginFile {
	exports := map[string]string{".": "./index.js", "./client": "./client.js", "./package.json": "./package.json"}
	dsh := map[string]map[string]string{"client": {"platform": "web"}}
	if bundle {
		exports["./host"], dsh["bundle"] = "./host.js", map[string]string{"patch": "./cordis.patch.yml"}
	}
	text, _ := json.MarshalIndent(map[string]any{
		"name": packageName, "version": version, "type": "module", "exports": exports, "dsh": dsh,
		"description": "Standing rules for DSH, with a page in Settings. It needs the rulesfs program.",
	}, "", "  ")
	return pluginFile{"package.json", string(text) + "\n"}
}

// Pack writes the tarball for `dsh plugin add`. Its row's id is not that of `connect`: two alike would stop DSH from booting.
func Pack(w io.Writer, version string) error {
	row := fmt.Sprintf("- insert: [{id: rulesfs-bundle, name: %s/host}]\n", packageName)
	zipped := gzip.NewWriter(w)
	archive := tar.NewWriter(zipped)
	for _, file := range append(pageFiles(), pluginFile{"host.js", hostModule()}, pluginFile{"cordis.patch.yml", row}, manifest(version, true)) {
		if err := archive.WriteHeader(&tar.Header{Name: "package/" + file.Name, Mode: 0o644, Size: int64(len(file.Text))}); err != nil {
			return err
		}
		if _, err := io.WriteString(archive, file.Text); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), zipped.Close())
}
