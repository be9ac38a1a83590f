package arcade

import (
	"slices"
	"time"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/screen"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

// A session is the state machine for attract mode, play, game over and initials, with the
// operator's menu beside them. It does no I/O: controls go in once a tick, and a [View]
// comes out. It belongs to the frame loop, and a steady step allocates nothing.
type session struct {
	view View
	chooser
	title    *Title // of the game that is showing
	game     *entrant
	books    *books.Books
	warnings *warning.List
	menu     *menu.Menu
	seed     uint64  // every game's seed comes from this
	deal     *uint64 // if set, the seed of every player's game
	// These tell a site's page of each player's game.
	onStart  func(seed uint64)
	onReplay func(file []byte) // only of one that was played to its end

	playTicks    float64 // at normal speed, not yet in the books
	rematch      bool    // the newest game has the seed of the one before
	idleTicks    float64 // of a game, since a button was last held
	startTicks   float64 // for which Start has been held, in a game that seems left alone
	unclaimed    bool    // no button has been held since the newest game was lost
	showLatest   bool
	paid         seatSet    // for the newest game; all of them, if one credit pays for all
	joinDue      seatSet    // pressed Start as it began
	starter      input.Seat // the last to press a button that begins a game
	entries      [input.Seats]Entry
	signerStates [input.Seats]signerState
	signing      []Entry // those of entries that the newest score is waiting for
	signingFor   books.TopTenID
	spelling     bool // the stick has changed a letter, so a keyboard's keys are buttons again

	creditTexts creditTexts

	ignoreInputTicks int
	chordTicks       int
	startOnRelease   input.Buttons // pressed to start, but perhaps for the chord
	repeat           [input.Seats]repeater
	hasOwnKeys       bool
	lastPulse        time.Duration
	stuck            []input.Switch
	plugged          []controls.Device
}

// newSession returns a session in attract mode.
func newSession(t *Title, mixer *audio.Mixer, b *books.Books, warnings *warning.List, seed uint64) *session {
	s := &session{chooser: newChooser(t, b.Schema(), mixer), books: b, warnings: warnings, seed: seed, onStart: func(uint64) {}, onReplay: func([]byte) {}}
	s.view.TopTen = make([]Score, 0, books.Ranks)
	s.menu = menu.New(b, warnings, s.describeGame)
	s.warnOfSettings()
	s.warnOfMistakes() // last, so that it is shown first
	s.offerGames()
	s.choose(slices.Concat(s.offered, s.games)[0])
	s.guard(s.showTitle)
	s.publish()
	return s
}

// offerSetup opens the setup screen if the file asks for it. Only the save knows that setup was done,
// and whoever completes it chooses the Service button. So it is for books that were loaded, and can be saved.
func (s *session) offerSetup() {
	if r := s.books.Record(); r.Lost && !r.Wired {
		s.books.FinishSetup()
	}
	if s.books.Settings().Setup && s.view.Stage.Attract() {
		s.enter(StageOperator)
		s.menu.OpenSetup()
	}
	s.publish()
}

// needsNoWiring is for a screen that has its own keys, enough for every player. It
// leaves out the first day's advice.
func (s *session) needsNoWiring() {
	s.hasOwnKeys = true
	s.books.SeatEveryPlayer()
	s.publish()
}

// plug says which keyboards, encoders, pads and spinners there are.
func (s *session) plug(devices []controls.Device) {
	if !slices.Equal(devices, s.plugged) {
		s.plugged = devices
		s.menu.Plug(devices)
		s.offerGames()
		s.warnOfSettings()
	}
}

// speed returns how fast ticks should run.
func (s *session) speed() float64 {
	speed := 1.0
	if s.view.Stage == StagePlay {
		s.guard(func() { speed = s.game.speed() })
	}
	return speed
}

// step runs one tick.
func (s *session) step(in input.State, panel input.Panel) {
	if s.fatal != nil {
		panic(s.fatal)
	}
	v := &s.view
	v.tick++
	v.Age++
	v.cues, v.Updated = 0, false
	s.warnings.Tick()
	s.menu.Tick()
	s.watchSwitches(panel, in.Coins)
	v.setMethod(panel.Method)
	if panel.Tapped && (v.Stage.Attract() || v.Stage == StageGameOver) {
		in.Pressed |= input.Of(input.A)
	}

	if !s.menu.TestingCoins() {
		s.takeCoins(in)
	}
	// A coin line can be noisy, so it wakes nothing and keeps nothing awake.
	in.Pressed &^= input.Of(input.Coin)
	if in.Anyone().Pressed != 0 {
		s.touchedAt = v.tick
		s.books.MarkWired()
	}
	s.guard(func() { s.stepControls(in, panel) })
	s.publish()
}

func (s *session) stepControls(in input.State, panel input.Panel) {
	v, obeyed := &s.view, s.obey(in)
	v.Held = obeyed.Anyone().Held
	if v.Stage == StagePlay && s.title.Players > 1 {
		v.Held = obeyed.Held
	}
	if p := s.guestInPlay(); p != nil {
		s.stepGuest(p, obeyed, panel)
	} else if v.Stage != StageOperator && s.wantsService(obeyed.Anyone()) {
		s.interruptGame()
		s.openMenu(panel)
	} else {
		s.stepStage(obeyed, panel)
	}
}

func (s *session) stepStage(in obeyed, panel input.Panel) {
	players, start := in.BySeat(), in.Anyone().Pressed.Has(input.Start)
	for seat, p := range players {
		if s.ignoreInputTicks > 0 {
			p.Pressed &= s.view.Stage.obeysAtOnce()
		}
		players[seat].Pressed = p.Pressed | s.repeat[seat].step(p)
	}
	if s.ignoreInputTicks > 0 {
		s.ignoreInputTicks--
		in.joining, in.browsing = 0, input.Player{}
		// On the title, someone who keeps pressing may want a game. In the chooser that takes Start, since the stick may be hammered too.
		if hammered := in.Anyone().Pressed & hammeredButtons; hammered != 0 && s.view.Stage != StageTitle || hammered&^input.Of(input.Start) != 0 && s.view.Choosing {
			s.ignoreInputTicks = max(s.ignoreInputTicks, hammerPause)
		}
	}
	in.SetPlayers(players[:])
	if seats := pressing(in.State, hammeredButtons); seats != 0 && s.title.JoinSeat != nil {
		s.starter = seats.first()
	}
	switch s.view.Stage {
	case StagePlay:
		s.stepGame(in)
	case StageContinue:
		s.stepContinue(in.Anyone(), start)
	case StageGameOver:
		s.watchEnding(in.Anyone())
		s.stepGameOver(in.Anyone().Pressed)
	case StageInitials:
		s.watchEnding(in.Anyone())
		s.stepEntries(in.State, panel.Typed)
	case StageOperator:
		s.cue(s.menu.Step(in.State, panel))
		s.followMenu()
	default:
		s.stepAttract(in)
	}
}

// wait stands in for step while there is no screen. It takes coins, and a game stands still.
func (s *session) wait(in input.State) {
	if s.view.Stage == StageOperator {
		s.menu.Wait()
		s.guard(s.followMenu)
	}
	s.takeCoins(in)
	s.publish()
}

// watch shows the tick to the game, and plays its sound.
func (s *session) watch() {
	if s.game.failures < maxFailures {
		s.guard(func() { s.game.watch(&s.view) })
	}
}

func (s *session) draw(c *display.Canvas, alpha float64) {
	v := &s.view
	if v.Stage != StageOperator && !v.Choosing {
		s.guard(func() { s.game.draw(c, v, alpha) })
	}
	switch { // after a game has failed, the chooser takes its frame
	case v.Stage == StageOperator:
		screen.Menu(c, s.menu.Page())
	case v.Choosing:
		s.drawChooser(c)
	case v.Stage.Attract() && len(s.offered) > 1:
		screen.MoreGames(c, v.Age, s.game.card.Name)
	}
}

// stop puts in the books what a clean stop should not lose.
func (s *session) stop() {
	if s.view.Stage == StagePlay {
		s.bookPlayTime()
	}
}

func (s *session) takeCoins(in input.State) {
	if in.Coins == 0 {
		return
	}
	s.cue(cue.Coin)
	s.touchedAt = s.view.tick
	if coins := (books.Pulses{in.Coins - in.Coins2, in.Coins2}); s.menu.SettingPrices() {
		s.books.CountCoins(coins)
	} else if s.books.TakeCoins(coins) {
		s.cue(cue.Credit)
	}
	switch v := &s.view; {
	case v.Rematch:
		v.Length = v.Age + rematchTicks
	case v.Stage == StageContinue:
		v.Length = v.Age + StageContinue.length()
	case v.Stage.Attract():
		s.guard(s.backToTitle)
	}
}

// enter begins a stage. A stick that is still held does not repeat into it.
func (s *session) enter(stage Stage) {
	s.view.Stage, s.view.Age, s.view.Length, s.view.Page = stage, 0, stage.length(), 0
	s.repeat, s.view.ShortForTwo, s.view.Rematch, s.view.Choosing, s.view.Entries = [input.Seats]repeater{}, false, false, false, nil
}

func (s *session) stageOver() bool { return s.view.Age >= s.view.Length }

func (s *session) cue(cues cue.Set) { s.view.cues |= cues }

func (s *session) publish() {
	v := &s.view
	if !s.menu.SettingPrices() {
		s.books.ValueCoins()
	}
	// In the menu a lower price may be only a step on the way to another.
	if v.Stage != StageOperator && s.books.BuyCredits() {
		s.cue(cue.Credit)
	}
	if now := s.books.Settings(); now != v.effective {
		v.effective = now
		s.warnOfSettings()
		s.offerGames()
		if !v.Stage.hasGame() && !s.showLatest {
			s.guard(s.chooseTopTen)
		}
	}
	if v.Stage == StageTitle && !s.titleIsRight() {
		s.guard(s.showTitle)
	}
	r := s.books.Record()
	v.setSettings(v.effective, s.game.runner)
	v.barred, v.OutOfOrder = !s.game.playable() && v.Stage.Attract(), v.OutOfOrder || !s.anyPlayable
	v.priceText = s.game.price
	v.Credits, v.CreditText = r.Credits, s.creditTexts.text(v, r.Purse)
	// Copies, so that no game can change the books.
	v.TopTen, v.Saved = append(v.TopTen[:0], r.TopTens[s.topTen()]...), append(v.Saved[:0], r.Saved[s.game.key]...)
	v.CoinIn, v.Refused = v.cues.Has(cue.Coin), v.cues.Has(cue.Refuse)
	v.Latest = books.Unranked
	if s.showLatest {
		v.Latest = s.books.NewestRank(s.topTen())
	}
	v.ignoresPresses = s.ignoreInputTicks > 0
	v.Inviting, v.FreeSeats = false, [input.Seats]bool{}
	v.Typing = v.Stage == StageInitials && v.Method == input.ByKeyboard && !s.spelling
	if v.Stage == StagePlay && v.Method != input.ByTouch { // which has controls for one
		for seat := range s.outsiders().all() {
			v.Inviting, v.FreeSeats[seat] = true, true
		}
	}
	v.LeavesIn = s.leavesIn()
	v.ShortForTwo = v.ShortForTwo && !s.canPayFor(2)
	v.unwired = !r.Wired && !s.hasOwnKeys
	v.notSaving, v.notice = s.warnings.Has(warning.Storage), s.warnings.Current()
}
