package screen

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
	"github.com/kiosk/kiosk/internal/testutil/alloc"
	"github.com/kiosk/kiosk/internal/testutil/fake"
	"github.com/kiosk/kiosk/internal/testutil/golden"
)

var someFindings = []doctor.Finding{
	{Name: "screen", Reason: "HDMI-A-1 at 1920x1080, 60 Hz", Status: doctor.OK},
	{Name: "buttons", Reason: "9 pins are ready", Status: doctor.OK},
	{Name: "keyboards", Reason: "no keyboard, encoder or pad is plugged in at the moment"},
	{
		Name: "power", Reason: "the voltage has been too low", Status: doctor.Failed,
		Cure: "use the official power supply, with no switch or extension in its cable",
	},
	{Name: "frames", Reason: "3 missed of 216003", Status: doctor.OK},
}

func someScores() (topTen books.TopTen) {
	for i, name := range []string{"ACE", "MOW", "J-9", "KAT", "BUG", "ZED", "PIP"} {
		topTen = append(topTen, books.Score{
			Initials: books.Initials([]byte(name)), Points: 412_350 / (1 + i*i), Game: books.GameID(i + 1), Figures: map[string]int{"wave": 24 - 3*i},
		})
	}
	return topTen
}

func someBooks() books.Record {
	return books.Record{
		Audits: books.Audits{
			Plays: 1407, Wins: 12, PlayTicks: 1407 * 230 * books.Hz, Takings: 1130_50, Coins: 1893, ValuedCoins: 1809,
			CreditsBought: 1172, BonusCredits: 231, ServiceCredits: 6, CreditsSpent: 1407, Refunds: 14, Restarts: 31,
		},
		Lengths: books.Lengths{Games: [...]int{40, 96, 310, 702, 188, 64, 3}, Ticks: 1403 * 230 * books.Hz},
		CashBox: books.CashBox{
			Collected: books.Tally{Takings: 1083_00, Coins: 1812, ValuedCoins: 1728, Plays: 1349, ServiceCredits: 5, Refunds: 12},
			Collections: []books.Collection{
				{Number: 12, Date: "2027-03-01 10:15", Currency: "£", Tally: books.Tally{Takings: 1042_00, Coins: 1658, ValuedCoins: 1658, Plays: 1257, Refunds: 12}},
				{Number: 11, Currency: "£", Tally: books.Tally{Takings: 41_00, Coins: 154, ValuedCoins: 70, Plays: 92}},
			},
		},
	}
}

func someBackups() []books.Backup {
	own, other := someBooks(), someBooks()
	own.Settings.File = settings.File{settings.Currency: "£", settings.Price: "1.00", settings.CoinValue: "0.50"}
	other.Card, other.Audits = "another", books.Audits{Plays: 12, Coins: 11, ValuedCoins: 11, Takings: 5_50}
	other.Settings = own.Settings
	return []books.Backup{
		{Name: "kiosk-backup.zip", Record: own}, {Name: "kiosk-backup.previous.zip", Record: own},
		{Name: "The Red Lion, before the refit.zip", Record: other}, {Name: "replaced-000001.zip", Replaced: true, Record: own},
	}
}

func waveNote(s books.Score) string { return "wave " + strconv.Itoa(s.Figures["wave"]) }

// operate returns the page that the real menu shows after some presses.
func operate(file settings.File, panel input.Panel, presses ...input.Button) *menu.Page {
	pairs := books.TopTen{{Initials: books.Initials{'W', 'M', 'W'}, Partners: [3]books.Initials{{'M', 'W', 'M'}}, Points: 1_234_567}}
	record := someBooks()
	record.TopTens = map[books.TopTenID]books.TopTen{{Name: "normal"}: someScores(), {Name: "rules 2, normal, deal 30, pairs"}: pairs}
	b := books.New(levelSchema(), settings.Reading{Values: file}, record)
	m := menu.New(b, new(warning.List), func(settings.GameKey) menu.Game { return menu.Game{Scored: true, TopTen: "normal", Note: waveNote} })
	m.Finish(menu.Outcome{Task: menu.Examine, SystemInfo: menu.SystemInfo{Findings: someFindings, Backups: someBackups()}})
	if b.Settings().Setup {
		m.OpenSetup()
	}
	for _, b := range presses {
		if m.IsOpen() {
			m.Step(input.State{Pressed: input.Of(b)}, input.Panel{Touched: fake.Pin(b)})
		} else {
			m.Open(input.Panel{})
		}
	}
	m.Step(input.State{}, panel)
	return m.Page()
}

