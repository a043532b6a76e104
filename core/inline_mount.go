package core

import "rulesfs/core/save"

// LastClose is the old name of save.Last.
//
//go:fix inline
const LastClose = save.Last
