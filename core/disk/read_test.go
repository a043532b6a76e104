//go:build linux || darwin

package disk_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
)

func TestReadSaysWhyANameHasNoText(t *testing.T) {
	t.Parallel()
	dir := fixture.Dir(t, fixture.Files{
		"plain": "text", "link": "-> plain", "broken": "-> nowhere", "loop": "-> loop", "huge": "",
		"folder/secret": "text", "guarded": "-> folder/secret", "mount/file": "text", "inward": "-> mount/file",
	})
	fixture.Must(t, syscall.Mkfifo(filepath.Join(dir, "fifo"), 0o644))
	fixture.Must(t, os.Truncate(filepath.Join(dir, "huge"), disk.MaxFile+1))
	disk.Avoid(filepath.Join(dir, "mount"))
	guard := func(target string) error {
		if filepath.Base(target) == "secret" {
			return fs.ErrPermission
		}
		return nil
	}
	for name, why := range map[string]error{
		"plain": nil, "link": nil, "broken": fs.ErrInvalid, "loop": fs.ErrInvalid, "huge": disk.ErrTooLarge,
		"folder": disk.ErrFolder, "fifo": disk.ErrSpecial, "guarded": fs.ErrPermission, "inward": disk.ErrOwnMount,
	} {
		f := disk.Read(filepath.Join(dir, name), guard)
		fixture.Fails(t, f.Err, why)
		fixture.Equal(t, f.Data == "text", why == nil)
	}
	fixture.Equal(t, disk.Read(filepath.Join(dir, "missing"), nil), nil)

	inward := disk.Resolve(filepath.Join(dir, "inward"))
	_, err := disk.Stat(filepath.Join(inward, ".git"))
	fixture.Fails(t, err, disk.ErrOwnMount)
	fixture.Fails(t, disk.Read(inward, nil).Err, disk.ErrOwnMount)
}

func TestFollowAgreesWithTheSystem(t *testing.T) {
	t.Parallel()
	dir := fixture.Dir(t, fixture.Files{"a/b/file": "", "a/up": "-> ..", "deep": "-> a/b", "a/b/sideways": "-> ../up/deep/file"})
	fixture.Write(t, dir, fixture.Files{"absolute": "-> " + filepath.Join(dir, "deep")})
	for _, name := range []string{"a/up/a/up", "deep/sideways", "absolute/file", "deep/..", "deep/../b/./file", "deep/missing"} {
		want, wantErr := filepath.EvalSymlinks(dir + "/" + name)
		got, err := disk.Follow(dir + "/" + name)
		fixture.Equal(t, got, want)
		fixture.Equal(t, err == nil, wantErr == nil)
	}
}

func TestReadGetsAllOfAFileThatHasGrown(t *testing.T) {
	t.Parallel()
	const sizeless = "/proc/self/limits" // its size is given as 0
	want, err := os.ReadFile(sizeless)
	if err != nil {
		t.Skip(err)
	}
	fixture.Equal(t, disk.Read(sizeless, nil).Data, string(want))
}
