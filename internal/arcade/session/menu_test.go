package session

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/testutil/fake"
	"github.com/kiosk/kiosk/sim"
)

func inMenu(t *testing.T, file settings.File, record Record, labels ...string) *rig {
	t.Helper()
	r := boot(t, file, record)
	r.tap(input.Service)
	r.choose(labels...)
	return r
}

func TestTheMenuTimesOut(t *testing.T) {
	for _, label := range []string{"Switch test", "Sound", "Shut down"} {
		r := inMenu(t, nil, Record{}, label)
		r.wait(menuTimeout - sim.Hz)
		r.expectStage(Operator)
		r.wait(sim.Hz)
		r.expectStage(Title)
	}
}

func TestTheChordOpensTheMenuOnlyFromAttractMode(t *testing.T) {
	hold := func(r *rig) {
		r.move(fake.Pin(input.Start), true)
		r.wait(10)
		r.move(fake.Pin(input.B), true)
		r.wait(chordTime)
	}
	file := settings.File{settings.FreePlay: "false", settings.ServiceChord: "b+start"}
	r := boot(t, file, Record{Credits: 1})
	hold(r)
	r.expectStage(Operator)
	expect(t, "credits", r.view.Credits, 1)

	r = boot(t, file, Record{Credits: 1})
	r.tap(input.A)
	r.wait(10 * sim.Hz)
	hold(r)
	r.expectStage(Play)
}

func TestAMenuSettingHoldsUntilTheFileChanges(t *testing.T) {
	file := settings.File{settings.Volume: "42"}
	r := inMenu(t, file, Record{}, "Sound")
	expect(t, "the row", r.row("Volume"), Row{Label: "Volume", Value: "42", Note: "file"})
	expect(t, "another", r.row("Attract sound"), Row{Label: "Attract sound", Value: "on", Note: "default"})
	r.tap(input.Right, input.Right)
	expect(t, "the row", r.row("Volume"), Row{Label: "Volume", Value: "50", Note: "menu"})

	expect(t, "the volume after a restart", r.reboot(file).view.Settings.Volume, 50)
	edited := r.reboot(settings.File{settings.Volume: "10"})
	expect(t, "after an edit", edited.view.Settings.Volume, 10)
	expect(t, "after undoing it", edited.reboot(file).view.Settings.Volume, 42)

	unread := bootWith(t, Config{FileInDoubt: true, Loaded: Loaded{Record: r.saved(), Writable: true}})
	expect(t, "after a boot with a broken file", unread.reboot(file).view.Settings.Volume, 50)
}

func TestSteppingBackToTheFilesValueDropsTheMenus(t *testing.T) {
	r := inMenu(t, nil, Record{}, "Game", "Shake")
	expect(t, "shake", r.view.Settings.Shake, false)
	r.tap(input.A)
	expect(t, "menu settings", len(r.saved().Overrides), 0)
}