func inMenu(label string, then ...input.Button) *menu.Page {
	row := slices.IndexFunc(operate(nil, input.Panel{}, input.Service).Rows, func(r menu.Row) bool { return strings.HasPrefix(r.Label, label) })
	presses := slices.Concat([]input.Button{input.Service}, slices.Repeat([]input.Button{input.Down}, row), then)
	return operate(settings.File{
		settings.Volume: "40", settings.FreePlay: "false", settings.Currency: "£", settings.CoinValue: "0.50", settings.CoinValue2: "1.00",
		settings.Price: "1.00", settings.BonusAt: "2.00", settings.StartLamp: "10", settings.CoinMeter: "9",
	}, input.Panel{}, presses...)
}

// withSpinner returns a page of a cabinet whose trackball has been rolled, and whose stick is tilted.
func withSpinner(presses ...input.Button) *menu.Page {
	m := menu.New(books.New(levelSchema(), settings.Reading{Values: settings.File{settings.Players: "2"}}, books.Record{}), new(warning.List), func(settings.GameKey) menu.Game { return menu.Game{} })
	m.Plug([]controls.Device{{Device: inputdev.Device{Name: "USB Trackball", Port: "usb-1.4/spinner", Spinner: true}, Spinners: [4]bool{true}}})
	m.Open(input.Panel{})
	for _, b := range presses {
		m.Step(input.State{Pressed: input.Of(b)}, input.Panel{})
	}
	m.Step(input.State{Spin: image.Pt(240, 0), P2: input.Player{Tilt: image.Pt(-127, 60)}}, input.Panel{})
	return m.Page()
}

func operatorPages() map[string]*menu.Page {
	left := fake.Pin(input.Left)
	panel := input.Panel{Closed: []input.Switch{fake.Pin(input.A), left}, Stuck: []input.Switch{left}, Pulse: 48 * time.Millisecond}
	return map[string]*menu.Page{
		"menu":                 inMenu("Books"),
		"menu-screen":          inMenu("Screen", input.A, input.Down),
		"menu-sound":           inMenu("Sound", input.A, input.Up, input.A),
		"menu-coins":           inMenu("Coins", input.A, input.Down),
		"menu-prices":          inMenu("Coins", input.A, input.Down, input.A, input.Down),
		"menu-books":           inMenu("Books", input.A, input.Down),
		"menu-collect":         inMenu("Books", input.A, input.Down, input.A, input.Down),
		"menu-collections":     inMenu("Books", input.A, input.Down, input.Down, input.A),
		"menu-audits":          inMenu("Books", input.A, input.Up, input.Up, input.A),
		"menu-lengths":         inMenu("Books", input.A, input.Up, input.A),
		"menu-scores":          inMenu("Scores", input.A, input.Down),
		"menu-scores-pairs":    inMenu("Scores", input.A, input.Up, input.A),
		"menu-health":          inMenu("Health", input.A, input.Up, input.Up),
		"menu-health-text":     inMenu("Health", input.A, input.Up, input.Up, input.A),
		"menu-restore":         inMenu("Backup", input.A, input.Down, input.A),
		"menu-restore-whose":   inMenu("Backup", input.A, input.Down, input.A, input.Down, input.Down, input.A, input.Up),
		"output-test":          inMenu("Controls", input.A, input.Up, input.A, input.A),
		"pin":                  operate(settings.File{settings.MenuPIN: "1234"}, input.Panel{}, input.Service, input.Up, input.A, input.Down),
		"switch-test":          operate(nil, panel, input.Service, input.A, input.A),
		"switch-test-spinners": withSpinner(input.A, input.A),
		"menu-spinners":        withSpinner(input.A, input.Up, input.A),
		"menu-spinner":         withSpinner(input.A, input.Up, input.A, input.A, input.Down),
		"setup":                operate(settings.File{settings.Setup: "true"}, input.Panel{}, input.Down, input.Up, input.Left),
	}
}

// inGuide names the pages that the manual shows.
var inGuide = []string{"menu", "menu-screen", "menu-health", "menu-prices", "menu-books", "menu-collect", "menu-restore", "switch-test", "setup", "menu-spinner"}

func TestGoldenMenus(t *testing.T) {
	for name, page := range operatorPages() {
		t.Run(name, func(t *testing.T) {
			c := new(display.Canvas)
			if n := alloc.Count(func() { Menu(c, page) }); n != 0 {
				t.Errorf("drawing it made %v allocations", n)
			}
			golden.Check(t, name, c)
			if slices.Contains(inGuide, name) {
				golden.Publish(t, "../../../docs/img/"+name+".png", c)
			}
		})
	}
}

// levelSchema is that of a game with one setting.
func levelSchema() *settings.Schema {
	s, err := settings.NewSchema("kiosk", "FAKE", settings.Game{Program: "kiosk", Needs: controls.Needs{Players: 1}, Keys: []*settings.Key{settings.GameChoice("level", "Level", "How hard it is.", "normal", []string{"easy", "normal"})}})
	if err != nil {
		panic(err)
	}
	return s
}
