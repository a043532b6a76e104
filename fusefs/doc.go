// Package fusefs presents a core.Store as a filesystem. It turns calls into core's, and errors into errnos.
//
// There are two kinds of file. A generated file (rendered.md, status, an old version) never changes:
// new text is a new inode, found by the next lookup, so an open reader keeps one whole version and a
// size that matches it. An editable file is only a name in a folder, and that name decides its place:
// a rule, a one-value setting, or else scratch, which is where editors' swap, backup and temporary
// files live. A rename to a place of another kind carries the text across. That is all it takes for
// any editor's way of saving to work, with no list of their habits.
//
// Names that can change have no entry timeout, so every path lookup reaches core, which is always current.
// Nothing is pushed to the kernel, since notifications deadlock inside handlers.
//
// # Locking
//
// filesystem.mu guards the editable nodes: their names, writers and callers. It is taken before
// core's lock. Calls that may wait for a save to end (reading a prompt, listing, settling) are made
// without it, because the release that they wait for needs it.
package fusefs
