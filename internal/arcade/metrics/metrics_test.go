package metrics

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/alloc"
)

func well() Cabinet {
	return Cabinet{
		Program: "duel", Version: "1.2\n", Settings: &settings.Settings{Program: "duel", Name: `Café "A\B"`, Tariff: settings.Tariff{Currency: "£"}},
		Record: &books.Record{Audits: books.Audits{Takings: 12_50, Plays: 7, PlayTicks: 180}, Uses: books.Uses{"gone": {Plays: 2, PlayTicks: 180}}, CashBox: books.CashBox{Collected: books.Tally{Takings: 10_00}}},
		Live:   &Live{Screen: true, Saving: true, Frames: 900, Missed: 3},
		Board:  doctor.Board{Celsius: new(51.5), Undervoltage: new(false)},
	}
}

func TestTheText(t *testing.T) {
	text := well().Text()
	for _, line := range []string{
		`kiosk_info{name="Café \"A\\B\"",game="duel",version="1.2",currency="£"} 1`, "kiosk_running 1", "kiosk_healthy 1",
		"# TYPE kiosk_takings_total counter", "kiosk_takings_total 12.50", "kiosk_takings_since_collection 2.50", "kiosk_plays_total 7",
		`kiosk_game_plays_total{program="duel"} 5` + "\n" + `kiosk_game_plays_total{program="gone"} 2`, `kiosk_game_play_seconds_total{program="gone"} 3`,
		"kiosk_saving 1", "kiosk_coin_jammed 0", "kiosk_missed_frames_total 3", "kiosk_temperature_celsius 51.5", "kiosk_undervoltage 0",
	} {
		if !strings.Contains(text, "\n"+line+"\n") {
			t.Errorf("%s is not in\n%s", line, text)
		}
	}
}

func TestWhatIsNotKnownIsLeftOut(t *testing.T) {
	if text := (Cabinet{Settings: new(settings.Settings)}).Text(); strings.Count(text, "# TYPE") != 3 || !strings.Contains(text, "\nkiosk_running 0\n") {
		t.Error(text)
	}
}

func TestAnyTroubleIsUnhealthy(t *testing.T) {
	for name, spoil := range map[string]func(*Cabinet){
		"stopped": func(c *Cabinet) { c.Live = nil }, "no screen": func(c *Cabinet) { c.Live.Screen = false },
		"a warning": func(c *Cabinet) { c.Live.Warnings = 1 }, "heat": func(c *Cabinet) { *c.Board.Celsius = 80 },
		"undervoltage": func(c *Cabinet) { *c.Board.Undervoltage = true },
	} {
		c := well()
		if spoil(&c); !strings.Contains(c.Text(), "\nkiosk_healthy 0\n") {
			t.Errorf("%s is healthy", name)
		}
	}
}

func TestOnlyAGameThatMovesIsRunning(t *testing.T) {
	socket := filepath.Join(t.TempDir(), "live")
	p, err := Listen(t.Context(), socket)
	if err != nil {
		t.Fatal(err)
	}
	want := *well().Live
	if n := alloc.Count(func() { p.Publish(want) }); n != 0 {
		t.Errorf("publishing made %v allocations", n)
	}
	if _, err := Listen(t.Context(), socket); !errors.Is(err, store.ErrLocked) {
		t.Errorf("a second game took the socket: %v", err)
	}
	p.Publish(want)
	if got := Ask(t.Context(), socket); got == nil || *got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	p.mu.Lock()
	p.at = time.Now().Add(-2 * hungAfter)
	p.mu.Unlock()
	if hung := Ask(t.Context(), socket); hung != nil {
		t.Errorf("a hung game said %+v", hung)
	}
	if err := p.Close(); err != nil || Ask(t.Context(), socket) != nil {
		t.Errorf("it answers after closing (%v)", err)
	}
}
