package golden

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/audio"
)

// TickBytes is the sound of one tick, at 60 ticks a second.
const TickBytes = 2 * audio.Rate / 60

// Mixer is a mixer on a clock that moves a tick at a time.
type Mixer struct {
	*audio.Mixer
	Time time.Duration
	pcm  [TickBytes]byte
}

// NewMixer returns a mixer whose volume has already slid up to full.
func NewMixer() *Mixer {
	m := &Mixer{Mixer: audio.NewMixer()}
	m.Now = func() time.Duration { return m.Time }
	m.Listen(3)
	return m
}

// Skip lets ticks pass with nothing reading.
func (m *Mixer) Skip(ticks int) { m.Time += time.Duration(ticks) * (time.Second / 60) }

// Tick returns the sound of the next tick, which holds until the next call.
func (m *Mixer) Tick() []byte {
	m.Skip(1)
	_, _ = m.Read(m.pcm[:]) // never fails
	return m.pcm[:]
}

// Listen returns the sound of the next ticks.
func (m *Mixer) Listen(ticks int) (pcm []byte) {
	for range ticks {
		pcm = append(pcm, m.Tick()...)
	}
	return pcm
}

// Render returns a sound played by itself and a second of its echo, cut to at most longest.
func Render(s audio.Sound, longest time.Duration) []byte {
	m := NewMixer()
	m.SetMusic(s)
	return m.Listen(int(min(s.Length()+time.Second, longest) * 60 / time.Second))
}

// Levels are fractions of full scale.
type Levels struct{ Peak, RMS, Offset float64 }

func sample(pcm []byte, i int) float64 {
	return float64(int16(binary.LittleEndian.Uint16(pcm[2*i:]))) / (1 << 15)
}

// Measure returns the levels of a sound.
func Measure(pcm []byte) (l Levels) {
	n := len(pcm) / 2
	var power float64
	for i := range n {
		x := sample(pcm, i)
		l.Peak = max(l.Peak, math.Abs(x))
		l.Offset += x / float64(n)
		power += x * x / float64(n)
	}
	l.RMS = math.Sqrt(power)
	return l
}

// CheckLevels fails a piece that is faint, lopsided or in need of the limiter.
func CheckLevels(t *testing.T, name string, pcm []byte) {
	t.Helper()
	l := Measure(pcm)
	t.Logf("%-12s peak %5.1f dB, RMS %5.1f dB, offset %+.5f", name, 20*math.Log10(l.Peak), 20*math.Log10(l.RMS), l.Offset)
	if l.Peak < 0.02 || l.Peak > 0.88 || math.Abs(l.Offset) > 0.001 {
		t.Errorf("%s: %+v", name, l)
	}
}

// Pitch returns the strongest note of a sound, in semitones above A4.
func Pitch(pcm []byte) (best int) {
	var most float64
	for note := -12; note < 24; note++ {
		if s := strength(pcm, 440*math.Exp2(float64(note)/12)); s > most {
			best, most = note, s
		}
	}
	return best
}

// strength returns how much of one frequency there is in a sound.
func strength(pcm []byte, hz float64) float64 {
	var re, im float64
	for i := range len(pcm) / 2 {
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i) / audio.Rate)
		re += sample(pcm, i) * cos
		im += sample(pcm, i) * sin
	}
	return math.Hypot(re, im)
}

// outline gives two figures for each half second, in steps of a sample: the RMS,
// and the RMS of the change between samples, which rises with the pitch.
func outline(pcm []byte) (figures []float64) {
	for part := range slices.Chunk(pcm, audio.Rate) {
		n := len(part) / 2
		var change float64
		for i := 1; i < n; i++ {
			step := sample(part, i) - sample(part, i-1)
			change += step * step / float64(n)
		}
		figures = append(figures, Measure(part).RMS*(1<<15), math.Sqrt(change)*(1<<15))
	}
	return figures
}

// CheckSounds fails the test if the sounds differ from their outlines in
// testdata/sounds.txt. With the flag -update it first rewrites that file.
func CheckSounds(t *testing.T, sounds map[string][]byte) {
	t.Helper()
	const path = "testdata/sounds.txt"
	if *update {
		if err := os.WriteFile(path, formatOutlines(sounds), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for line := range strings.Lines(string(data)) {
		name, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		names = append(names, name)
		if got := outline(sounds[name]); !slices.EqualFunc(got, strings.Fields(want), near) {
			t.Errorf("%s differs from %s; if that is meant, run this test with -update\n got %.1f\nwant [%s]", name, path, got, want)
		}
	}
	if got := slices.Sorted(maps.Keys(sounds)); !slices.Equal(got, names) {
		t.Errorf("the sounds are %v, but %s has %v", got, path, names)
	}
}

// near allows for arm64, whose fused multiply-add rounds differently.
func near(got float64, text string) bool {
	want, err := strconv.ParseFloat(text, 64)
	return err == nil && math.Abs(got-want) <= 0.2+0.002*want
}

func formatOutlines(sounds map[string][]byte) (text []byte) {
	for _, name := range slices.Sorted(maps.Keys(sounds)) {
		text = append(text, name...)
		for _, figure := range outline(sounds[name]) {
			text = fmt.Appendf(text, " %.1f", figure)
		}
		text = append(text, '\n')
	}
	return text
}
