package synth

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"
	"time"
)

// piece parses a text that has one piece, called p.
func piece(t *testing.T, text string) *Piece {
	t.Helper()
	pieces, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return pieces["p"]
}

func loud() *Synth {
	s := new(Synth)
	s.SetVolume(1)
	listen(s, 50) // the volume slides up
	return s
}

// listen returns the next samples, with full scale as 1.
func listen(s *Synth, millis int) []float64 {
	pcm := make([]byte, 2*Rate*millis/1000)
	_, _ = s.Read(pcm)
	samples := make([]float64, len(pcm)/2)
	for i := range samples {
		samples[i] = float64(int16(binary.LittleEndian.Uint16(pcm[2*i:]))) / (1 << 15)
	}
	return samples
}

func peak(samples []float64) float64 { return max(slices.Max(samples), -slices.Min(samples)) }

func steepest(samples []float64) (jump float64) {
	for i := 1; i < len(samples); i++ {
		jump = max(jump, math.Abs(samples[i]-samples[i-1]))
	}
	return jump
}

// hertz measures a plain tone by its upward crossings of zero.
func hertz(samples []float64) float64 {
	var crossings []int
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			crossings = append(crossings, i)
		}
	}
	return Rate * float64(len(crossings)-1) / float64(crossings[len(crossings)-1]-crossings[0])
}

func TestNotesAreInTune(t *testing.T) {
	for _, c := range []struct {
		note      string
		transpose int
		hz        float64
	}{{"A4", 0, 440}, {"C4", 0, 261.63}, {"F#2", 0, 92.5}, {"Bb6", 0, 1864.66}, {"A4", 12, 880}, {"A4", -5, 329.63}} {
		s := loud()
		s.Play(piece(t, "instrument i\npiece p step=900\ni "+c.note), c.transpose)
		got := hertz(listen(s, 800)[Rate/10:])
		if cents := 1200 * math.Log2(got/c.hz); math.Abs(cents) > 1 {
			t.Errorf("%s%+d is %.2f Hz, want %.2f", c.note, c.transpose, got, c.hz)
		}
	}
}

func TestNoiseIsAsLoudAtEveryPitch(t *testing.T) {
	for _, text := range []string{"focus=1\npiece p step=999\ni A3", "focus=8\npiece p step=999\ni A6", "focus=3\npiece p step=999\ni C9"} {
		s := loud()
		s.Play(piece(t, "instrument i level=0.2 noise=1 "+text), 0)
		var power float64
		for _, x := range listen(s, 900) {
			power += x * x / (0.9 * Rate)
		}
		if rms := math.Sqrt(power); rms < 0.06 || rms > 0.1 {
			t.Errorf("%q: RMS %.3f, want about 0.08", text, rms)
		}
	}
}

func TestStepsHoldsAndSwing(t *testing.T) {
	p := piece(t, "instrument i\nchord Two C4 E4\npiece p step=200 swing=0.3 bar=3\ni A4! - B4? | Two . - // the end")
	for i, want := range []struct {
		pitch              int
		force, from, until float64
	}{{69, 1.4, 0, 400}, {71, 0.55, 400, 660}, {60, 1, 660, 800}, {64, 1, 660, 800}} {
		n := p.notes[i]
		if n.pitch != want.pitch || n.loudness != want.force ||
			math.Abs(float64(n.at)*blockMillis-want.from) > 1 || math.Abs(float64(n.at+n.blocks)*blockMillis-want.until) > 1 {
			t.Errorf("note %d is %+v, want %+v", i, n, want)
		}
	}
	if len(p.notes) != 4 || p.Length() != 1200*time.Millisecond || p.Loops() {
		t.Errorf("%d notes in %v, loops %v", len(p.notes), p.Length(), p.Loops())
	}
}

func TestALoopRepeatsAndResumesAtABar(t *testing.T) {
	p := piece(t, "instrument i release=10\nloop p step=100 bar=2\ni A4 - | A5 - | A6 -")
	s := loud()
	s.SetMusic(p, 0, 2)
	for _, want := range []float64{1760, 440, 880, 1760} {
		if got := hertz(listen(s, 200)[Rate/20:]); math.Abs(got-want) > 2 {
			t.Errorf("heard %.0f Hz, want %.0f", got, want)
		}
	}
	listen(s, 300)
	if bar := s.SetMusic(nil, 0, 0); bar != 1 {
		t.Errorf("the music had reached bar %d, want 1", bar)
	}
	if after := listen(s, 600); peak(after[Rate/2:]) != 0 {
		t.Error("the music did not stop")
	}
}

