package arcade

import (
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

func TestTheMenuTimesOut(t *testing.T) {
	for _, path := range [][]string{{"Controls", "Switch test"}, {"Controls", "Output test"}, {"Sound"}, {"Menu PIN", "Set a new PIN"}, {"Shut down"}} {
		r := inMenu(t, nil, books.Record{}, path...)
		r.wait(menu.IdleTicks - second)
		r.expectStage(StageOperator)
		r.wait(second)
		r.expectStage(StageTitle)
	}
}

var withChord = settings.File{settings.FreePlay: "false", settings.ServiceChord: "b+start"}

func (r *rig) holdChord() {
	r.move(fake.Pin(input.Start), true)
	r.wait(10)
	r.move(fake.Pin(input.B), true)
	r.wait(5 * second)
}

func TestTheChordOpensTheMenuOnlyFromAttractMode(t *testing.T) {
	r := boot(t, withChord, books.Record{Purse: books.Purse{Credits: 1}})
	r.holdChord()
	r.expectStage(StageOperator)
	expect(t, "credits", r.view.Credits, 1)
	expect(t, "the audits", r.record().Audits, books.Audits{})

	r = boot(t, withChord, books.Record{Purse: books.Purse{Credits: 1}})
	r.tap(input.Start) // alone, it starts a game as it is let go
	r.holdChord()
	r.expectStage(StagePlay)
}

func TestAChordThatIsLetGoEarlyStartsNoGame(t *testing.T) {
	r := boot(t, withChord, books.Record{Purse: books.Purse{Credits: 1}})
	r.move(fake.Pin(input.Start), true)
	r.tap(input.B)
	r.move(fake.Pin(input.Start), false)
	r.wait(second)
	expect(t, "plays", r.record().Audits.Plays, 0)
}

func TestAMenuSettingHoldsUntilTheFileChanges(t *testing.T) {
	file := settings.File{settings.Volume: "42"}
	r := inMenu(t, file, books.Record{}, "Sound")
	expect(t, "the row", r.row("Volume"), menu.Row{Label: "Volume", Value: "42", Note: "file"})
	expect(t, "another", r.row("Attract sound"), menu.Row{Label: "Attract sound", Value: "on", Note: "default"})
	r.tap(input.Right, input.Right)
	expect(t, "the row", r.row("Volume"), menu.Row{Label: "Volume", Value: "50", Note: "menu"})

	expect(t, "the volume after a restart", r.reboot(file).view.effective.Volume, 50)
	edited := r.reboot(settings.File{settings.Volume: "10"})
	expect(t, "after an edit", edited.view.effective.Volume, 10)
	expect(t, "after undoing it", edited.reboot(file).view.effective.Volume, 42)
}

func TestAGamesOwnSettingIsInTheMenuAndReachesTheGame(t *testing.T) {
	r := inMenu(t, nil, books.Record{}, "Game", "Level")
	r.tap(input.B, input.B)
	r.wait(pause)
	r.tap(input.Start)
	expect(t, "the level", r.game.Settings["level"], "easy")

	r.tap(input.Service)
	r.choose("Game", "Level")
	expect(t, "menu settings after stepping back to the default", len(r.record().Settings.Menu), 0)
}

func TestTheHelpOfFreePlayIsTrueWhenItIsOff(t *testing.T) {
	r := inMenu(t, paid, books.Record{}, "Coins")
	if !strings.Contains(r.page.Help, "With it off, each takes a credit") {
		t.Errorf("the help is %q", r.page.Help)
	}
}

func TestServiceCreditAndTestTone(t *testing.T) {
	r := inMenu(t, paid, books.Record{}, "Coins", "Add a service credit")
	r.tap(input.B)
	r.choose("Books", "Audits")
	expect(t, "service credits", r.row("Service credits").Value, "1")
	expect(t, "coins", r.row("Coins").Value, "0")
	r.tap(input.B, input.B)
	r.choose("Sound", "Test tone")
	expect(t, "the tone", r.cues.Has(cue.TestTone), true)
}

func TestScoresAreRemovedOnlyAfterAsking(t *testing.T) {
	var scores books.TopTen
	for i, name := range []string{"ONE", "TWO", "SIX"} {
		scores = append(scores, Score{Initials: books.Initials([]byte(name)), Points: 300 - i})
	}
	r := inMenu(t, nil, books.Record{GamePart: books.GamePart{TopTens: map[books.TopTenID]books.TopTen{{Name: "normal"}: scores, {Name: "easy"}: scores}}}, "Scores", " 2  TWO")
	r.tap(input.A) // the cursor starts on No
	r.choose(" 2  TWO", "Yes")
	expect(t, "the second score", r.record().TopTens[books.TopTenID{Name: "normal"}][1].Initials.String(), "SIX")
	r.choose("Remove all", "Yes")
	expect(t, "the top tens", r.record().TopTens, map[books.TopTenID]books.TopTen{{Name: "easy"}: scores})
	expect(t, "the page", r.page.Rows, []menu.Row{{Label: "No scores yet"}, {Label: "Open: easy", Note: "3"}})
}

func TestTasksAreAskedOnceAndTheirOutcomesShown(t *testing.T) {
	r := inMenu(t, nil, books.Record{}, "Backup", "Export report and backup", "Export report and backup")
	r.menu.Finish(menu.Outcome{Task: menu.Export, Err: errors.New("the card is full")})
	r.wait(1)
	expect(t, "the page", r.page.Title+": "+r.page.Text, "No backup was made: The card is full.")

	r.tap(input.B, input.B)
	power := doctor.Finding{Name: "power", Reason: "too low", Cure: "get a better supply", Status: doctor.Failed}
	r.menu.Finish(menu.Outcome{Task: menu.Examine, SystemInfo: menu.SystemInfo{Findings: []doctor.Finding{power}}})
	r.choose("Health")
	expect(t, "the finding", r.row("Power"), menu.Row{Label: "Power", Value: "too low", Tone: menu.Bad})
	r.choose("Power")
	expect(t, "its whole text", r.page.Text, "Too low: get a better supply.")
	r.tap(input.B, input.B)
	expect(t, "the main page", r.row("Health").Tone, menu.Bad)
	r.choose("Shut down", "Yes")
	expect(t, "the tasks", r.tasks, []menu.Request{{Task: menu.Examine}, {Task: menu.Export}, {Task: menu.Examine}, {Task: menu.ShutDown}})
}

func TestEachBackupIsOfferedOrSaysWhyNot(t *testing.T) {
	r := inMenu(t, nil, books.Record{}, "Backup", "Restore backup")
	r.menu.Finish(menu.Outcome{Task: menu.Examine})
	r.wait(1)
	r.row("No backup was found")
	backups := []books.Backup{{Name: "a.zip", Err: errors.New("a.zip is damaged")}, {Name: "b.zip"}}
	r.menu.Finish(menu.Outcome{Task: menu.Examine, SystemInfo: menu.SystemInfo{Backups: backups}})
	r.wait(1)
	r.choose("a.zip")
	expect(t, "the reason", r.page.Text, "a.zip is damaged.")
	r.tap(input.B)
	r.choose("b.zip", "Yes")
	expect(t, "the last task", r.tasks[len(r.tasks)-1].Task, menu.Restore)
	expect(t, "its backup", r.tasks[len(r.tasks)-1].Backup.Name, "b.zip")
}

func TestSwitchTest(t *testing.T) {
	r := inMenu(t, nil, books.Record{}, "Controls", "Switch test")
	r.latch.Feed(input.Event{Switch: fake.Pin(input.Left), Down: true, Found: true, At: r.now})
	r.tap(input.Coin)
	r.move(fake.Pin(input.B), true)
	r.wait(1)
	expect(t, "B", r.row("B"), menu.Row{Label: "B", Value: "pin 22 (GPIO25)", Note: "closed", Tone: menu.Good})
	expect(t, "Left", r.row("Left"), menu.Row{Label: "Left", Value: "pin 15 (GPIO22)", Note: "stuck", Tone: menu.Bad})
	expect(t, "Up", r.row("Up"), menu.Row{Label: "Up", Value: "pin 11 (GPIO17)", Note: "open"})
	expect(t, "the pulse", r.row("Pulse").Value, "33 ms; a coin is 15 to 600")
	r.wait(menu.LeaveTicks)
	expect(t, "the page", r.page.Title, "Controls")
}

func TestTestCoinsAreNoTakingsAndKeepTheSwitchTestOpen(t *testing.T) {
	r := inMenu(t, paid, books.Record{}, "Controls", "Switch test")
	for range 4 {
		r.wait(menu.IdleTicks / 2)
		r.tap(input.Coin)
	}
	if !strings.Contains(r.page.Help, "Test coins: 4.") {
		t.Errorf("the page is %+v", r.page)
	}
	expect(t, "the audits", r.record().Audits, books.Audits{})
}

func TestMashingTheMenuKeepsTheBooks(t *testing.T) {
	for seed := range uint64(3) {
		rng := rand.New(rand.NewPCG(seed, 2))
		r := boot(t, paid, books.Record{})
		for range 3000 {
			r.tap(input.Button(rng.IntN(int(input.Service) + 1)))
			r.menu.Finish(menu.Outcome{Task: menu.Examine, SystemInfo: menu.SystemInfo{Outputs: []string{"auto", "card"}}})
		}
		a := r.record().Audits
		expect(t, "credits", r.record().Credits, a.CreditsBought+a.ServiceCredits+a.Refunds-a.CreditsSpent-a.CreditsCleared)
	}
}

func TestTheMenuSaysWhenAChoiceWouldMakeGamesFree(t *testing.T) {
	for _, paidInFile := range []bool{true, false} {
		r := inMenu(t, settings.File{settings.FreePlay: strconv.FormatBool(!paidInFile)}, books.Record{}, "Backup")
		r.books.Set(settings.FreePlay, "false")
		r.choose("Forget menu settings")
		expect(t, "the warning before forgetting", strings.HasPrefix(r.page.Help, "This makes games FREE."), !paidInFile)

		free := settings.Stored{Menu: settings.Overrides{settings.FreePlay: {Value: "true"}}}
		r.menu.Finish(menu.Outcome{Task: menu.Examine, SystemInfo: menu.SystemInfo{Backups: []books.Backup{{Name: "ę.zip", Record: books.Record{Settings: free}}}}})
		r.choose("No", "Restore backup", "e.zip")
		expect(t, "the warning before restoring", strings.HasPrefix(r.page.Help, "This makes games FREE."), true)
	}
}
