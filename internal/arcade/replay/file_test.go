package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"io"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/kiosk/kiosk/input"
)

// Where the manual says that the fields are.
const formatAt = 8

var headerAt = map[Format]int{Fixed: 14, Sized: 18, Deflated: 18}

func sample(format Format) File {
	f := File{Format: format, Header: []byte(`{"program":"duel","seed":12345,"score":678}`)}
	if format == Fixed {
		f.Header = f.Header[:FixedHeaderSize]
	}
	f.Inputs = inputsOf(900, func(i int) input.State { return input.State{Held: input.Buttons(i / 30)} })
	return f
}

// encode also writes the formats that are only read, with one run for each change.
func encode(tb testing.TB, f File) []byte {
	tb.Helper()
	if f.Format == Deflated {
		data, err := Encode(f.Header, f.Inputs)
		if err != nil {
			tb.Fatal(err)
		}
		return data
	}
	var runs []uint16
	for in := range f.Inputs.All() {
		if held, n := uint16(in.Held|in.P2.Held<<9), len(runs); n > 0 && runs[n-2] == held && runs[n-1] < math.MaxUint16 {
			runs[n-1]++
		} else {
			runs = append(runs, held, 1)
		}
	}
	body, _ := binary.Append(nil, order, runs)
	return sealed(f.Format, len(runs)/2, string(f.Header), body)
}

func sealed(format Format, length int, header string, body []byte) []byte {
	data := order.AppendUint32(order.AppendUint16([]byte("KIOSKRPL"), uint16(format)), uint32(length))
	if format != Fixed {
		data = order.AppendUint32(data, uint32(len(header)))
	}
	data = append(append(data, header...), body...)
	return order.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// deflated returns a file of format 3 whose body unpacks to this.
func deflated(unpacked string) []byte {
	var body bytes.Buffer
	w, _ := flate.NewWriter(&body, flate.BestSpeed)
	_, _ = io.WriteString(w, unpacked)
	_ = w.Close()
	return sealed(Deflated, body.Len(), "{}", body.Bytes())
}

func equal(a, b File) bool { return reflect.DeepEqual(a, b) }

// resealed returns a file with bytes overwritten and its checksum made right.
func resealed(data []byte, at int, patch ...byte) []byte {
	data = slices.Clone(data[:len(data)-checksumSize])
	copy(data[at:], patch)
	return order.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func TestTheLayoutIsTheManuals(t *testing.T) {
	a, start := input.State{Held: input.Of(input.A)}, input.Player{Held: input.Of(input.Start)}
	spun := input.State{Held: a.Held, P3: input.Player{Spin: image.Pt(-3, 0)}, P4: input.Player{Held: input.Of(input.F), Tilt: image.Pt(0, 127)}}
	for _, c := range []struct {
		data []byte
		want []input.State
	}{
		{sealed(Fixed, 2, strings.Repeat("h", 31), []byte("\x10\x00\x02\x00"+"\x00\x01\x01\x00")), []input.State{a, a, {Held: input.Of(input.Service)}}},
		{sealed(Sized, 2, "{}", []byte("\x10\x00\x02\x00"+"\x00\x80\x01\x00")), []input.State{a, a, {P2: start}}},
		{deflated("\x04\x00\x00\x00" + "\x01\x01\x20" + "\x02\xc8\x80\x20\x80\x40\x05\xfe\x01"), []input.State{{}, a, a, spun}},
	} {
		f, err := Decode(c.data)
		if got := slices.Collect(f.Inputs.All()); err != nil || !slices.Equal(got, c.want) || !bytes.Equal(encode(t, f), c.data) && f.Format != Deflated {
			t.Errorf("format %d: got %+v: %v", f.Format, got, err)
		}
	}
}

func TestImpossibleChangesAreRefused(t *testing.T) {
	const twoTicks = "\x02\x00\x00\x00"
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"no count":                {deflated("\x02"), ErrDamaged},
		"not deflated":            {sealed(Deflated, 2, "{}", []byte{0xff, 0xff}), ErrDamaged},
		"a button past F":         {deflated(twoTicks + "\x00\x01\x80\x80\x01"), ErrDamaged},
		"a tilt of 128":           {deflated(twoTicks + "\x00\x80\x20\x80\x02"), ErrDamaged},
		"a number past the last":  {deflated(twoTicks + "\x00\x80\x80\x40\x02"), ErrDamaged},
		"a change that is cut":    {deflated(twoTicks + "\x00\x03\x02"), ErrDamaged},
		"two changes in one tick": {deflated(twoTicks + "\x00\x01\x02\x00\x01\x02"), ErrDamaged},
		"a change after the end":  {deflated(twoTicks + "\x02\x01\x02"), ErrDamaged},
		"too many ticks":          {deflated("\xff\xff\xff\xff"), ErrTooLarge},
		"too large when unpacked": {deflated(twoTicks + strings.Repeat("\x00", 2*MaxSize)), ErrTooLarge},
	} {
		if _, err := Decode(c.data); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestTheExtremesSurviveAFile(t *testing.T) {
	for format, possible := range map[Format]int{Fixed: 1<<9 - 1, Sized: math.MaxUint16} {
		for name, c := range map[string]struct{ ticks, change int }{
			"empty": {0, 0}, "an hour of nothing": {MaxTicks, 0}, "an hour of mashing": {MaxTicks, 1},
		} {
			want := File{Format: format, Header: sample(format).Header}
			want.Inputs = inputsOf(c.ticks, func(i int) input.State {
				bits := input.Buttons(i * c.change & possible)
				return input.State{Held: bits % (1 << 9), P2: input.Player{Held: bits >> 9}}
			})
			if got, err := Read(bytes.NewReader(encode(t, want))); err != nil || !equal(got, want) {
				t.Errorf("format %d, %s: got %d ticks, %v", format, name, got.Inputs.Len(), err)
			}
		}
	}
}

func TestWhatCouldNotBeReadIsNotWritten(t *testing.T) {
	for name, f := range map[string]File{
		"too many ticks": {Inputs: inputsOf(MaxTicks+1, func(int) input.State { return input.State{} })},
		"too many bytes": {Header: make([]byte, MaxSize)},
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
	for _, format := range []Format{Fixed, Sized} {
		good, runsAt := encode(t, sample(format)), headerAt[format]+len(sample(format).Header)
		tooLong := bytes.Repeat([]byte{0, 0, 0xff, 0xff}, 4)
		for name, c := range map[string]struct {
			data []byte
			want error
			says string
		}{
			"a picture":       {[]byte("\x89PNG\r\n\x1a\n"), ErrNotReplay, "check the file's name"},
			"more at the end": {append(slices.Clone(good), '\n'), ErrDamaged, "length"},
			"a newer format":  {resealed(good, formatAt, 4)[:12], ErrNewer, "upgrade"},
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
	f.Add(encode(f, File{Format: Deflated, Inputs: inputsOf(9, thrashing(300))}))
	f.Add([]byte("\x04\x00\x00\x00\x01\x01\x20"))
	f.Fuzz(func(t *testing.T, data []byte) {
		checkRead(t, data)
		checkRead(t, deflated(string(data)))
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
	if f.Inputs.Len() > MaxTicks {
		t.Fatalf("it has %d ticks", f.Inputs.Len())
	}
	f.Format = Deflated
	if again, err := Read(bytes.NewReader(encode(t, f))); err != nil || !equal(again, f) {
		t.Fatalf("it does not survive being written again: %v", err)
	}
}
