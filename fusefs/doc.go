// Package fusefs presents a core.Store as a filesystem.
//
// What each path is, and what a change to it means, is decided in internal/tree. The nodes here only turn
// the kernel's calls into paths, and errors into errnos. They hold no lock over any of that.
//
// Names that can change have no entry timeout, so every path lookup reaches the tree, which is always current.
// Each version of a generated file is a new inode, found by the next lookup, so an open reader keeps one whole
// version and a size that matches it. Nothing is pushed to the kernel, since notifications deadlock inside handlers.
//
// Calls ignore cancellation: any signal to the caller cancels, and a save must not stop half way for that.
package fusefs
