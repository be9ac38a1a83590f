package arcade

import (
	"fmt"
	"slices"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

const keyP2Start, keyP2Up = 3, 19 // keys

// happen makes one thing happen, lets it finish, and checks the money.
func (s *simulation) happen() {
	events := []struct {
		name string
		do   func()
	}{
		{"coins", s.insertCoins}, {"noise", s.makeNoise}, {"visitor", s.visit}, {"visitor", s.visit}, {"lull", s.lull}, {"racer", s.race},
		{"unplugging", s.unplug}, {"stall", s.stall}, {"clock jump", s.jump},
		{"forgotten menu", s.forgetMenu}, {"learning", s.learnControls}, {"collection", s.collect}, {"export", s.export}, {"attempt to restore", s.restore},
		{"disk fault", s.spoilDisk}, {"repair", s.repair}, {"repair", s.repair}, {"attempt at a second process", s.startAnother},
	}
	event := events[s.rng.IntN(len(events))]
	s.counts[event.name]++
	event.do()
	s.wait(time.Second)
	s.wait(time.Second) // a stall may have swallowed the first

	s.checkMoney("after " + event.name)
	if held := s.app.view.Held; held != 0 {
		s.t.Errorf("after %s, %v is stuck", event.name, held)
	}
}

// beginLastAct sees to it that something is always going on when the program ends.
func (s *simulation) beginLastAct() {
	if s.club != nil && s.oneIn(4) {
		s.race()
		return
	}
	s.history.coins += 4 // at most
	switch {
	case s.oneIn(8) && s.askToRestore():
		s.schedule(pins(input.A)...)
	case s.oneIn(4):
		s.wait(s.schedule(pins(input.Coin, input.Coin, input.Coin, input.Coin)...))
		s.schedule(input.Switch{Source: input.Keys, Code: keyP2Start})
	default:
		s.schedule(pins(input.Coin, input.Coin, input.Start)...)
	}
	s.wait(s.upTo(800 * ms))
}

// scheduleCoins returns how long they take.
func (s *simulation) scheduleCoins() (after time.Duration) {
	for range 1 + s.rng.IntN(4) {
		width := 20*ms + s.upTo(480*ms)
		s.Switches.Pulse(fake.Pin(input.Coin), s.Clock.Time+after, ms) // bounce
		s.Switches.Pulse(fake.Pin(input.Coin), s.Clock.Time+after+2*ms, width)
		after += width + 20*ms + s.upTo(200*ms)
		s.ledger.coins++
		s.history.coins++
	}
	return after
}

func (s *simulation) insertCoins() { s.wait(s.scheduleCoins()) }

func (s *simulation) makeNoise() {
	var after time.Duration
	for range 200 {
		s.Switches.Pulse(fake.Pin(input.Coin), s.Clock.Time+after, ms)
		s.Switches.Pulse(fake.Pin(input.Service), s.Clock.Time+after, ms)
		after += 2*ms + s.upTo(30*ms)
	}
	s.Switches.Pulse(fake.Pin(input.Coin), s.Clock.Time+after+time.Second, 2*time.Second) // a jam
	s.wait(after + 3*time.Second)
	if s.stage() == StageOperator {
		s.t.Error("noise opened the operator menu")
	}
}

func (s *simulation) visit() {
	s.insertCoins()
	for range s.rng.IntN(600) {
		width := s.upTo(300 * ms)
		s.Switches.Pulse(playersPins[s.rng.IntN(int(input.Start)+1)], s.Clock.Time, width)
		if s.oneIn(10) {
			s.Switches.Pulse(input.Switch{Source: input.Keys, Code: []input.Code{keyP2Start, keyP2Up}[s.rng.IntN(2)]}, s.Clock.Time, width)
		}
		s.wait(width)
		if s.app.view.Rematch && s.oneIn(10) {
			s.wait(time.Second) // hammered buttons are ignored
			s.tap(input.B)
		}
	}
}

// race chooses that game, pays for it, and leaves it just after a continue.
func (s *simulation) race() {
	if s.club == nil {
		return
	}
	s.closeMenu()
	for !s.stage().Attract() {
		s.wait(time.Second)
	}
	for range 2 * price * racePrice {
		s.ledger.coins, s.history.coins = s.ledger.coins+1, s.history.coins+1
		s.tap(input.Coin)
	}
	for s.wait(time.Second); s.app.view.GameName != "RACE" && !s.t.Failed(); {
		s.tap(input.Right)
	}
	s.tap(input.Start)
	s.wait((raceTicks/Hz + 1) * time.Second)
	s.tap(input.Start)
}

func (s *simulation) lull() {
	for start := s.Clock.Time; !s.stage().Attract(); s.wait(time.Second) {
		if s.Clock.Time-start > 6*time.Minute+20*time.Second { // a menu left open, and then the initials that it interrupted
			s.t.Errorf("attract mode has not returned: %v", s.stage())
			return
		}
	}
	s.wait(s.upTo(s.longestLull))
}

func (s *simulation) unplug() {
	s.Switches.Pulse(fake.Pin(input.A), s.Clock.Time, 700*ms)
	s.wait(100 * ms)
	s.Monitor.Unplugged = true
	s.wait(s.scheduleCoins() + time.Second + s.upTo(time.Minute))
	s.Monitor.Unplugged = false
	s.Monitor.Mode.Refresh = []time.Duration{0, time.Second / 50, time.Second / 60, time.Second / 60}[s.rng.IntN(4)]
}

func (s *simulation) stall() {
	coins := s.scheduleCoins()
	s.wait(s.upTo(coins))
	s.Clock.Spend(s.upTo(5 * time.Second))
	s.wait(coins)
}

// jump goes back only while the disk is well, since a hang is timed by this clock.
func (s *simulation) jump() {
	s.Clock.Time += s.upTo(5 * time.Second)
	if s.trouble == (trouble{}) && len(s.jobs) == 0 && s.app.keeper.Saved() {
		s.Clock.Time -= s.upTo(5 * time.Second)
	}
}

func (s *simulation) openMenu() {
	s.wait(s.schedule(serviceKey) + time.Second)
	if s.stage() != StageOperator {
		s.t.Errorf("the Service key does not open the menu, with the settings %+v", s.record().Settings)
	}
}

func (s *simulation) forgetMenu() {
	s.openMenu()
	s.tap(input.Down, input.Down, input.Up)
	s.lull()
}

// learnControls teaches the same controls again, or tries to give the Service key to B.
func (s *simulation) learnControls() {
	s.openMenu()
	s.choose("Controls", "Learn controls")
	if s.oneIn(2) {
		s.wait(s.schedule(playersPins[:input.Coin]...))
		if s.app.view.effective.Players == 2 {
			s.wait(time.Second)
			s.wait(s.schedule(fake.Pin(input.A))) // passes over player two
		}
		s.wait(s.schedule(fake.Pin(input.Coin), serviceKey))
		s.closeMenu()
		return
	}
	s.wait(s.schedule(append(slices.Clone(playersPins[:input.B]), serviceKey)...))
	s.lull()
}

// awaitJobs gives the menu's task time to end, which a hung disk has to allow.
func (s *simulation) awaitJobs() {
	if s.trouble.hung {
		s.wait(s.upTo(10 * time.Second))
		s.trouble.hung = false
	}
	s.wait(2 * time.Second)
}

func (s *simulation) collect() {
	s.openMenu()
	s.choose("Books", "Collect")
	if s.app.session.menu.Page().Text == "" { // or it is refused, since the box is empty or the books are in trouble
		s.choose("Yes")
		s.awaitJobs()
		if box := s.record().SinceCollection(); box.Coins != 0 {
			s.t.Errorf("a collection left %+v", box)
		}
	}
	s.closeMenu()
}

func (s *simulation) export() {
	if s.oneIn(2) {
		s.dismissWarning()
	}
	s.openMenu()
	before, now, mayKeep := s.card.backup(), s.record(), s.backupIsNeeded()
	mustKeep := now.Lost || mayKeep && s.app.keeper.Saved()
	s.choose("Backup", "Export report and backup")
	s.awaitJobs()
	failed := s.app.session.menu.Page().Title == "No backup was made"
	backup, _ := s.backupOnCard()
	s.history.lost = s.history.lost || !failed && !s.app.keeper.Saved() // a power cut may leave it ahead of the books
	switch {
	case failed && s.card.backup() != before, mustKeep && !failed:
		s.t.Errorf("an export of %s replaced the backup", summary(now))
	case failed && !mayKeep && !s.trouble.atStart:
		s.t.Errorf("the export failed: %s", s.app.session.menu.Page().Text)
	case !failed && scoreLines(backup.Record) != scoreLines(now):
		s.t.Errorf("%s was exported as %s", summary(now), summary(backup.Record))
	}
	s.closeMenu()
	if !failed && s.oneIn(4) { // the operator keeps it
		s.put(fmt.Sprintf("a%d.zip", s.rng.IntN(3)), s.card.backup())
	}
}

func (s *simulation) backupOnCard() (books.Backup, bool) {
	if backups := s.app.keeper.Card.Backups(); len(backups) > 0 {
		return backups[0], true
	}
	return books.Backup{}, false
}

// askToRestore stops with the cursor on Yes.
func (s *simulation) askToRestore() bool {
	backups := s.app.keeper.Card.Backups()
	if s.trouble == (trouble{}) && s.oneIn(4) {
		backups = append(backups, s.folder().Replaced()...)
	}
	if len(backups) == 0 {
		return false
	}
	backup := backups[s.rng.IntN(len(backups))]
	s.openMenu()
	s.awaitJobs()
	s.choose("Backup", "Restore backup")
	if backup.Replaced && !slices.ContainsFunc(s.app.session.menu.Page().Rows, func(r menu.Row) bool { return r.Label == backup.Name }) { // a read has failed
		s.closeMenu()
		return false
	}
	s.choose(backup.Name)
	s.tap(input.Up) // the last answer says that it is this cabinet's
	s.ledger.restoring = &backup.Record
	s.noteBooks()
	return true
}

func (s *simulation) restore() {
	if s.trouble.atStart && s.oneIn(2) {
		s.repair()
	}
	if !s.askToRestore() {
		return
	}
	s.trouble.hung = s.disk != nil && s.oneIn(9)
	backup, before, held := *s.ledger.restoring, s.record(), s.trouble.atStart
	s.tap(input.A)
	s.awaitJobs()
	s.ledger.restoring = nil
	after := s.record()
	if s.app.session.menu.Page().Title == "Nothing was restored" {
		s.counts["failed restore"]++
		if !held && summary(after) != summary(before) {
			s.t.Errorf("a failed restore turned %s\ninto %s", summary(before), summary(after))
		}
	} else {
		s.counts["restore"]++
		grew := after.Audits != before.Audits
		if scoreLines(after) != scoreLines(backup) || s.warned("was damaged") || after.Audits.Coins < backup.Audits.Coins ||
			!held && (after.Purse != before.Purse || grew && !s.history.lost) {
			s.t.Errorf("%s\nwas restored over %s\nas %s", summary(backup), summary(before), summary(after))
		}
		if backup.Audits.Coins < before.Audits.Coins {
			s.counts["older restore"]++
		}
		if grew {
			s.counts["restore after a loss"]++
			s.ledger.coins, s.ledger.gap = after.Audits.Coins, unexplained(after)
		}
	}
	s.closeMenu()
}

// backupIsNeeded reports whether the cabinet is asking for a restore.
func (s *simulation) backupIsNeeded() bool { return s.record().Lost || s.warned("that the books lack") }

func (s *simulation) dismissWarning() {
	if !s.backupIsNeeded() || s.trouble.atStart {
		return
	}
	s.openMenu()
	s.choose("Backup", "Dismiss the warning", "Yes")
	if s.backupIsNeeded() || slices.ContainsFunc(s.app.session.menu.Page().Rows, func(r menu.Row) bool { return r.Label == "Dismiss the warning" }) {
		s.t.Error("the warning was not dismissed")
	}
	s.closeMenu()
}
