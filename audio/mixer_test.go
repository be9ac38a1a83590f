package audio_test

import (
	"bytes"
	"fmt"
	"math"
	"testing"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/internal/testutil/alloc"
	"github.com/kiosk/kiosk/internal/testutil/golden"
)

// Each phrase of the two tunes, four bars long, has a note of its own.
var sounds = audio.MustParse(`
piece tone step=1000
pure A4

loop tune step=500 bar=1
pure A4 | A4 | A4 | A4 | C5 | C5 | C5 | C5 | E5 | E5 | E5 | E5

piece ending step=500 bar=1
pure A4 | A4 | A4 | A4 | C5 | C5 | C5 | C5
`)

// hear returns the first fifth of a second of whatever play starts.
func hear(play func(*golden.Mixer)) []byte {
	m := golden.NewMixer()
	play(m)
	return m.Listen(12)
}

func silent(pcm []byte) bool { return golden.Measure(pcm).Peak == 0 }

func TestTheZeroSoundIsSilence(t *testing.T) {
	var none audio.Sound
	pcm := hear(func(m *golden.Mixer) {
		m.Play(none.Transposed(3))
		m.SetMusic(none.Transposed(3))
	})
	if !silent(pcm) || none.Length() != 0 {
		t.Errorf("it lasts %v and measures %+v", none.Length(), golden.Measure(pcm))
	}
}

func TestTransposingAddsUpForEffectsAndMusic(t *testing.T) {
	effect := hear(func(m *golden.Mixer) { m.Play(sounds["tone"].Transposed(7).Transposed(-2)) })
	music := hear(func(m *golden.Mixer) { m.SetMusic(sounds["tune"].Transposed(-4)) })
	if golden.Pitch(effect) != 5 || golden.Pitch(music) != -4 {
		t.Errorf("the effect is A4%+d and the music A4%+d", golden.Pitch(effect), golden.Pitch(music))
	}
}

func TestVolume(t *testing.T) {
	level := func(percent int) float64 {
		return golden.Measure(hear(func(m *golden.Mixer) {
			m.SetVolume(percent)
			m.Listen(3) // the volume slides
			m.Play(sounds["tone"])
		})).RMS
	}
	full := level(100)
	if half := level(50); full < 0.2 || math.Abs(half/full-0.25) > 0.01 {
		t.Errorf("RMS %.3f at 100 and %.3f at 50", full, half)
	}
	for percent, want := range map[int]float64{0: 0, -50: 0, 200: full, math.MaxInt: full} {
		if got := level(percent); got != want {
			t.Errorf("RMS %g at %d, want %g", got, percent, want)
		}
	}
}

func TestAnEffectIsDroppedIfItHasJustStarted(t *testing.T) {
	again := func(ticksLater int, second audio.Sound) []byte {
		return hear(func(m *golden.Mixer) {
			m.Play(sounds["tone"])
			m.Listen(ticksLater)
			m.Play(second)
		})
	}
	for ticks, dropped := range map[int]bool{0: true, 2: true, 3: false} { // 33 ms and 50 ms
		if same := bytes.Equal(again(ticks, sounds["tone"]), again(ticks, audio.Sound{})); same != dropped {
			t.Errorf("%d ticks later, dropped: %t", ticks, same)
		}
	}
}

func TestNothingStaleIsHeardAfterAStall(t *testing.T) {
	m := golden.NewMixer()
	m.Play(sounds["tone"])
	m.Listen(3)
	for range 600 { // more than the queue holds
		m.Play(sounds["tone"])
		m.Skip(1)
	}
	m.Skip(15)
	if pcm := m.Listen(60); !silent(pcm) {
		t.Errorf("a burst of %.3f after the stall", golden.Measure(pcm).Peak)
	}
	m.Play(sounds["tone"])
	if peak := golden.Measure(m.Listen(6)).Peak; peak < 0.1 {
		t.Errorf("an effect after the stall peaks at %.3f", peak)
	}
}

func TestMusicAskedForDuringAStallIsHeardAfterIt(t *testing.T) {
	if silent(hear(func(m *golden.Mixer) {
		m.SetMusic(sounds["tune"])
		m.Skip(600)
	})) {
		t.Error("the tune was lost")
	}
}

func TestAskingForTheSameTuneChangesNothing(t *testing.T) {
	once, often := golden.NewMixer(), golden.NewMixer()
	once.SetMusic(sounds["tune"])
	for tick := range 40 {
		often.SetMusic(sounds["tune"])
		if !bytes.Equal(once.Tick(), often.Tick()) {
			t.Fatalf("they differ in tick %d", tick)
		}
	}
}

func TestOnlyALoopComesBackAtItsNextPhrase(t *testing.T) {
	for name, pitches := range map[string][]int{"tune": {0, 3, 7, 0}, "ending": {0, 0}} {
		m := golden.NewMixer()
		for visit, want := range pitches {
			m.SetMusic(sounds[name])
			if got := golden.Pitch(m.Listen(12)); got != want {
				t.Errorf("%s begins visit %d on A4%+d, want A4%+d", name, visit+1, got, want)
			}
			m.SetMusic(audio.Sound{})
			m.Listen(30)
		}
	}
}

func TestManySoundsNeitherClipNorAllocateOnFirstUse(t *testing.T) {
	var many []audio.Sound
	for i := range 256 {
		many = append(many, audio.MustParse(fmt.Sprintf("loop x step=%d\npure A4!", 100+i))["x"])
	}
	// The first run is not counted, so each run gets a new mixer.
	mixers := []*golden.Mixer{golden.NewMixer(), golden.NewMixer()}
	var peak float64
	allocations := alloc.Count(func() {
		m := mixers[0]
		mixers = mixers[1:]
		for _, s := range many {
			m.Play(s)
			m.SetMusic(s)
			peak = max(peak, golden.Measure(m.Tick()).Peak)
		}
	})
	if allocations != 0 || peak > 0.891 || peak < 0.8 {
		t.Errorf("%v allocations, peak %.3f", allocations, peak)
	}
}

// This one is for the race detector, which sees any unguarded sharing.
func TestTheGameAndTheReaderRunSideBySide(t *testing.T) {
	m, heard := audio.NewMixer(), make(chan bool)
	m.SetMusic(sounds["tune"])
	go func() {
		pcm, sounded := make([]byte, golden.TickBytes), false
		for range 30 {
			_, _ = m.Read(pcm)
			sounded = sounded || !silent(pcm)
		}
		heard <- sounded
	}()
	for {
		m.SetVolume(80)
		m.SetMusic(sounds["tune"])
		m.Play(sounds["tone"])
		select {
		case sounded := <-heard:
			if !sounded {
				t.Error("the reader heard nothing")
			}
			return
		default:
		}
	}
}

func TestALoopPlayedAsAnEffectEnds(t *testing.T) {
	m := golden.NewMixer()
	m.Play(audio.MustParse("loop x step=100\npure A4")["x"])
	if silent(m.Listen(120)) || !silent(m.Listen(120)[100*golden.TickBytes:]) {
		t.Error("it should play once")
	}
}
