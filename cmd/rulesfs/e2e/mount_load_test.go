package e2e

import (
	"crypto/sha256"
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

// underLoad keeps the daemon, the processors and the disk busy until stop.
func (b *box) underLoad() (stop func()) {
	b.write("rules/p2/.large", strings.Repeat("scratch\n", 1<<20))
	block := make([]byte, 1<<20)
	readScratch := func() error {
		file, err := os.Open(b.path("rules/p2/.large"))
		if err != nil {
			return err
		}
		_, err = file.Read(make([]byte, 1))
		return errors.Join(err, file.Close())
	}
	compute := func() error {
		_ = sha256.Sum256(block)
		return nil
	}
	syncDisk := func() error {
		file, err := os.Create(b.path("ballast"))
		if err != nil {
			return err
		}
		_, err = file.Write(block)
		return errors.Join(err, file.Sync(), file.Close())
	}
	var stops []func()
	for _, work := range []func() error{readScratch, readScratch, readScratch, readScratch, compute, compute, syncDisk} {
		stops = append(stops, b.alongside(work))
	}
	return func() {
		for _, stop := range stops {
			stop()
		}
	}
}

// This one runs alone, since its load would slow the others.
func TestNoReadAfterCloseIsStaleUnderLoad(t *testing.T) {
	const rule = "rules/p2/a.md"
	b := mounted(t, "a.md", version(0))
	defer b.underLoad()()
	saves := []func(text string){
		func(text string) { b.write(rule, text) },
		func(text string) { b.replace(rule, text) },
		func(text string) { b.must(os.Remove(b.path(rule))); b.write(rule, text) },
		func(text string) { b.must(os.Rename(b.path(rule), b.path(rule+"~"))); b.write(rule, text) },
	}
	random := rand.New(rand.NewPCG(1, 0))
	for n := 1; n <= 120; n++ {
		routes := []func() string{
			func() string { return b.read(rendered) },
			func() string { return b.read(rulesDir + "a.md") },
		}
		if random.IntN(4) == 0 {
			routes = append(routes, func() string { return b.sh("rulesfs render") })
		}
		// Only the first read follows the close at once.
		random.Shuffle(len(routes), func(i, j int) { routes[i], routes[j] = routes[j], routes[i] })
		saves[random.IntN(len(saves))](version(n))
		for _, read := range routes {
			b.has(read(), version(n))
		}
	}
}
