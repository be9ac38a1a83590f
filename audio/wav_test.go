package audio_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/audio"
)

var le = binary.LittleEndian

func chunk(id string, body []byte) []byte {
	return slices.Concat(le.AppendUint32([]byte(id), uint32(len(body))), body, make([]byte, len(body)%2))
}

func riff(chunks ...[]byte) []byte {
	return chunk("RIFF", append([]byte("WAVE"), slices.Concat(chunks...)...))
}

// wavKind is a way of storing sound. Encoding 1 is integers, and 3 floating point.
type wavKind struct{ encoding, channels, rate, bits int }

func (k wavKind) header() []byte {
	frame := k.channels * k.bits / 8
	h := le.AppendUint16(le.AppendUint16(nil, uint16(k.encoding)), uint16(k.channels))
	h = le.AppendUint32(le.AppendUint32(h, uint32(k.rate)), uint32(k.rate*frame))
	return le.AppendUint16(le.AppendUint16(h, uint16(frame)), uint16(k.bits))
}

// tone is a quarter of a second at 440 Hz and half of full scale. Of two channels, the left is silent.
func (k wavKind) tone() (data []byte) {
	for i := range k.rate / 4 * k.channels {
		v := math.Sin(2*math.Pi*440*float64(i/k.channels)/float64(k.rate)) / 2
		if k.channels == 2 {
			v *= 1.99 * float64(i%2)
		}
		switch {
		case k.encoding == 3 && k.bits == 32:
			data = le.AppendUint32(data, math.Float32bits(float32(v)))
		case k.encoding == 3:
			data = le.AppendUint64(data, math.Float64bits(v))
		case k.bits == 8:
			data = append(data, byte(128+v*128))
		default:
			data = append(data, le.AppendUint32(nil, uint32(int32(v*(1<<31))))[4-k.bits/8:]...)
		}
	}
	return data
}

func (k wavKind) file() []byte { return riff(chunk("fmt ", k.header()), chunk("data", k.tone())) }

func loadWAV(data []byte) (audio.Sound, error) {
	return audio.LoadWAV(fstest.MapFS{"beep.wav": {Data: data}}, "beep.wav")
}

// A game would give its embed.FS as the files.
func ExampleLoadWAV() {
	files := fstest.MapFS{"beep.wav": {Data: wavKind{encoding: 1, channels: 2, rate: 44100, bits: 16}.file()}}

	beep, err := audio.LoadWAV(files, "beep.wav")
	if err != nil {
		log.Fatal(err)
	}
	audio.NewMixer().Play(beep)
	fmt.Println(beep.Length())
	// Output: 250ms
}

// listen returns a second of what a mixer plays, on a clock that stands still.
func listen(start func(*audio.Mixer)) []int16 {
	m := audio.NewMixer()
	m.Now = func() time.Duration { return 0 }
	start(m)
	second := make([]int16, audio.Rate)
	_ = binary.Read(m, le, second) // a mixer never fails
	return second
}

// expectTone wants a tenth of a second to be a pure tone, at the level of wavKind.tone.
func expectTone(t *testing.T, name string, samples []int16, hz float64) {
	t.Helper()
	var sine, cosine, power float64
	const n = audio.Rate / 10
	for i, s := range samples[:n] {
		v, phase := float64(s)/(1<<15), 2*math.Pi*hz*float64(i)/audio.Rate
		sine, cosine, power = sine+v*math.Sin(phase), cosine+v*math.Cos(phase), power+v*v
	}
	if level := 2 * math.Hypot(sine, cosine) / n; math.Abs(level-0.4) > 0.01 || level*level/2 < 0.999*power/n {
		t.Errorf("%s: %g Hz has the level %.3f, and %.4f of the power", name, hz, level, level*level/2/(power/n))
	}
}

func TestEveryKindOfWAVSoundsTheSame(t *testing.T) {
	files := map[string][]byte{}
	for _, rate := range []int{8000, 11025, 22050, 44100, 48000, 96000} {
		for _, kind := range [][2]int{{1, 8}, {1, 16}, {1, 24}, {1, 32}, {3, 32}, {3, 64}} {
			for _, channels := range []int{1, 2} {
				k := wavKind{kind[0], channels, rate, kind[1]}
				files[fmt.Sprint(k)] = k.file()
			}
		}
	}
	k := wavKind{1, 1, 44100, 24}
	header, data := chunk("fmt ", k.header()), chunk("data", k.tone())
	files["with tags of odd length"] = riff(chunk("JUNK", make([]byte, 27)), header, chunk("LIST", []byte("INFO!")), data, chunk("id3 ", []byte("x")))
	files["with no last byte of padding"] = k.file()[:len(k.file())-1]
	files["from a pipe"] = riff(header, []byte("data\xff\xff\xff\xff"), k.tone())
	files["from a recorder that was stopped"] = slices.Concat(riff(header, chunk("data", nil)), k.tone())
	files["from sfxr, which claims twice its length"] = riff(header, le.AppendUint32([]byte("data"), uint32(2*len(k.tone()))), k.tone())
	wide, padded := wavKind{1, 2, 44100, 32}, []byte(nil)
	for sample := range slices.Chunk(wide.tone(), 4) {
		padded = le.AppendUint32(padded, uint32(int32(le.Uint32(sample))>>8))
	}
	files["from arecord, with 24 bits in 4 bytes"] = riff(chunk("fmt ", le.AppendUint16(wide.header()[:14], 24)), chunk("data", padded))
	files["extensible"] = riff(chunk("fmt ", slices.Concat(wavKind{0xfffe, 1, 44100, 24}.header(), []byte{22, 0, 24, 0, 4, 0, 0, 0, 1, 0}, make([]byte, 14))), data)
	for name, file := range files {
		sound, err := loadWAV(file)
		if err != nil || sound.Length().Round(time.Millisecond) != time.Second/4 {
			t.Fatalf("%s lasts %v: %v", name, sound.Length(), err)
		}
		expectTone(t, name, listen(func(m *audio.Mixer) { m.Play(sound) })[audio.Rate/10:], 440)
	}
}

