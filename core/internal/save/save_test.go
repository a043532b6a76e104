package save

import (
	"errors"
	"strings"
	"testing"
	"time"

	"rulesfs/core/internal/disk"
)

const gone = "(gone)"

// A fake is a rule on a disk, and in a prompt.
type fake struct {
	disk, held string
	holding    bool
	full       bool
	rescued    string
}

func (f *fake) Load() string                { return f.disk }
func (f *fake) Remove()                     { f.disk = gone }
func (f *fake) Publish()                    { f.holding = false }
func (f *fake) Rescue(text string, _ error) { f.rescued = text }

func (f *fake) TakeBack(error) { f.disk = f.prompt() }

func (f *fake) Hold() {
	if !f.holding {
		f.held, f.holding = f.disk, true
	}
}

func (f *fake) Store(text string) error {
	if f.full {
		return errors.New("no space")
	}
	f.disk = text
	return nil
}

func (f *fake) prompt() string {
	if f.holding {
		return f.held
	}
	return f.disk
}

// Each step is an event, and may go on to say what the disk and the prompt then have.
func TestSaves(t *testing.T) {
	for name, c := range map[string]struct{ steps, rescued string }{
		"echo >":                  {steps: "truncate; flush old old; write:a; flush a old; release a a"},
		"{ a; b; } >":             {steps: "truncate; flush; write:a; flush a old; write:b; flush ab old; release ab ab"},
		">>":                      {steps: "write:+; flush old+ old; release old+ old+"},
		"fsync":                   {steps: "truncate; write:a old old; sync a a; write:b; flush ab a; release ab ab"},
		"bare truncation":         {steps: "truncate; flush old old; release - -"},
		"open and no write":       {steps: "flush; outside:x; release x x"},
		"rename away and create":  {steps: "set-aside old old; return; write:a old old; flush a old; release a a"},
		"rename away for good":    {steps: "set-aside old old; expire (gone) (gone)"},
		"unlink and create":       {steps: "unlink (gone) old; return; expire; write:a; flush a old; release a a"},
		"unlink for good":         {steps: "unlink (gone) old; expire (gone) (gone)"},
		"full disk":               {steps: "fill; truncate; write:a; flush! old old; release! old old", rescued: "a"},
		"full after a flush":      {steps: "truncate; write:a; flush a old; fill; write:b; release! old old", rescued: "ab"},
		"too large after a flush": {steps: "truncate; write:a; flush a old; overflow! old old; release old old"},
		"replaced while open":     {steps: "truncate; write:a; orphan; outside:x; write:b; flush x x; release x x", rescued: "ab"},
		"past the size limit":     {steps: "truncate; write:a; overflow!; flush old old; release old old"},
	} {
		t.Run(name, func(t *testing.T) {
			f := &fake{disk: "old"}
			s := Open(f)
			for step := range strings.SplitSeq(c.steps, "; ") {
				words := strings.Fields(step)
				event, fails := strings.CutSuffix(words[0], "!")
				if err := apply(&s, f, event); (err != nil) != fails {
					t.Fatalf("%s: error %v", step, err)
				}
				if got, want := f.disk+" "+f.prompt(), strings.ReplaceAll(strings.Join(words[1:], " "), "-", ""); len(words) > 1 && got != want {
					t.Fatalf("%s: the disk and the prompt have %q", step, got)
				}
			}
			if s.Phase() != Ended || f.holding || f.rescued != c.rescued {
				t.Errorf("ends in phase %d with %+v", s.Phase(), f)
			}
		})
	}
}

func apply(current **Save, f *fake, event string) (err error) {
	s := *current
	switch event, text, _ := strings.Cut(event, ":"); event {
	case "truncate":
		err = s.Truncate(0)
	case "write":
		n, _ := s.ReadAt(make([]byte, 100), 0)
		_, err = s.WriteAt([]byte(text), int64(n))
	case "overflow":
		_, err = s.WriteAt([]byte("x"), disk.MaxFile)
	case "flush":
		err = s.Flush()
	case "sync":
		err = s.Sync()
	case "release":
		err = s.Release()
	case "set-aside":
		*current = Leave(f, true, time.Now())
	case "unlink":
		*current, f.disk = Leave(f, false, time.Now()), gone
	case "return":
		s.Return()
	case "expire":
		s.Expire()
	case "orphan":
		s.Orphan()
	case "outside":
		f.disk = text
	case "fill":
		f.full = true
	default:
		panic(event)
	}
	return err
}

func TestReadersWaitOnlyForWhatIsAboutToEnd(t *testing.T) {
	now := time.Now()
	s := Open(&fake{disk: "old"})
	expect := func(when string, want time.Duration) {
		t.Helper()
		if got := s.WaitUntil(now).Sub(now); got != want {
			t.Errorf("%s: a reader waits %v, want %v", when, got, want)
		}
	}
	_, _ = s.WriteAt([]byte("a"), 0)
	expect("in mid-write", 0)
	_ = s.Flush()
	expect("after a flush", ReleaseWait)
	now = now.Add(ReleaseWait)
	expect("while the writer stays open", 0)
	_ = s.Replace([]byte("b"))
	expect("after a finished file took the name", ReleaseWait)
	s = Leave(&fake{}, false, now)
	expect("while the name is away", ReturnWait)
}
