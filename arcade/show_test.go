package arcade

import (
	"testing"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

// dash is a game of ten seconds, which its player has put at double speed.
type dash struct{ ticks int }

func (d *dash) Update(input.State)          { d.ticks++ }
func (*dash) Draw(*display.Canvas, float64) {}
func (d *dash) Over() bool                  { return d.ticks == 10*Hz }
func (d *dash) Result() Result              { return Result{Score: d.ticks} }
func (*dash) Speed() float64                { return 2 }

func TestAReplaySaysSoAndHoldsItsFinalScoreAtAnySpeed(t *testing.T) {
	var view *View
	title := &Title{Name: "DASH", New: func(Setup) Play { return new(dash) }, Watch: func(v *View) { view = v }}
	schema, err := title.schema()
	if err != nil {
		t.Fatal(err)
	}
	for _, ticks := range []int{10 * Hz, 4 * Hz} { // whole, and cut short
		var idle Replay
		for range ticks {
			idle.Inputs.Add(input.State{})
		}
		for _, speed := range []float64{1, 2, 4, 8} {
			show := newShow(title, idle, speed, schema.Defaults(), audio.NewMixer())
			show.view.Replaying = true
			seconds := map[Stage]float64{}
			for view.Stage == StageGameOver || seconds[StageGameOver] == 0 {
				if !view.Replaying || view.Stage == StageGameOver && view.Play.Result().Score != ticks {
					t.Fatalf("at %gx the view is %+v", speed, *view)
				}
				seconds[view.Stage] += 1 / show.Speed() / Hz
				show.Update(input.State{})
			}
			if seconds[StageGameOver] < 6 || seconds[StagePlay] > 5.1/speed {
				t.Errorf("%d ticks at %gx: the seconds of each stage are %v", ticks, speed, seconds)
			}
		}
	}
}
