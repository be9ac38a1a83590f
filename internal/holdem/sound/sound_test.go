package sound

import (
	"bytes"
	"encoding/binary"
	"flag"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/synth"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

var record = flag.String("record", "", "a folder to write every piece to, as raw samples")

const tickBytes = 2 * synth.Rate / sim.Hz

// desk is a mixer on a clock that moves a tick at a time.
type desk struct {
	*Mixer
	clock time.Duration
	pcm   [tickBytes]byte
}

func newDesk() *desk {
	d := new(desk)
	d.Mixer = newMixer(func() time.Duration { return d.clock })
	return d
}

func (d *desk) unheard(v *view.View) {
	d.clock += time.Second / sim.Hz
	d.Update(v)
}

func (d *desk) tick(v *view.View) []byte {
	d.unheard(v)
	_, _ = d.Read(d.pcm[:])
	return d.pcm[:]
}

// hear returns the sound of v and of so many uneventful ticks after it.
func (d *desk) hear(v view.View, ticks int) []byte {
	pcm := slices.Clone(d.tick(&v))
	v.Cues, v.Events = 0, nil
	for range ticks {
		pcm = append(pcm, d.tick(&v)...)
	}
	return pcm
}

// view is at full volume. Its phase, Cleared, has no music.
func view(stage arcade.Stage, cues cabinet.Cues, events ...sim.Event) view.View {
	return view.View{
		Stage: stage, Cues: cues, Events: events,
		Game: &sim.Snapshot{Phase: sim.Cleared}, Settings: settings.Settings{Volume: 100},
	}
}

// levels are fractions of full scale.
type levels struct{ peak, rms, offset float64 }

func measure(pcm []byte) (l levels) {
	n := float64(len(pcm) / 2)
	for pair := range slices.Chunk(pcm, 2) {
		x := float64(int16(binary.LittleEndian.Uint16(pair))) / (1 << 15)
		l = levels{max(l.peak, math.Abs(x)), l.rms + x*x/n, l.offset + x/n}
	}
	l.rms = math.Sqrt(l.rms)
	return l
}

// strength returns how much of one frequency there is in a sound.
func strength(pcm []byte, hz float64) float64 {
	var re, im float64
	for i := range len(pcm) / 2 {
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i) / synth.Rate)
		x := float64(int16(binary.LittleEndian.Uint16(pcm[2*i:])))
		re, im = re+x*cos, im+x*sin
	}
	return math.Hypot(re, im)
}

// pitch returns the strongest note of a sound, in semitones above A4.
func pitch(pcm []byte) (best int) {
	var most float64
	for note := -12; note < 24; note++ {
		if s := strength(pcm, 440*math.Exp2(float64(note)/12)); s > most {
			best, most = note, s
		}
	}
	return best
}

// everyEvent has each kind of event, with each detail that can change its sound.
func everyEvent() (events []sim.Event) {
	for kind := sim.PhaseBegan; kind <= sim.GameLost; kind++ {
		for n := range 10 {
			e := sim.Event{Kind: kind, Amount: n, Index: n, Hand: poker.Category(n), Bug: sim.BugKind(n), Unit: sim.Unit{Kind: sim.UnitKind(n)}}
			// The other phases begin with an event that has a sound of its own.
			e.Phase = []sim.Phase{sim.Deal, sim.Turn, sim.River, sim.Fight, sim.Cleared}[n%5]
			events = append(events, e)
		}
	}
	return events
}

