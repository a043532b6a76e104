// Package core knows rules, budgets and the disk, and nothing of FUSE or the terminal.
//
// A Store is one rules directory. It has Scopes: the global one, trusted projects and agent sessions.
// A Rule is an address in a scope, a Folder and a name, and is how one reads, saves and moves a file.
//
// A rule travels one way, through a package of core/internal at each stage:
//
//	directory → mirror (bytes, kept current by watch) → rule (parsed, ordered) → prompt (ranked, fitted) → reader
//
// Changes travel the other way, and all pass through store, which feeds history and undo. A Draft is a
// save in progress; package save decides when it reaches the disk and when it reaches the prompt.
//
// Every method that reads first catches up with the disk, so its result is current. Results are immutable.
//
// # Locking
//
// One mutex in the Store guards everything in memory. Exported methods that touch memory take it, and
// unexported ones expect it. It is held across disk writes, which is what makes a change of several files look
// atomic to readers. The lock that other processes share is taken inside it. Readers that wait for a
// save to end release it meanwhile.
//
// # Errors
//
// Errors match fs.ErrNotExist, fs.ErrExist, fs.ErrPermission, fs.ErrInvalid, ErrTooLarge or
// ErrTooMany, or wrap the system's own.
package core
