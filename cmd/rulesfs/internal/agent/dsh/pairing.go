package dsh

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/core"
	"rulesfs/core/message"
)

// Where DSH has no login, a browser shows the latest code once, and gets a key of its own for it. Only their hashes
// are stored, so to read the state directory, as a model's sandbox allows, is not enough to get in.

// pairingDir has the code's hash in the file "code", and an empty file named for the hash of each key.
func pairingDir(rules *core.Rules) string { return rules.State().Path("pairing") }

// hashOf overlooks what pasting and input methods do to a secret: spaces, dashes, letter case and width.
func hashOf(secret string) string {
	bare := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, width.Fold.String(secret))
	return fullDigest(bare)
}

// fullDigest is for texts that someone else may choose, for which disk.Digest is too short.
func fullDigest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

func keepPrivately(rules *core.Rules, name, text string) error {
	if err := rules.State().Create(); err != nil {
		return err
	}
	return agent.WritePrivate(filepath.Join(pairingDir(rules), name), text)
}

// NewCode returns a code that pairs browsers, in place of the one before. Those that are paired stay so.
func NewCode(rules *core.Rules) (string, error) {
	var groups []string
	for group := range slices.Chunk([]byte(rand.Text()[:24]), 4) {
		groups = append(groups, string(group))
	}
	code := strings.Join(groups, "-")
	if err := keepPrivately(rules, "code", hashOf(code)); err != nil {
		return "", fmt.Errorf("cannot make a code for the Rules page: %w", err)
	}
	return code, nil
}

// Unpair shuts out every browser, and ends the code.
func Unpair(rules *core.Rules) error { return os.RemoveAll(pairingDir(rules)) }

func isPaired(rules *core.Rules, key string) bool {
	_, err := os.Stat(filepath.Join(pairingDir(rules), hashOf(key)))
	return err == nil
}

func pair(rules *core.Rules, code string) (object, error) {
	if want, _, err := agent.ReadFile(filepath.Join(pairingDir(rules), "code")); want != hashOf(code) {
		return nil, cmp.Or[error](err, message.WrongCode)
	}
	key := rand.Text()
	return object{"key": key}, keepPrivately(rules, hashOf(key), "")
}
