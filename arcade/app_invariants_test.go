package arcade

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// longestUnsaved is how many ticks a change may be shown with no warning, and not be on the disk.
const longestUnsaved = 5 * Hz

// ledger is the simulation's own account, to check the cabinet's by.
type ledger struct {
	coins int // that the audits should show
	// gap is the money in hand that the audits do not explain. Only a restore after a loss changes it.
	gap     int
	refunds int // the least that the audits should show

	unsaved  []change // shown, and not yet seen on the disk
	possible []string // what a power cut may leave: the last record known to be saved, and all since
	// restoring is the backup that the operator has asked for.
	restoring *books.Record

	revision books.Revision
	settings *settings.Settings
	stage    Stage
	seed     uint64 // of the last game
}

type change struct {
	summary string
	tick    int64
}

func scoreLines(r books.Record) string {
	var text strings.Builder
	for _, id := range slices.SortedFunc(maps.Keys(r.TopTens), func(a, b books.TopTenID) int { return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.Name, b.Name)) }) {
		for _, score := range r.TopTens[id] {
			fmt.Fprintf(&text, "%s%s %s %s %t; ", id.Game, id.Name, score.AppendNames(nil), score.AppendResult(nil), score.Rematch)
		}
	}
	if len(r.Saved) > 0 {
		fmt.Fprint(&text, r.Saved)
	}
	return text.String()
}

// summary has all that the screen can show of a record.
func summary(r books.Record) string {
	effective := schema.Effective(r.Settings)
	return fmt.Sprintf("credits %d, coins %d, in play %d of %q, lost %t, %+v, %v, collected %v, scores %s keys %v",
		r.Credits, r.Coins, r.InPlay, r.Playing, r.Lost, r.Audits, r.Uses, r.CashBox.Collected, scoreLines(r), effective.Keys)
}

// unexplained returns the money in hand, in coins, less what the audits say should be.
func unexplained(r books.Record) int {
	return price*r.Credits + int(r.Coins) + r.Waiting.Count() + int(r.Balance)/coinValue - (r.Audits.Coins - price*(r.Audits.CreditsSpent-r.Audits.Refunds))
}

// open starts the account from what is on the disk, while the program is not running.
func (l *ledger) open(disk books.Record) {
	*l = ledger{coins: disk.Audits.Coins, gap: unexplained(disk), possible: []string{summary(disk)}}
	disk.Refund(settings.Tariff{})
	l.refunds = disk.Audits.Refunds
}

// history outlasts the program's runs.
type history struct {
	coins int // put in, ever
	// saved and shown are the most that the disk and this run's books have had, since the saves were last destroyed.
	saved, shown books.Totals
	// lost says that they have been, so that a backup may have what the books lack.
	lost bool
}

// counters returns every number in a value, in order.
func counters(v reflect.Value) (all []int64) {
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			all = append(all, counters(field)...)
		}
	case reflect.Map: // checkGames has those
	case reflect.Array:
		for i := range v.Len() {
			all = append(all, v.Index(i).Int())
		}
	default:
		all = append(all, v.Int())
	}
	return all
}

// checkGrowth holds that the books only grow, that no coin counts twice, and that every play was paid for.
func (s *simulation) checkGrowth(where string, most *books.Totals, r books.Record) {
	now := r.Totals()
	s.checkGames(where, *most, now)
	before := counters(reflect.ValueOf(*most))
	for i, n := range counters(reflect.ValueOf(now)) {
		if n < before[i] {
			s.fail("%s went from %+v\nto %+v", where, *most, now)
		}
	}
	*most = now
	a := r.Audits
	if a.Coins > s.history.coins || s.priced && a.Takings != coinValue*money.Amount(a.Coins-r.Waiting.Count()) {
		s.fail("%d coins were put in, and %s have %+v", s.history.coins, where, a)
	}
}

