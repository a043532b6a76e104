package workspace

import (
	"bufio"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"rulesfs/core/message"
)

// The parts of an entry, as gitformat-index(5) gives them.
const (
	statBytes    = 40
	extendedFlag = 0x4000
	lengthMask   = 0xfff
)

// indexesIn returns the files that list what git tracks: one, unless core.splitIndex is on.
func indexesIn(gitDir string) (paths []string) {
	entries, _ := os.ReadDir(gitDir)
	for _, entry := range entries {
		if name := entry.Name(); entry.Type().IsRegular() && (name == "index" || strings.HasPrefix(name, "sharedindex.")) {
			paths = append(paths, filepath.Join(gitDir, name))
		}
	}
	return paths
}

// readIndex gives visit the names in an index, in order, until it returns false. A name lasts only for the call.
// Libraries decode every field of every entry into memory, which takes longer than the walk itself.
func readIndex(path string, visit func(name []byte) bool) (err error) {
	// The file does not say whether it is SHA-1 or SHA-256, but names' lengths fit only one.
	for _, hashBytes := range []int{20, 32} {
		if err = readIndexAs(path, hashBytes, visit); !errors.Is(err, message.UnknownFormat) {
			break
		}
	}
	return err
}

func readIndexAs(path string, hashBytes int, visit func(name []byte) bool) error {
	f, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return err
	}
	defer f.Close()
	in := bufio.NewReaderSize(f, 64<<10)
	var header struct {
		Magic            [4]byte
		Version, Entries uint32
	}
	err = binary.Read(in, binary.BigEndian, &header)
	if err != nil || string(header.Magic[:]) != "DIRC" || header.Version < 2 || header.Version > 4 {
		return message.UnknownFormat
	}
	var name []byte
	for range header.Entries {
		var ok bool
		if name, ok = nextName(in, name, statBytes+hashBytes+2, header.Version == 4); !ok {
			return message.UnknownFormat
		}
		if !visit(name) {
			break
		}
	}
	return nil
}

// nextName reads one entry. A compressed one says how much to take off the last name, and what to add.
func nextName(in *bufio.Reader, last []byte, fixed int, compressed bool) (name []byte, ok bool) {
	head, err := in.Peek(fixed)
	if err != nil {
		return nil, false
	}
	flags := binary.BigEndian.Uint16(head[fixed-2:])
	if flags&extendedFlag != 0 {
		fixed += 2
	}
	_, _ = in.Discard(fixed) // a short file fails below
	drop := len(last)
	if compressed {
		drop = -1
		for more := true; more && drop <= len(last); {
			b, _ := in.ReadByte()
			drop, more = (drop+1)<<7|int(b&0x7f), b&0x80 != 0
		}
	}
	rest, err := in.ReadSlice(0)
	if err != nil || drop > len(last) {
		return nil, false
	}
	name = last[:len(last)-drop]
	name = append(name, rest[:len(rest)-1]...)
	if !compressed {
		_, _ = in.Discard(-(fixed + len(rest)) & 7)
	}
	return name, min(len(name), lengthMask) == int(flags&lengthMask)
}
