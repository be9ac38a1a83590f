package cue

import (
	"bytes"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/kiosk/kiosk/internal/testutil/alloc"
	"github.com/kiosk/kiosk/internal/testutil/golden"
)

func hear(cues Set, ticks int) []byte {
	m := golden.NewMixer()
	cues.Play(m.Mixer)
	return m.Listen(ticks)
}

func TestEveryCueHasItsSoundAndEverySoundACue(t *testing.T) {
	want := map[Set]string{
		Coin: "coin", Credit: "credit", Start: "start", Move: "move", Accept: "accept",
		Back: "back", Refuse: "refuse", Ranked: "high-score", TestTone: "test-tone",
	}
	if have := slices.Sorted(maps.Keys(sounds())); !slices.Equal(have, slices.Sorted(maps.Values(want))) || len(names) != len(want) {
		t.Errorf("sounds.txt has %v, and the cues play %v", have, names)
	}
	for cue, name := range want {
		m := golden.NewMixer()
		m.Play(sounds()[name])
		if !bytes.Equal(hear(cue, 20), m.Listen(20)) {
			t.Errorf("cue %b does not play %q", cue, name)
		}
	}
}

func TestGoldenSounds(t *testing.T) {
	heard := map[string][]byte{}
	for name, sound := range sounds() {
		heard[name] = golden.Render(sound, time.Minute)
		golden.CheckLevels(t, name, heard[name])
	}
	golden.CheckSounds(t, heard)
}

func TestTheTestToneIsALoudA(t *testing.T) {
	tone := hear(TestTone, 12)
	if pitch, rms := golden.Pitch(tone), golden.Measure(tone).RMS; pitch != 0 || rms < 0.2 {
		t.Errorf("A4%+d, RMS %.3f", pitch, rms)
	}
}

func TestEveryCueAtOnceNeitherClipsNorAllocates(t *testing.T) {
	const all = TestTone<<1 - 1
	m := golden.NewMixer()
	var peak float64
	allocations := alloc.Count(func() {
		for range 30 {
			all.Play(m.Mixer)
			peak = max(peak, golden.Measure(m.Tick()).Peak)
		}
	})
	if allocations != 0 || peak > 0.891 || peak < 0.8 {
		t.Errorf("%v allocations, peak %.3f", allocations, peak)
	}
}
