// Package importer makes rules of other tools' files. It takes what the tool that they were written
// for would read, with the scope that it would give them, and names what it passes over.
//
//	layout   where each tool keeps its rules
//	find     which files of a tree are rules, and for which folder
//	include  @path imports
//	shape    the bytes of the rules that one source becomes
//	order    their names, since a name is a rank
//	origins  where each rule came from
//	run      all of it as one change
package importer