func TestAWAVPlaysOnceAsAnEffectAndRepeatsAsMusic(t *testing.T) {
	sound, err := loadWAV(wavKind{1, 1, 8000, 16}.file())
	if err != nil {
		t.Fatal(err)
	}
	if after := listen(func(m *audio.Mixer) { m.Play(sound) })[audio.Rate/3:]; slices.Max(after) > 10 {
		t.Errorf("after its end, the effect reaches %d", slices.Max(after))
	}
	expectTone(t, "music, across its join", listen(func(m *audio.Mixer) { m.SetMusic(sound.Transposed(12)) })[audio.Rate*7/10:], 880)
	stopped := listen(func(m *audio.Mixer) {
		m.SetMusic(sound)
		_, _ = m.Read(make([]byte, 4800))
		m.SetMusic(audio.Sound{})
	})
	if slices.Max(stopped[:audio.Rate/50]) < 1000 || slices.Max(stopped[audio.Rate/2:]) > 10 {
		t.Error("the music does not fade out")
	}
}

func TestAWAVThatCannotBePlayedSaysWhatToDo(t *testing.T) {
	with := func(k wavKind) []byte { return riff(chunk("fmt ", k.header()), chunk("data", make([]byte, 100))) }
	good := wavKind{1, 1, 8000, 16}
	for want, file := range map[string][]byte{
		"it is not a WAV file: use package audio/mp3": []byte("ID3\x04 an MP3, renamed"),
		"it is compressed":                            with(wavKind{17, 1, 8000, 4}),
		"export it at 48000":                          with(wavKind{1, 1, 0, 16}),
		"its header is damaged":                       with(wavKind{1, 0, 8000, 16}),
		"no sound in it":                              riff(chunk("fmt ", good.header()), chunk("data", nil), chunk("LIST", []byte("INFO"))),
	} {
		if _, err := loadWAV(file); !strings.Contains(fmt.Sprint(err), want) || !strings.HasPrefix(fmt.Sprint(err), "beep.wav: ") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	const firstSampleEnd = 46
	for n := range firstSampleEnd {
		if _, err := loadWAV(good.file()[:n]); err == nil {
			t.Fatalf("a file cut to %d bytes was taken", n)
		}
	}
}

// unreadable has files that are far too large, and fails if one is opened.
type unreadable struct{ fs.FileInfo }

func (u unreadable) Stat(string) (fs.FileInfo, error) { return u, nil }
func (unreadable) Open(string) (fs.File, error)       { return nil, errors.New("it was opened") }
func (unreadable) Mode() fs.FileMode                  { return 0o644 }
func (unreadable) Size() int64                        { return 2 << 30 }

func TestAHugeWAVIsRefusedBeforeItIsRead(t *testing.T) {
	if _, err := audio.LoadWAV(unreadable{}, "beep.wav"); !strings.Contains(fmt.Sprint(err), "beep.wav: it is larger than 64 MiB") {
		t.Error(err)
	}
}

func FuzzLoadWAV(f *testing.F) {
	for _, k := range []wavKind{{1, 1, 8000, 8}, {1, 2, 96000, 24}, {3, 1, 8000, 64}} {
		f.Add(k.file()[:200])
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if sound, err := loadWAV(file); err == nil && sound.Length() <= 0 {
			t.Errorf("it lasts %v", sound.Length())
		}
	})
}

func TestAStreamSoundsAsTheSameSamplesInMemoryDo(t *testing.T) {
	const rate, seconds = 8000, 6
	data := bytes.Repeat(wavKind{1, 1, rate, 16}.tone()[:3998], 4*seconds)
	whole := kiosk.Must(loadWAV(riff(chunk("fmt ", wavKind{1, 1, rate, 16}.header()), chunk("data", data))))
	opened := 0
	stream := kiosk.Must(audio.Stream(rate, len(data)/2, func() func([]int16) int {
		rest := data
		opened++
		return func(samples []int16) int {
			n, _ := binary.Decode(rest, le, samples[:min(len(samples), len(rest)/2)]) // there are that many
			rest = rest[n:]
			return n / 2
		}
	}))
	if opened != 0 || stream.Length() != whole.Length() {
		t.Errorf("it was opened %d times, and lasts %v", opened, stream.Length())
	}
	for name, play := range map[string]func(*audio.Mixer, audio.Sound){"an effect": (*audio.Mixer).Play, "music": (*audio.Mixer).SetMusic} {
		hear := func(s audio.Sound) []int16 {
			return listen(func(m *audio.Mixer) { // the second that has its end
				play(m, s.Transposed(19))
				_, _ = m.Read(make([]byte, 3*audio.Rate))
			})
		}
		got, want := hear(stream), hear(whole)
		if !slices.EqualFunc(got, want, func(a, b int16) bool { return max(a-b, b-a) <= 1 }) || slices.Max(got) < 1000 {
			t.Errorf("as %s it differs", name)
		}
	}
}
