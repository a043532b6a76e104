package disk

import (
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func changeTime(st *syscall.Stat_t) int64 { return st.Ctimespec.Nano() }

// Remote reports whether dir is on a filesystem that can change behind this kernel's back.
func Remote(dir string) bool {
	var st unix.Statfs_t
	return entersAvoided(dir) || unix.Statfs(dir, &st) != nil || st.Flags&unix.MNT_LOCAL == 0
}

func birthOf(path string) (uint64, time.Time) {
	var st unix.Stat_t
	_ = unix.Lstat(path, &st) // which then has no time
	return st.Ino, time.Unix(st.Btim.Unix())
}
