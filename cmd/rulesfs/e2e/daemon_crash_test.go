package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

// A churn saves and moves one rule until a call fails.
type churn struct {
	*box
	acknowledged int          // the last version whose save returned
	saves        atomic.Int64 // how many have returned
}

func (c *churn) run(from string, random *rand.Rand) error {
	path := c.path(from)
	for {
		text := []byte(version(c.acknowledged+1) + "\n")
		var err error
		switch random.IntN(4) {
		case 0:
			to := c.path(fmt.Sprintf("rules/p%d/%c.md", random.IntN(4), 'a'+random.IntN(2)))
			if err := syscall.Rename(path, to); err != nil {
				return err
			}
			path = to
			continue
		case 1:
			if err = os.WriteFile(path+".tmp", text, 0o644); err == nil {
				err = os.Rename(path+".tmp", path)
			}
		case 2:
			if err = os.Rename(path, path+"~"); err == nil {
				err = os.WriteFile(path, text, 0o644)
			}
		default:
			err = os.WriteFile(path, text, 0o644)
		}
		if err != nil {
			return err
		}
		c.acknowledged++
		c.saves.Add(1)
	}
}

func TestKillLosesNothing(t *testing.T) {
	t.Parallel()
	c := &churn{box: mounted(t, "a.md", at(1, version(0)))}
	random := rand.New(rand.NewPCG(1, 0))
	whole := regexp.MustCompile(`^(?:---\npriority: [0-3]\n---\n)?(version (\d+)\n(?s:.*))\n$`)
	const savesBeforeEach = 2
	kills := scaled(100)
	for range kills {
		path := strings.TrimSpace(c.sh("echo rules/p?/?.md"))
		delay := time.Duration(random.IntN(10_000)) * time.Microsecond
		floor := c.saves.Load() + savesBeforeEach
		stopped := make(chan string, 1)
		go func() { stopped <- c.run(path, random).Error() }()
		c.eventually("saves are acknowledged", func() bool { return c.saves.Load() >= floor || len(stopped) > 0 })
		time.Sleep(delay) // so that the kill meets any step of a save
		if len(stopped) > 0 {
			t.Fatalf("a call failed while the daemon lived: %v", <-stopped)
		}
		c.signal("daemon", syscall.SIGKILL)
		<-stopped
		c.eventually("the dead mount is gone", func() bool { return !isMounted(c.path("rules")) })
		copied := c.read(rendered)

		c.sh("rulesfs mount")
		name := c.ls(rulesDir)
		match := whole.FindStringSubmatch(c.read(rulesDir + name))
		if match == nil {
			t.Fatalf("%s is torn: %q", name, c.read(rulesDir+name))
		}
		stored, _ := strconv.Atoi(match[2])
		if c.equal(match[1], version(stored)); stored != c.acknowledged && stored != c.acknowledged+1 {
			t.Fatalf("version %d was acknowledged, but the disk has %d", c.acknowledged, stored)
		}
		c.acknowledged = stored
		c.equal(copied, c.read(rendered))
	}
	t.Logf("%d saves were acknowledged in %d kills", c.saves.Load(), kills)
}

// Each round moves a folder between tiers and names until the daemon is killed.
func TestKillInAFoldersMoveLeavesEachRuleUnderOneName(t *testing.T) {
	t.Parallel()
	b := newBox(t)
	var want []string
	for n := range 24 {
		want = append(want, fmt.Sprintf("text %02d", n))
		b.write(fmt.Sprintf("%sa/sub%d/%d.md", rulesDir, n%3, n), at(1, want[n]))
	}
	b.mount()
	random := rand.New(rand.NewPCG(2, 0))
	for range 15 {
		var moves atomic.Int64
		delay := time.Duration(random.IntN(20_000)) * time.Microsecond
		stopped := make(chan error, 1)
		go func() {
			for {
				shown, _ := filepath.Glob(b.path("rules/[pd]*/[ab]")) // a kill may have left it in two places
				to := b.path(fmt.Sprintf("rules/%s/%c", shelves[random.IntN(5)], 'a'+random.IntN(2)))
				if len(shown) == 0 {
					stopped <- os.ErrNotExist
					return
				}
				if err := syscall.Rename(shown[random.IntN(len(shown))], to); err != nil {
					stopped <- err
					return
				}
				moves.Add(1)
			}
		}()
		b.eventually("moves are acknowledged", func() bool { return moves.Load() >= 2 || len(stopped) > 0 })
		if time.Sleep(delay); len(stopped) > 0 {
			t.Fatalf("a move failed while the daemon lived: %v", <-stopped)
		}
		b.signal("daemon", syscall.SIGKILL)
		t.Logf("after %d moves: %v", moves.Load(), <-stopped)
		b.eventually("the dead mount is gone", func() bool { return !isMounted(b.path("rules")) })
		b.sh("rulesfs mount")
		b.equal(b.sh("find .dsh/rules -type f | xargs tail -qn1 | sort"), strings.Join(want, "\n")+"\n")
		b.equal(b.sh("find rules/p? rules/disabled -type f | wc -l"), "24\n")
	}
}
