package replay

import (
	"bytes"
	"errors"
	"hash/crc32"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/kiosk/kiosk/input"
)

// Where the manual says that the fields are.
const formatAt = 8

var headerAt = map[Format]int{Fixed: 14, Sized: 18}

func sample(format Format) File {
	f := File{Format: format, Header: []byte(`{"program":"duel","seed":12345,"score":678}`)}
	if format == Fixed {
		f.Header = f.Header[:FixedHeaderSize]
	}
	for i := range 900 {
		f.Inputs = append(f.Inputs, Input(i/30))
	}
	return f
}

func encode(tb testing.TB, f File) []byte {
	tb.Helper()
	data, err := Encode(f.Header, f.Inputs)
	if err != nil {
		tb.Fatal(err)
	}
	if f.Format == Fixed { // which lacks the header's size
		return resealed(slices.Delete(data, headerAt[Fixed], headerAt[Sized]), formatAt, byte(Fixed))
	}
	return data
}

func equal(a, b File) bool {
	return a.Format == b.Format && bytes.Equal(a.Header, b.Header) && slices.Equal(a.Inputs, b.Inputs)
}

// resealed returns a file with bytes overwritten and its checksum made right.
func resealed(data []byte, at int, patch ...byte) []byte {
	data = slices.Clone(data[:len(data)-checksumSize])
	copy(data[at:], patch)
	return order.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func TestTheLayoutIsTheManuals(t *testing.T) {
	const runs = "\x10\x00\x02\x00" + "\x00\x01\x01\x00"
	inputs := []Input{1 << input.A, 1 << input.A, 1 << input.Service}
	fixed := strings.Repeat("h", 31)
	for want, f := range map[string]File{
		"KIOSKRPL\x01\x00\x02\x00\x00\x00" + fixed + runs:           {Fixed, []byte(fixed), inputs},
		"KIOSKRPL\x02\x00\x02\x00\x00\x00\x02\x00\x00\x00{}" + runs: {Sized, []byte("{}"), inputs},
	} {
		if got := encode(t, f); !bytes.Equal(got, order.AppendUint32([]byte(want), crc32.ChecksumIEEE([]byte(want)))) {
			t.Errorf("got %q, want %q and its checksum", got, want)
		}
	}
}

func TestTheExtremesSurviveAFile(t *testing.T) {
	for format, possible := range map[Format]Input{Fixed: InputOf(Held{input.AllButtons, 0}), Sized: math.MaxUint16} {
		for name, c := range map[string]struct{ ticks, change int }{
			"empty": {0, 0}, "an hour of nothing": {MaxTicks, 0}, "an hour of mashing": {MaxTicks, 1},
		} {
			want := File{Format: format, Header: sample(format).Header}
			for i := range c.ticks {
				want.Inputs = append(want.Inputs, Input(i*c.change)&possible)
			}
			if got, err := Read(bytes.NewReader(encode(t, want))); err != nil || !equal(got, want) {
				t.Errorf("format %d, %s: got %d ticks, %v", format, name, len(got.Inputs), err)
			}
		}
	}
}

func TestWhatCouldNotBeReadIsNotWritten(t *testing.T) {
	for name, f := range map[string]File{
		"too many ticks": {Format: Sized, Inputs: make([]Input, MaxTicks+1)},
		"too many bytes": {Format: Sized, Header: make([]byte, MaxSize)},
	} {
		if _, err := Encode(f.Header, f.Inputs); err == nil {
			t.Errorf("%s was written", name)
		}
	}
}

func TestEveryCutIsRefused(t *testing.T) {
	for format := range headerAt {
		data := encode(t, sample(format))
		for n := range data {
			if _, err := Read(bytes.NewReader(data[:n])); !errors.Is(err, ErrCut) {
				t.Fatalf("format %d, cut to %d bytes: got %v", format, n, err)
			}
		}
	}
}

func TestEveryFlippedBitIsRefused(t *testing.T) {
	for format := range headerAt {
		data := encode(t, sample(format))
		for bit := range 8 * len(data) {
			data[bit/8] ^= 1 << (bit % 8)
			if _, err := Read(bytes.NewReader(data)); err == nil || bit/8 >= headerAt[format] && !errors.Is(err, ErrDamaged) {
				t.Fatalf("format %d, bit %d: got %v", format, bit, err)
			}
			data[bit/8] ^= 1 << (bit % 8)
		}
	}
}

func TestFormat1HasNoSecondPlayer(t *testing.T) {
	data := resealed(encode(t, sample(Fixed)), headerAt[Fixed]+FixedHeaderSize, 0, 0x80)
	if _, err := Decode(data); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "tick 0") {
		t.Errorf("got %v", err)
	}
}

func TestRefusals(t *testing.T) {
	for format := range headerAt {
		good, runsAt := encode(t, sample(format)), headerAt[format]+len(sample(format).Header)
		tooLong := bytes.Repeat([]byte{0, 0, 0xff, 0xff}, 4)
		for name, c := range map[string]struct {
			data []byte
			want error
			says string
		}{
			"a picture":       {[]byte("\x89PNG\r\n\x1a\n"), ErrNotReplay, "check the file's name"},
			"more at the end": {append(slices.Clone(good), '\n'), ErrDamaged, "length"},
			"a newer format":  {resealed(good, formatAt, 3)[:12], ErrNewer, "upgrade"},
			"format 0":        {resealed(good, formatAt, 0), ErrDamaged, "version 0"},
			"an empty run":    {resealed(good, runsAt, 0, 0, 0, 0), ErrDamaged, "tick 0"},
			"too many ticks":  {resealed(good, runsAt, tooLong...), ErrTooLarge, "216000 ticks"},
		} {
			if _, err := Read(bytes.NewReader(c.data)); !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.says) {
				t.Errorf("format %d, %s: got %v, want %q and %q", format, name, err, c.want, c.says)
			}
		}
	}
}

func TestAnEndlessFileIsRefusedAtTheLimit(t *testing.T) {
	const plenty = 1 << 40
	src := &io.LimitedReader{R: io.MultiReader(bytes.NewReader(encode(t, sample(Fixed))), rand.NewChaCha8([32]byte{})), N: plenty}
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
	f.Add(encode(f, sample(Fixed)))
	f.Add(encode(f, sample(Sized)))
	f.Add(encode(f, File{Format: Sized}))
	f.Fuzz(func(t *testing.T, data []byte) {
		checkRead(t, data)
		if len(data) > checksumSize { // no mutation gets past the checksum unaided
			checkRead(t, resealed(data, 0))
		}
	})
}

// checkRead requires a file to be refused for a known reason, or else to be
// within the limit and to survive being written again.
func checkRead(t *testing.T, data []byte) {
	t.Helper()
	f, err := Read(bytes.NewReader(data))
	if err != nil {
		reasons := []error{ErrNotReplay, ErrTooLarge, ErrCut, ErrDamaged, ErrNewer}
		if !slices.ContainsFunc(reasons, func(reason error) bool { return errors.Is(err, reason) }) {
			t.Fatalf("refused for no known reason: %v", err)
		}
		return
	}
	if len(f.Inputs) > MaxTicks {
		t.Fatalf("it has %d ticks", len(f.Inputs))
	}
	if again, err := Read(bytes.NewReader(encode(t, f))); err != nil || !equal(again, f) {
		t.Fatalf("it does not survive being written again: %v", err)
	}
}
