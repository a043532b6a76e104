package save

// This file owns every save in progress, and so every change that must keep in step with one.
//
// A rule's file only ever gets whole texts. Until a writer is done, what it has written is a Draft in
// memory, and every reader in every process has the version from before. Each writer has a Draft of its
// own, so one that fails or dawdles spoils no other. All decisions about one are made by the pure type save:
//
//	phase     it holds             event                      next
//	idle      no text              write, truncate            dirty
//	dirty     text that is new     Sync, the last Closed      stored, or spoiled if the store fails
//	stored    text that is saved   write, truncate            dirty
//	spoiled   text nobody meant    write, Sync                fails
//	any                            a write fails, or the      spoiled
//	                               writer is killed
//	                               its name is taken          orphaned: it can reach no file
//	                               Close                      ended; stores, or else rescues to history
//
// Many tools take a name away before they write it again. So a removal begins a departure (leave.go):
// the prompt keeps the rule until the name returns or a short wait is over. When it returns, the old
// file is put back, and the rest is a save like any other.
//
// Readers wait only to learn whether a change is finished, and for a bounded time: for a departure, and
// for the release of a file whose last close could not be told from an earlier one.
