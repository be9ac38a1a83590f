package kiosk_test

import (
	"context"
	"image"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
	"github.com/kiosk/kiosk/internal/testutil/fakehost"
)

// watcher is a plain game, which is no manager. It keeps the last of so many ticks.
type watcher struct {
	ticks int
	last  input.State
	stop  func()
}

func (w *watcher) Update(in input.State) {
	w.last = in
	w.ticks--
	if w.ticks == 0 {
		w.stop()
	}
}

func (*watcher) Draw(*display.Canvas, float64) {}

// hold closes a switch for a run of so many seconds, and returns the last tick and the log.
func hold(t *testing.T, o kiosk.Options, plugged []inputdev.Device, s input.Switch, seconds int) (input.State, string) {
	t.Helper()
	hardware := &fakehost.Hardware{Plugged: plugged}
	hardware.Monitor.Mode = display.Mode{Width: 320, Height: 180, Refresh: time.Second / 60}
	o.Machine = hardware.Machine()
	hardware.Switches.Add(input.Event{Switch: s, Down: true, At: time.Second / 10})
	var log strings.Builder
	o.Log = slog.New(slog.NewTextHandler(&log, nil))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	game := &watcher{ticks: 60 * seconds, stop: stop}
	if err := kiosk.Run(ctx, o, game); err != nil {
		t.Fatal(err)
	}
	return game.last, log.String()
}

func TestAPlainGameForTwo(t *testing.T) {
	pads := []inputdev.Device{{Source: 128, Port: "usb-1.3", Joystick: true}, {Source: 129, Port: "usb-1.2", Joystick: true}}
	a, secondPadsA := input.Of(input.A), input.Switch{Source: 128, Code: 288}
	if got, _ := hold(t, kiosk.Options{Players: 2}, pads, secondPadsA, 1); got != (input.State{P2: input.Player{Held: a}}) {
		t.Errorf("with two players: %+v", got)
	}
	if got, _ := hold(t, kiosk.Options{}, pads, secondPadsA, 1); got != (input.State{Held: a}) {
		t.Errorf("with one player: %+v", got)
	}
}

func TestAGameMayAskForALongHold(t *testing.T) {
	for _, want := range []input.Buttons{0, input.Of(input.A)} {
		if got, _ := hold(t, kiosk.Options{LongHold: want}, nil, input.Switch{Source: input.GPIO, Code: 24}, 62); got.Held != want {
			t.Errorf("with LongHold %q, a minute leaves %q held", want, got.Held)
		}
	}
}

func TestAnAuthorsSlipsAreLogged(t *testing.T) {
	pin := input.Switch{Source: input.GPIO, Code: 12}
	for want, b := range map[string]input.Button{"does not exist\" button=13": 13, "raise Options.Buttons": input.C, "set Options.Players to 2": input.P2 + input.A, "set the canvas's Palette": input.A} {
		if _, log := hold(t, kiosk.Options{Controls: input.Map{pin: b}}, nil, pin, 5); strings.Count(log, want) != 1 {
			t.Errorf("the log should say %q once:\n%s", want, log)
		}
	}
	if _, log := hold(t, kiosk.Options{Players: 2, Controls: input.Map{pin: input.P2 + input.A}}, nil, pin, 1); strings.Contains(log, "WARN") {
		t.Errorf("sound options are warned of:\n%s", log)
	}
}

func TestAPlainGameGetsTheControlsThatItAsksFor(t *testing.T) {
	pad := []inputdev.Device{{Source: 128, Port: "usb-1.2", Joystick: true}}
	seats := func(players ...input.Player) (in input.State) {
		in.SetPlayers(players)
		return in
	}
	left := input.Player{Held: input.Of(input.Left), Tilt: image.Pt(-127, 0), Spin: image.Pt(-8, 0)}
	for _, c := range []struct {
		o    kiosk.Options
		s    input.Switch
		want input.State
	}{
		{kiosk.Options{}, input.Switch{Source: 128, Code: 293}, input.State{}},
		{kiosk.Options{Buttons: 1}, input.Switch{Source: 128, Code: 289}, input.State{}},
		{kiosk.Options{Buttons: 6}, input.Switch{Source: 128, Code: 293}, input.State{Held: input.Of(input.F)}},
		{kiosk.Options{Players: 3, Analog: true}, input.Switch{Source: input.Keys, Code: 36}, seats(input.Player{}, input.Player{}, left)},
	} {
		if got, _ := hold(t, c.o, pad, c.s, 1); got != c.want {
			t.Errorf("%v gives %+v", c.s, got)
		}
	}
}