// useByGame works out the home game's share for itself, and lets it go below zero.
func useByGame(t books.Totals) map[settings.GameKey]books.Use {
	all, home := map[settings.GameKey]books.Use{}, t.Audits.Use()
	for game, u := range t.Uses {
		all[game], home = u, books.Use{
			Plays: home.Plays - u.Plays, Continues: home.Continues - u.Continues, CreditsSpent: home.CreditsSpent - u.CreditsSpent,
			Refunds: home.Refunds - u.Refunds, PlayTicks: home.PlayTicks - u.PlayTicks,
		}
	}
	all[settings.Home] = home
	return all
}

// checkGames holds that each game's books only grow, and that it was paid its own price for every play and continue.
func (s *simulation) checkGames(where string, most, now books.Totals) {
	before, after := useByGame(most), useByGame(now)
	for _, game := range []settings.GameKey{settings.Home, raceKey, "last"} {
		was, u, cost := counters(reflect.ValueOf(before[game])), after[game], 1
		for i, n := range counters(reflect.ValueOf(u)) {
			if n < was[i] {
				s.fail("%s of the game %q went from %+v to %+v", where, game, before[game], u)
			}
		}
		if game == raceKey {
			cost = racePrice
		}
		if u.CreditsSpent != cost*(u.Plays+u.Continues) || u.Refunds > u.CreditsSpent || u.Continues > 0 && game != raceKey {
			s.fail("%s of the game %q have %+v", where, game, u)
		}
	}
}

func (s *simulation) record() books.Record { return s.app.keeper.Books().Record() }

// noteBooks follows every change that the cabinet makes.
func (s *simulation) noteBooks() {
	l, b := &s.ledger, s.app.keeper.Books()
	if l.restoring != nil {
		l.possible = append(l.possible, summary(b.Record().Restored(*l.restoring, books.ThisCabinet, 0, s.app.keeper.Reading)))
	}
	if l.revision == b.Revision() {
		return
	}
	s.checkGrowth("the books", &s.history.shown, b.Record())
	now := summary(b.Record())
	l.revision, l.possible = b.Revision(), append(l.possible, now)
	l.unsaved = append(l.unsaved, change{now, s.app.view.tick})
}

// noteDisk ticks off the changes that have reached the disk.
func (s *simulation) noteDisk() {
	l := &s.ledger
	if len(l.unsaved) == 0 || s.trouble.failing || s.stopping {
		return
	}
	found, err := s.folder().Read() // after an error, nothing matches
	if err == nil && !found.Fresh && !found.Destroyed() && found.Note == "" && !s.stopping {
		s.checkGrowth("the saves", &s.history.saved, found.Record)
	}
	onDisk := summary(found.Record)
	for i, c := range slices.Backward(l.unsaved) {
		if c.summary == onDisk {
			l.unsaved = l.unsaved[i+1:]
			return
		}
	}
}

// checkFrame runs after every frame.
func (s *simulation) checkFrame() {
	l, shown := &s.ledger, s.app.view
	if l.revision != s.app.keeper.Books().Revision() {
		s.noteBooks()
	}
	s.checkSafe(shown)
	if shown.effective != l.settings {
		l.settings = shown.effective
		s.checkSettings(shown.effective)
	}
	if shown.Stage != l.stage {
		s.countStage(shown)
	}
}

func (s *simulation) countStage(shown *View) {
	l := &s.ledger
	switch {
	case shown.Stage == StagePlay && l.stage == StageContinue:
		s.counts["continue"]++
	case shown.Stage == StagePlay && shown.GameName == "RACE":
		if got := string(s.club.race.Saved); got != s.record().Saved[raceKey] || s.record().Playing != raceKey {
			s.fail("a race began with %q, and the books have %s", got, summary(s.record()))
		} else if got != "" {
			s.counts["game with saved data"]++
		}
	case shown.Stage == StagePlay && shown.GameName == "FAKE":
		s.counts["game"]++
		if s.game.Seed == l.seed {
			s.counts["rematch"]++
		}
		l.seed = s.game.Seed
	case shown.Stage == StageTitle && l.stage == StagePlay:
		s.counts["left game"]++
	case len(shown.Entries) == 2:
		s.counts["initials for two"]++
	}
	l.stage = shown.Stage
}