func TestEverythingHasASoundAndEverySoundAUse(t *testing.T) {
	used := map[string]bool{}
	use := func(name string, what any) {
		if used[name] = true; score()[name] == nil {
			t.Errorf("%+v asks for %q, which is not in the score", what, name)
		}
	}
	for _, e := range everyEvent() {
		use(effectFor(&e, new(sim.Snapshot)).name, e)
	}
	var cues cabinet.Cues
	for _, c := range cueEffects {
		use(c.name, c)
		cues |= c.cue
	}
	if cues != cabinet.CueTestTone<<1-1 {
		t.Errorf("only cues %b have a sound", cues)
	}
	for want, v := range map[string]view.View{
		"title": {Stage: arcade.StageDemo, Game: &sim.Snapshot{Phase: sim.Fight}},
		"deal":  {Stage: arcade.StagePlay, Game: &sim.Snapshot{Phase: sim.River, Wave: sim.Wave{Boss: sim.Jack}}},
		"wave":  {Stage: arcade.StagePlay, Game: &sim.Snapshot{Phase: sim.Fight}},
		"boss":  {Stage: arcade.StagePlay, Game: &sim.Snapshot{Phase: sim.Fight, Wave: sim.Wave{Boss: sim.Jack}}},
		"win":   {Stage: arcade.StageGameOver, Game: &sim.Snapshot{Phase: sim.Over, Won: true}},
		"lose":  {Stage: arcade.StageGameOver, Game: &sim.Snapshot{Phase: sim.Over}},
	} {
		if use(want, "music"); musicFor(&v) != want {
			t.Errorf("the music is %q, want %q", musicFor(&v), want)
		}
	}
	for name := range score() {
		if !used[name] {
			t.Errorf("nothing plays %q", name)
		}
	}
}

func TestEveryPieceStartsWellLevelled(t *testing.T) { checkLevels(t, 3*time.Second) }

// checkLevels wants no piece to be faint, lopsided or in need of the limiter.
func checkLevels(t *testing.T, longest time.Duration) {
	t.Helper()
	for name, piece := range score() {
		var s synth.Synth
		s.SetVolume(1)
		_, _ = s.Read(make([]byte, 3*tickBytes)) // the volume slides up
		s.SetMusic(piece, 0)
		length := min(piece.Length()+time.Second, longest)
		pcm := make([]byte, 2*(length*synth.Rate/time.Second))
		_, _ = s.Read(pcm)
		l := measure(pcm)
		t.Logf("%-12s peak %5.1f dB, RMS %5.1f dB, offset %+.5f", name, 20*math.Log10(l.peak), 20*math.Log10(l.rms), l.offset)
		if l.peak < 0.02 || l.peak > 0.88 || math.Abs(l.offset) > 0.001 {
			t.Errorf("%s: %+v", name, l)
		}
		save(t, name, pcm)
	}
}

func TestThePlayersShotStandsAboveTheMusic(t *testing.T) {
	fight := view(arcade.StagePlay, 0)
	fight.Game.Phase = sim.Fight
	music := measure(newDesk().hear(fight, 4*sim.Hz)).rms
	for _, kind := range []sim.EventKind{sim.ShotHit, sim.BugKilled, sim.BugLeaked} {
		d := newDesk()
		d.hear(view(arcade.StagePlay, 0), 3)
		if got := measure(d.hear(view(arcade.StagePlay, 0, sim.Event{Kind: kind}), 5)).rms; got < 2*music {
			t.Errorf("event %d has an RMS of %.3f over music of %.3f", kind, got, music)
		}
	}
}

func TestTheShowdownRises(t *testing.T) {
	var notes []int
	for card := range 5 {
		notes = append(notes, pitch(newDesk().hear(view(arcade.StagePlay, 0, sim.Event{Kind: sim.CardLifted, Index: card}), 6)))
	}
	if want := []int{5, 8, 10, 12, 15}; !slices.Equal(notes, want) { // D F G A C
		t.Errorf("the cards lift on %v, want %v", notes, want)
	}
}

func TestVolumeScalesTheTestTone(t *testing.T) {
	tone := func(volume int) []byte {
		v := view(cabinet.Operator, cabinet.CueTestTone)
		v.Settings.Volume = volume
		return newDesk().hear(v, 12)[4*tickBytes:]
	}
	full, half, off := measure(tone(100)).rms, measure(tone(50)).rms, measure(tone(0)).peak
	if pitch(tone(100)) != 0 || full < 0.2 || math.Abs(half/full-0.25) > 0.01 || off != 0 {
		t.Errorf("A4%+d, RMS %.3f at 100 and %.3f at 50, peak %g at 0", pitch(tone(100)), full, half, off)
	}
}

