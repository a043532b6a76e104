// Package core knows rules, budgets and the disk, and nothing of FUSE or the terminal.
//
// A Store is one rules directory. It has Scopes: the global one, trusted projects, workspaces and agent sessions.
// A Rule is an address in a scope, a Folder and a name, and is how one reads, saves and moves a file.
//
// This package only joins those under internal/ and gives them public names. A rule travels one way:
//
//	directory → mirror (bytes, kept current by watch) → catalog (parsed, as snapshots) → view → prompt → reader
//
// Changes travel the other way: through draft, which owns each save in progress, to store, which feeds
// history and undo. Every method that reads first catches up with the disk, so its result is current.
//
// # Locking
//
// A writer takes its own Draft's turn, then the store's lock, which other processes share. Only those
// two are held while anything is written, and no reader takes either. Next comes a catalog's gate, which is
// held while that one directory is read, and is given up on if the directory hangs; inside it, the watcher's
// barrier. Last are the mutexes of the desk, a catalog, the notes and the Store, in that order, which guard
// only memory. A reader that overlaps a change of several names learns so from package flux, and reads again.
//
// # Errors
//
// Errors match fs.ErrNotExist, fs.ErrExist, fs.ErrPermission, fs.ErrInvalid, ErrTooLarge,
// ErrTooMany or ErrChanged, or wrap the system's own.
package core