// checkSafe holds that what the screen shows as safe is on the disk.
func (s *simulation) checkSafe(shown *View) {
	l := &s.ledger
	if s.app.keeper.Saved() && !shown.notSaving && len(l.possible) > 1 && l.restoring == nil {
		l.possible = []string{summary(s.record())}
	}
	if len(l.unsaved) == 0 || shown.tick-l.unsaved[0].tick <= longestUnsaved {
		return
	}
	if !shown.notSaving {
		s.fail("there is no warning, and after 5 s the disk still lacks %s", l.unsaved[0].summary)
	}
	// From here on, the warning may end only when the newest change has had its time.
	s.counts["second of warning"]++
	l.unsaved = []change{{l.unsaved[len(l.unsaved)-1].summary, shown.tick - longestUnsaved + Hz}}
}

// checkSettings holds that a paidFile cabinet is paidFile, and that a control opens the menu.
func (s *simulation) checkSettings(effective *settings.Settings) {
	if effective.PIN == settings.Locked && effective.Lacks != "" && !effective.FreePlay && s.trouble.atStart {
		return // nothing can be read yet, and nothing is sold
	}
	cost := effective.Prices.CoinsPerCredit == price && !effective.Priced
	if s.priced {
		cost = effective.Prices.Values[0] == coinValue && effective.Prices.Price == price*coinValue
	}
	if effective.FreePlay || !cost || effective.Lacks != "" {
		s.fail("a game no longer costs %d coins: %+v", price, s.record().Settings)
	}
	if race := effective.Game(raceKey); race != nil && (race.Credits != racePrice || race.Unpriced) {
		s.fail("a race no longer costs %d credits: %+v", racePrice, s.record().Settings)
	}
	if b, known := effective.Plan().Map(nil).Button(serviceKey); !known || b != input.Service {
		s.fail("no control opens the menu: %+v", s.record().Settings)
	}
}

// fail reports only the first failure, since a frame's check would repeat it.
func (s *simulation) fail(format string, args ...any) {
	if !s.t.Failed() {
		s.t.Errorf(format, args...)
	}
}

// checkMoney holds that every coin is counted, and is a credit, a game or change.
// Saved money is held back until the folder is the program's.
func (s *simulation) checkMoney(when string) {
	r, l := s.record(), s.ledger
	if !s.trouble.atStart && (r.Audits.Coins != l.coins || unexplained(r) != l.gap || r.Credits < 0 || r.Audits.Refunds < l.refunds) {
		s.fail("%s, with %d coins put in, %d unexplained and %d refunds due, the books have %s", when, l.coins, l.gap, l.refunds, summary(r))
	}
}

// checkWhatSurvived runs between two runs of the program.
func (s *simulation) checkWhatSurvived(cleanStop bool) {
	disk, l := s.saved(), &s.ledger
	if cleanStop {
		l.possible = []string{summary(s.record())}
	}
	if !slices.Contains(l.possible, summary(disk)) {
		s.fail("after a stop (clean: %t), the disk has %s\nbut should have one of\n%s", cleanStop, summary(disk), strings.Join(l.possible, "\n"))
	}
	s.checkGrowth("the saves", &s.history.saved, disk)
	s.history.shown = books.Totals{}
	if disk.InPlay > 0 {
		s.counts["refund"]++
	}
	if disk.InPlay == 2 && disk.Playing == settings.Home {
		s.counts["refund for two"]++
	}
	if disk.InPlay > racePrice && s.club.race.Continues > 0 {
		s.counts["refund of a continue"]++
	}
	s.trouble = trouble{}
	l.open(disk)
}
