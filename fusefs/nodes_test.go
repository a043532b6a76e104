//go:build linux || darwin

package fusefs

import "github.com/hanwen/go-fuse/v2/fs"

// go-fuse looks for each method as it runs, and answers by itself for one whose signature is wrong.
var (
	_ interface {
		attributes
		fs.NodeLookuper
		fs.NodeReaddirer
		fs.NodeStatfser
		fs.NodeFsyncer
		fs.NodeCreater
		fs.NodeMkdirer
		fs.NodeSymlinker
		fs.NodeLinker
		fs.NodeUnlinker
		fs.NodeRmdirer
		fs.NodeRenamer
		fs.NodeMknoder
		fs.NodeOnForgetter
	} = (*dir)(nil)
	_ interface {
		attributes
		fs.NodeOpener
	} = (*file)(nil)
	_ interface {
		attributes
		fs.NodeOpener
		fs.NodeFsyncer
		fs.NodeOnForgetter
	} = (*generated)(nil)
	_ interface {
		attributes
		fs.NodeReadlinker
	} = (*symlink)(nil)
	_ interface {
		fs.FileReader
		fs.FileWriter
		fs.FileFlusher
		fs.FileFsyncer
		fs.FileReleaser
	} = (*writer)(nil)
	_ fs.FileReader   = openText{}
	_ fs.FileReleaser = openText{}
	_ fs.NodeLookuper = (*replacedDir)(nil)
)

type attributes interface {
	fs.NodeGetattrer
	fs.NodeSetattrer
}