// A low sine changes slowly, so any sharp step in it is a click.
func TestNothingClicks(t *testing.T) {
	tone := piece(t, "instrument i level=0.5 attack=5 release=20\npiece p step=133\ni A1 . A1 -")
	crowd := piece(t, "instrument i level=0.05 attack=5\npiece p step=11\ni "+strings.Repeat("A1 - - - - - - - - - - - - - - - - - - - - - - - - - - - - - ", 2))
	for name, act := range map[string]func(*Synth){
		"notes starting and ending": func(*Synth) {},
		"a change of music":         func(s *Synth) { s.SetMusic(tone, 0, 0) },
		"muting":                    func(s *Synth) { s.SetVolume(0) },
		"the limiter":               func(s *Synth) { s.Play(tone, 1); s.Play(tone, 2) },
		"running out of voices": func(s *Synth) {
			s.Play(crowd, 0)
			s.Play(crowd, 3)
		},
	} {
		s := loud()
		s.SetMusic(tone, 0, 0)
		samples := listen(s, 23)
		for range 30 {
			act(s)
			samples = append(samples, listen(s, 7)...)
		}
		if jump := steepest(append(samples, listen(s, 900)...)); jump > 0.03 {
			t.Errorf("%s: a step of %.3f of full scale", name, jump)
		}
	}
}

func TestAnOverloadIsLimitedAndNotClipped(t *testing.T) {
	s, p := loud(), piece(t, "instrument i level=1 attack=1\npiece p step=300\ni A4!")
	for range 2 * maxEffects {
		s.Play(p, 0)
	}
	samples := listen(s, 250)
	if got := peak(samples); got > ceiling+0.001 || got < 0.8 {
		t.Errorf("peak %.3f, want just under %.2f", got, ceiling)
	}
	// Flattening a sine steepens its sides, and so does wrapping round.
	if got, sine := steepest(samples[Rate/20:]), ceiling*2*math.Pi*440/Rate; got > 1.1*sine {
		t.Errorf("the steepest step is %.3f, and a clean sine's is %.3f", got, sine)
	}
}

func TestEchoesDieToExactSilence(t *testing.T) {
	s := loud()
	s.Play(piece(t, "instrument i level=1 room=1 edge=2\npiece p\ni A3"), 0)
	samples := listen(s, 3000)
	if peak(samples[Rate*3/10:]) < 0.01 || peak(samples[Rate*5/2:]) != 0 {
		t.Errorf("the echo is %g after 0.3 s and %g after 2.5 s", peak(samples[Rate*3/10:]), peak(samples[Rate*5/2:]))
	}
}

func TestReadsOfAnySizeGiveOneStream(t *testing.T) {
	p := piece(t, "instrument i noise=0.5\npiece p\ni A4")
	a, b := loud(), loud()
	a.Play(p, 0)
	b.Play(p, 0)
	whole, parts := make([]byte, 7000), make([]byte, 7000)
	_, _ = a.Read(whole)
	for part := range slices.Chunk(parts, 7) {
		_, _ = b.Read(part)
	}
	if !bytes.Equal(whole, parts) {
		t.Error("seven bytes at a time gave a different sound")
	}
}

func TestMistakesAreNamedWithTheirLine(t *testing.T) {
	const head = "instrument i\ninstrument j\n"
	for text, want := range map[string]string{
		"piece":                              `:3: "piece" needs something`,
		"i A4":                               `:3: notes need a "piece"`,
		"instrument i":                       `:3: "i" is defined twice`,
		"instrument k colour=1":              `:3: "colour" is not one of attack,`,
		"instrument k level=2":               `:3: "level=2": level takes a number from 0 to 1`,
		"instrument k level=NaN":             `:3: "level=NaN"`,
		"chord A7 A3 C#4":                    `:3: A7 is a note`,
		"piece p\nk A4":                      `:4: there is no instrument called "k"`,
		"piece p\ni H4":                      `:4: "H4" is neither a note`,
		"piece p\ni A4+":                     `:4: "" is neither a note`,
		"piece p bar=2\ni A4 . | A4":         `:4: bar 2 of this line has 1 steps and needs 2`,
		"piece p\ni . -":                     `:3: this piece has no notes`,
		"loop p\ni A4 . .\nj A4 .":           `:3: j has 2 steps, which do not repeat evenly`,
		"loop p\ni A4\nj |":                  `:3: j has 0 steps`,
		"piece p\ni A4\npiece p\r\ni A4\r\n": `:5: "p" is defined twice`,
	} {
		if _, err := Parse(head + text); err == nil || !strings.Contains(err.Error(), "line "+want[1:]) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