func TestNeighbour(t *testing.T) {
	volumes, turns := settings.Find(settings.Volume).Choices, settings.Find(settings.Rotate).Choices
	got := []string{
		neighbour(volumes, "0", -1), neighbour(volumes, "100", 1), neighbour(volumes, "42", -1), neighbour(volumes, "40", 1),
		neighbour(turns, "270", 1), neighbour(turns, "0", -1), neighbour([]string{"auto", "usb", "off"}, "gone", 1),
	}
	if want := []string{"0", "100", "40", "45", "0", "270", "usb"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestServiceCreditAndTestTone(t *testing.T) {
	r := inMenu(t, paid, Record{}, "Coins", "Add a service credit")
	r.tap(input.B)
	r.choose("Audits")
	expect(t, "service credits", r.row("Service credits").Value, "1")
	expect(t, "coins", r.row("Coins").Value, "0")
	r.tap(input.B)
	r.choose("Sound", "Test tone")
	expect(t, "the tone", r.cues.Has(CueTestTone), true)
}

func TestScoresAreRemovedOnlyAfterAsking(t *testing.T) {
	var record Record
	for i, name := range []string{"ONE", "TWO", "SIX"} {
		record.Tables[sim.Normal][i] = Score{Initials: Initials([]byte(name)), Points: 300 - i}
	}
	record.Tables[sim.Easy] = record.Tables[sim.Normal]
	r := inMenu(t, nil, record, "Scores", " 2  TWO")
	r.tap(input.A) // the cursor starts on No
	r.choose(" 2  TWO", "Yes")
	expect(t, "the second score", r.saved().Tables[sim.Normal][1].Initials.String(), "SIX")
	r.choose("Remove all", "Yes")
	expect(t, "the tables", r.saved().Tables, [2]Table{sim.Easy: record.Tables[sim.Easy]})
}

func TestErrandsAreAskedOnceAndTheirOutcomesShown(t *testing.T) {
	r := inMenu(t, nil, Record{}, "Backup", "Export report and backup", "Export report and backup")
	r.Tell(Outcome{Errand: Export, Err: errors.New("the card is full")})
	r.wait(1)
	expect(t, "the help", r.view.Page.Help, "Export failed: the card is full")

	r.tap(input.B)
	r.Tell(Outcome{Errand: Examine, Findings: []Finding{{"power", "too low", "get a better supply", Bad}}})
	r.choose("Health")
	expect(t, "the finding", r.row("Power"), Row{Label: "Power", Value: "too low", Tone: Bad})
	r.tap(input.B)
	expect(t, "the main page", r.row("Health").Tone, Bad)
	r.choose("Shut down", "Yes")
	if want := []Errand{Examine, Export, Examine, ShutDown}; !slices.Equal(r.errands, want) {
		t.Errorf("errands were %v, want %v", r.errands, want)
	}
}

func TestRestoreTakesAllButCredits(t *testing.T) {
	backup := Record{Credits: 9, InPlay: true, LastGame: 40, Audits: Audits{Plays: 40}}
	backup.Tables[sim.Normal][0] = Score{Points: 5, Game: 33}
	backup.Overrides = backup.Overrides.With(settings.Volume, "5", nil)
	r := inMenu(t, nil, Record{Credits: 2}, "Backup", "Restore backup", "Yes")
	r.Tell(Outcome{Errand: Restore, Record: backup})
	r.wait(1)
	r = r.reboot(nil)
	expect(t, "credits", r.view.Credits, 2)
	expect(t, "the table", r.view.Table, backup.Tables[sim.Normal])
	expect(t, "the volume", r.view.Settings.Volume, 5)
	expect(t, "the last game", r.saved().LastGame, 40)
}

func TestSwitchTest(t *testing.T) {
	r := inMenu(t, nil, Record{}, "Switch test")
	r.latch.Feed(input.Event{Switch: fake.Pin(input.Left), Down: true, Found: true, At: r.now})
	r.tap(input.Coin)
	r.move(fake.Pin(input.B), true)
	r.wait(1)
	expect(t, "B", r.row("B"), Row{"B", "pin 22 (GPIO25)", "closed", Good})
	expect(t, "Left", r.row("Left"), Row{"Left", "pin 15 (GPIO22)", "stuck", Bad})
	expect(t, "Up", r.row("Up"), Row{"Up", "pin 11 (GPIO17)", "open", Plain})
	expect(t, "the pulse", r.row("Pulse").Value, "33 ms; a coin is 15 to 600")
	r.wait(leaveTime)
	expect(t, "the page", r.view.Page.Title, "Operator menu")
}

func TestMashingTheMenuKeepsTheBooks(t *testing.T) {
	for seed := range uint64(3) {
		rng := rand.New(rand.NewPCG(seed, 2))
		r := boot(t, paid, Record{})
		for range 3000 {
			r.tap(input.Button(rng.IntN(int(input.Service) + 1)))
			r.Tell(Outcome{Errand: Examine, Outputs: []string{"auto", "card"}})
		}
		a := r.saved().Audits
		expect(t, "credits", r.saved().Credits, a.CreditsBought+a.ServiceCredits+a.Refunds-a.CreditsSpent)
	}
}
