package replay

import (
	"bytes"
	"errors"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/sim"
)

// Where the manual says that the fields are.
const (
	formatAt     = 8
	rulesAt      = 14
	difficultyAt = 16
	runsAt       = 45
)

func sample(tb testing.TB) []byte {
	tb.Helper()
	return marshal(tb, record(sim.Options{}, 1, bot.Greedy, 900))
}

// resealed returns a file with bytes overwritten and its checksum made right.
func resealed(data []byte, at int, patch ...byte) []byte {
	data = slices.Clone(data[:len(data)-checksumSize])
	copy(data[at:], patch)
	return order.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func TestTheExtremesSurviveAFile(t *testing.T) {
	for name, c := range map[string]struct{ ticks, change int }{
		"empty": {0, 0}, "an hour of nothing": {MaxTicks, 0}, "an hour of mashing": {MaxTicks, 1},
	} {
		want := Replay{Options: sim.Options{Rules: 1}}
		for i := range c.ticks {
			want.inputs = append(want.inputs, input.Buttons(i*c.change)&input.AllButtons)
		}
		if got, err := Read(bytes.NewReader(marshal(t, want))); err != nil || !equal(got, want) {
			t.Errorf("%s: got %d ticks, %v", name, len(got.inputs), err)
		}
	}
}

func TestEveryCutIsRefused(t *testing.T) {
	data := sample(t)
	for n := range data {
		if _, err := Read(bytes.NewReader(data[:n])); !errors.Is(err, ErrCut) {
			t.Fatalf("cut to %d bytes: got %v", n, err)
		}
	}
}

func TestEveryFlippedBitIsRefused(t *testing.T) {
	data := sample(t)
	for bit := range 8 * len(data) {
		data[bit/8] ^= 1 << (bit % 8)
		if _, err := Read(bytes.NewReader(data)); err == nil || bit/8 >= rulesAt && !errors.Is(err, ErrDamaged) {
			t.Fatalf("bit %d: got %v", bit, err)
		}
		data[bit/8] ^= 1 << (bit % 8)
	}
}

func TestRefusals(t *testing.T) {
	good := sample(t)
	tooLong := bytes.Repeat([]byte{0, 0, 0xff, 0xff}, 4)
	for name, c := range map[string]struct {
		data []byte
		want error
		says string
	}{
		"a picture":        {[]byte("\x89PNG\r\n\x1a\n"), ErrNotReplay, "--record"},
		"more at the end":  {append(slices.Clone(good), '\n'), ErrDamaged, "length"},
		"a newer format":   {resealed(good, formatAt, 2)[:12], ErrNewer, "upgrade"},
		"format 0":         {resealed(good, formatAt, 0), ErrDamaged, "version 0"},
		"newer rules":      {resealed(good, rulesAt, 99), ErrNewer, "rules version 99"},
		"rules 0":          {resealed(good, rulesAt, 0), ErrDamaged, "version 0"},
		"a new difficulty": {resealed(good, difficultyAt, 7), ErrNewer, "difficulty 7"},
		"a strange button": {resealed(good, runsAt, 0, 0x80), ErrDamaged, "tick 0"},
		"an empty run":     {resealed(good, runsAt, 0, 0, 0, 0), ErrDamaged, "tick 0"},
		"too many ticks":   {resealed(good, runsAt, tooLong...), ErrTooLarge, "216000 ticks"},
	} {
		if _, err := Read(bytes.NewReader(c.data)); !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v, want %q and %q", name, err, c.want, c.says)
		}
	}
}

func TestAnEndlessFileIsRefusedAtTheLimit(t *testing.T) {
	const plenty = 1 << 40
	src := &io.LimitedReader{R: io.MultiReader(bytes.NewReader(sample(t)), rand.NewChaCha8([32]byte{})), N: plenty}
	if _, err := Read(src); !errors.Is(err, ErrTooLarge) || plenty-src.N != MaxSize+1 {
		t.Errorf("got %v after %d bytes", err, plenty-src.N)
	}
}

func TestAReadErrorIsPassedOn(t *testing.T) {
	if _, err := Read(iotest.ErrReader(io.ErrClosedPipe)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample(f))
	f.Add(marshal(f, record(sim.Options{Difficulty: sim.Easy}, 2, bot.Idle, 0)))
	f.Fuzz(func(t *testing.T, data []byte) {
		checkRead(t, data)
		if len(data) > checksumSize { // no mutation gets past the checksum unaided
			checkRead(t, resealed(data, 0))
		}
	})
}

// checkRead requires a file to be refused for a known reason, or else to be
// playable and to survive being written again.
func checkRead(t *testing.T, data []byte) {
	t.Helper()
	r, err := Read(bytes.NewReader(data))
	if err != nil {
		reasons := []error{ErrNotReplay, ErrTooLarge, ErrCut, ErrDamaged, ErrNewer}
		if !slices.ContainsFunc(reasons, func(reason error) bool { return errors.Is(err, reason) }) {
			t.Fatalf("refused for no known reason: %v", err)
		}
		return
	}
	if got, err := r.Verify(); (err == nil) != (got == r.Result) || len(r.inputs) > MaxTicks {
		t.Fatalf("%d ticks play to %+v: %v", len(r.inputs), got, err)
	}
	if again, err := Read(bytes.NewReader(marshal(t, r))); err != nil || !equal(again, r) {
		t.Fatalf("it does not survive being written again: %v", err)
	}
}