func TestAttractSoundSilencesAllButTheCoin(t *testing.T) {
	for _, c := range []struct {
		setting bool
		cues    cabinet.Cues
		heard   bool
	}{{false, 0, false}, {true, 0, true}, {false, cabinet.CueCoin, true}} {
		v := view(arcade.StageDemo, c.cues, sim.Event{Kind: sim.ShotHit})
		v.Settings.AttractSound = c.setting
		if l := measure(newDesk().hear(v, 20)); (l.peak > 0) != c.heard {
			t.Errorf("%+v: peak %g", c, l.peak)
		}
	}
}

func TestNothingStaleIsHeardAfterAStall(t *testing.T) {
	d := newDesk()
	busy, quiet := view(arcade.StagePlay, cabinet.CueTestTone, everyEvent()...), view(arcade.StagePlay, 0)
	d.hear(busy, 3)
	for range 600 {
		d.unheard(&busy)
	}
	for range 15 {
		d.unheard(&quiet)
	}
	if l := measure(d.hear(quiet, 60)); l.peak > 0 {
		t.Errorf("a burst of %.3f after the stall", l.peak)
	}
	if l := measure(d.hear(view(arcade.StagePlay, cabinet.CueCoin), 5)); l.peak < 0.1 {
		t.Errorf("a coin after the stall peaks at %.3f", l.peak)
	}
}

func TestEventsTogetherSoundAsOne(t *testing.T) {
	kill := sim.Event{Kind: sim.BugKilled}
	if !bytes.Equal(newDesk().hear(view(arcade.StagePlay, 0, kill), 9), newDesk().hear(view(arcade.StagePlay, 0, kill, kill, kill), 9)) {
		t.Error("three kills in a tick sound unlike one")
	}
}

func TestMusicComesBackAtItsNextPhrase(t *testing.T) {
	d, v := newDesk(), view(arcade.StagePlay, 0)
	for _, phase := range []sim.Phase{sim.Fight, sim.Turn, sim.Fight} {
		v.Game.Phase = phase
		d.hear(v, 10)
	}
	if bar := d.synth.SetMusic(nil, 0); bar != phraseBars {
		t.Errorf("the second wave began at bar %d", bar)
	}
}

// din is a fight in which everything happens in every tick.
func din() view.View {
	v := view(arcade.StagePlay, cabinet.CueTestTone<<1-1, everyEvent()...)
	v.Game.Phase = sim.Fight
	return v
}

func TestADinNeitherClipsNorAllocates(t *testing.T) {
	d, v := newDesk(), din()
	var peak float64
	allocations := testing.AllocsPerRun(1, func() {
		for i := range 60 {
			v.Game.Phase = sim.Phase(i / 8)
			peak = max(peak, measure(d.tick(&v)).peak)
		}
	})
	if allocations != 0 || peak > 0.891 || peak < 0.8 {
		t.Errorf("%v allocations, peak %.3f", allocations, peak)
	}
}

// This one is for the race detector, which sees any unguarded sharing.
func TestUpdateAndReadRunSideBySide(t *testing.T) {
	m, v := New(), din()
	heard := make(chan bool)
	go func() {
		for pcm := make([]byte, tickBytes); measure(pcm).peak == 0; {
			_, _ = m.Read(pcm)
		}
		close(heard)
	}()
	for limit := time.After(30 * time.Second); ; m.Update(&v) {
		select {
		case <-heard:
			return
		case <-limit:
			t.Fatal("the reader heard nothing")
		default:
		}
	}
}

// BenchmarkMixer reports how many times faster than real time sound is made.
func BenchmarkMixer(b *testing.B) {
	music := view(arcade.StagePlay, 0)
	music.Game.Phase = sim.Fight
	for name, v := range map[string]view.View{"music": music, "din": din()} {
		b.Run(name, func(b *testing.B) {
			d := newDesk()
			for b.Loop() {
				d.tick(&v)
			}
			b.ReportMetric(d.clock.Seconds()/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}
