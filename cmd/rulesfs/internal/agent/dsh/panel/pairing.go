package panel

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/core"
	"rulesfs/core/message"
)

// Where DSH has no login, a browser shows the latest code once, and gets a key of its own for it. Only their hashes
// are stored, so to read the state directory, as a model's sandbox allows, is not enough to get in.

const codeGroups, groupLength = 6, 4

func pairingDir(store *core.Store) string { return filepath.Join(store.StateDir(), "pairing") }

func codeFile(store *core.Store) string { return filepath.Join(pairingDir(store), "code") }

// keyFile exists if a browser has been given the key.
func keyFile(store *core.Store, key string) string {
	return filepath.Join(pairingDir(store), hashOf(key))
}

// hashOf overlooks what pasting and input methods do to a secret: spaces, dashes, letter case and width.
func hashOf(secret string) string {
	bare := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, width.Fold.String(secret))
	return fmt.Sprintf("%x", sha256.Sum256([]byte(bare)))
}

func keepPrivately(store *core.Store, path, text string) error {
	if err := store.MakeStateDir(); err != nil {
		return err
	}
	return paths.WriteWith(path, func(dir *os.Root, name string, _ fs.FileMode) error {
		return core.ReplaceFile(dir, name, text, 0o600)
	})
}

// NewCode returns a code that pairs browsers, in place of the one before. Those that are paired stay so.
func NewCode(store *core.Store) (string, error) {
	var groups []string
	for group := range slices.Chunk([]byte(rand.Text()[:codeGroups*groupLength]), groupLength) {
		groups = append(groups, string(group))
	}
	code := strings.Join(groups, "-")
	if err := keepPrivately(store, codeFile(store), hashOf(code)); err != nil {
		return "", fmt.Errorf("cannot make a code for the Rules page: %w", err)
	}
	return code, nil
}

// Unpair shuts out every browser, and ends the code.
func Unpair(store *core.Store) error { return os.RemoveAll(pairingDir(store)) }

func isPaired(store *core.Store, key string) bool {
	_, err := os.Stat(keyFile(store, key))
	return err == nil
}

func pair(store *core.Store, code string) (object, error) {
	switch want, err := os.ReadFile(codeFile(store)); {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return nil, err
	case string(want) != hashOf(code):
		return nil, message.WrongCode
	}
	key := rand.Text()
	return object{"key": key}, keepPrivately(store, keyFile(store, key), "")
}
