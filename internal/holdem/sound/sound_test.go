package sound

import (
	"bytes"
	"slices"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/internal/testutil/alloc"
	"github.com/kiosk/kiosk/internal/testutil/golden"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

func viewOf(stage arcade.Stage, game sim.Snapshot, events ...sim.Event) *view.View {
	return &view.View{View: arcade.View{Stage: stage}, Game: &game, Events: events}
}

// alone returns a tick with some events and no music.
func alone(events ...sim.Event) *view.View {
	return viewOf(arcade.StagePlay, sim.Snapshot{Phase: sim.Cleared}, events...)
}

func fight(events ...sim.Event) *view.View {
	return viewOf(arcade.StagePlay, sim.Snapshot{Phase: sim.Fight}, events...)
}

// hear returns so many ticks of sound, of which v is the first.
func hear(v *view.View, ticks int) []byte {
	m := golden.NewMixer()
	Accompany(v, m)
	return m.Listen(ticks)
}

// everyEvent has each kind of event, with each detail that can change its sound.
func everyEvent() (events []sim.Event) {
	for kind := sim.PhaseBegan; kind <= sim.TurnPassed; kind++ {
		for n := range 10 {
			e := sim.Event{Kind: kind, Amount: n, Index: n, Hand: poker.Category(n), Bug: sim.BugKind(n), Unit: sim.Unit{Kind: sim.UnitKind(n)}}
			// The other phases begin with an event that has a sound of its own.
			e.Phase = []sim.Phase{sim.Deal, sim.Turn, sim.River, sim.Fight, sim.Cleared, sim.Draft}[n%6]
			e.Charm = sim.Charm(n)
			events = append(events, e)
		}
	}
	return events
}

func TestEverythingHasASoundAndEverySoundAUse(t *testing.T) {
	used := map[string]bool{}
	for _, e := range everyEvent() {
		name := effectFor(&e, new(sim.Snapshot)).name
		used[name] = true
		if _, found := pieces()[name]; !found {
			t.Errorf("%+v asks for %q, which is not in the score", e, name)
		}
	}
	for want, v := range map[string]*view.View{
		"title":     viewOf(arcade.StageDemo, sim.Snapshot{Phase: sim.Fight}),
		"deal":      viewOf(arcade.StagePlay, sim.Snapshot{Phase: sim.River, Wave: sim.Wave{Boss: sim.Jack}}),
		"wave":      fight(),
		"boss":      viewOf(arcade.StagePlay, sim.Snapshot{Phase: sim.Fight, Wave: sim.Wave{Boss: sim.Jack}}),
		"last-life": viewOf(arcade.StagePlay, sim.Snapshot{Phase: sim.Fight, Lives: 1, Wave: sim.Wave{Boss: sim.Jack}}),
		"win":       viewOf(arcade.StageGameOver, sim.Snapshot{Phase: sim.Over, Won: true}),
		"lose":      viewOf(arcade.StageGameOver, sim.Snapshot{Phase: sim.Over}),
	} {
		used[want] = true
		if _, found := pieces()[want]; !found || musicFor(v) != want {
			t.Errorf("the music is %q, want %q (in the score: %t)", musicFor(v), want, found)
		}
	}
	for name := range pieces() {
		if !used[name] {
			t.Errorf("nothing plays %q", name)
		}
	}
}

func TestThePlayersShotStandsAboveTheMusic(t *testing.T) {
	music := golden.Measure(hear(fight(), 4*sim.Hz)).RMS
	for _, kind := range []sim.EventKind{sim.ShotHit, sim.BugKilled, sim.BugLeaked, sim.AlarmRaised, sim.TableSlammed} {
		if got := golden.Measure(hear(alone(sim.Event{Kind: kind}), 6)).RMS; got < 2*music {
			t.Errorf("event %d has an RMS of %.3f over music of %.3f", kind, got, music)
		}
	}
}

func TestTheShowdownRises(t *testing.T) {
	var notes []int
	for card := range 5 {
		notes = append(notes, golden.Pitch(hear(alone(sim.Event{Kind: sim.CardLifted, Index: card}), 7)))
	}
	if want := []int{5, 8, 10, 12, 15}; !slices.Equal(notes, want) { // D F G A C
		t.Errorf("the cards lift on %v, want %v", notes, want)
	}
}

func TestEventsTogetherSoundAsOne(t *testing.T) {
	kill := sim.Event{Kind: sim.BugKilled}
	if !bytes.Equal(hear(alone(kill), 10), hear(alone(kill, kill, kill), 10)) {
		t.Error("three kills in a tick sound unlike one")
	}
}

func TestEverythingAtOnceNeitherClipsNorAllocates(t *testing.T) {
	m, v := golden.NewMixer(), fight(everyEvent()...)
	var peak float64
	allocations := alloc.Count(func() {
		for i := range 60 {
			v.Game.Phase = sim.Phase(i / 8)
			Accompany(v, m)
			peak = max(peak, golden.Measure(m.Tick()).Peak)
		}
	})
	if allocations != 0 || peak > 0.891 || peak < 0.8 {
		t.Errorf("%v allocations, peak %.3f", allocations, peak)
	}
}

// BenchmarkMixer reports how many times faster than real time sound is made.
func BenchmarkMixer(b *testing.B) {
	for name, v := range map[string]*view.View{"music": fight(), "everything": fight(everyEvent()...)} {
		b.Run(name, func(b *testing.B) {
			m := golden.NewMixer()
			for b.Loop() {
				Accompany(v, m)
				m.Tick()
			}
			b.ReportMetric(m.Time.Seconds()/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}
