// Package session is the round that a cabinet goes: attract mode, a game, its
// ending and the initials, with the operator's menu beside them.
//
// It is a pure state machine that knows no game. Controls go in once a tick,
// and a [State] comes out.
package session

import (
	"slices"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// Game runs one game at a time: a player's, or the demonstration.
type Game interface {
	Start(seed uint64, s *settings.Settings)
	Step(held, heldP2 input.Buttons)
	// Join adds a second player to a [DropIn] game, unless it is too late.
	Join() bool
	Speed() float64
	Over() bool
	Score() books.Score
	// Replay returns the file of the game so far, or nil if there is none.
	Replay() []byte

	StartDemo(seed uint64)
	// Rehearse plays a little of the demonstration unseen, if it wants that.
	Rehearse()
	StepDemo() (held input.Buttons)
}

// Shape says which stages a game has.
type Shape struct {
	menu.Scoring
	Seating Seating
	Demo    bool
	Pages   []int // the length of each of its attract pages, in ticks
	// WalkAway is the ticks after which a game that is left alone ends, or 0 for never.
	WalkAway int
	// Either may be nil. PastTopTens names those that only attract mode still shows.
	Rematch     func(*settings.Settings) bool
	PastTopTens func(*settings.Settings) []string
}

// Config is what a session starts from.
type Config struct {
	Game     Game
	Shape    Shape
	Books    *books.Books
	Warnings *warning.List
	Seed     uint64  // every game's seed comes from this
	Deal     *uint64 // if set, the seed of every player's game
}

// A Session belongs to the frame loop. A steady Step allocates nothing.
type Session struct {
	state    State
	game     Game
	shape    Shape
	books    *books.Books
	warnings *warning.List
	menu     *menu.Menu
	seed     uint64
	deal     *uint64

	playTicks  float64 // at normal speed, not yet in the books
	gameSeed   uint64
	hasPlayed  bool
	rematch    bool    // the newest game has the seed of the one before
	idleTicks  float64 // of a game, since a button was last held
	unclaimed  bool    // no button has been held since the newest game was lost
	showLatest bool
	joined     bool // a second player has paid for the newest game
	joinDue    bool // they began it
	entries    [2]Entry
	signing    []Entry // those of entries that the newest score is waiting for
	signingFor string  // its top ten

	namedFor    *settings.Settings
	topTens     []string // one player's, and then the others that attract mode shows
	pairsTopTen string

	creditTexts creditTexts

	ignoreInputTicks int
	chordTicks       int
	startOnRelease   input.Buttons // pressed to start, but perhaps for the chord
	repeat           [2]repeater
	hasOwnKeys       bool
	lastPulse        time.Duration
	stuck            []input.Switch
	plugged          []inputdev.Device
}

// New returns a session in attract mode.
func New(cfg Config) *Session {
	s := &Session{
		game: cfg.Game, shape: cfg.Shape, books: cfg.Books, warnings: cfg.Warnings, seed: cfg.Seed, deal: cfg.Deal,
		menu: menu.New(cfg.Books, cfg.Warnings, cfg.Shape.Scoring),
	}
	s.warnOfSettings()
	s.warnOfMistakes() // last, so that it is shown first
	s.showTitle()
	s.publish()
	return s
}

// OfferSetup opens the setup screen if the file asks for it. Only the save knows that setup was done,
// and whoever completes it chooses the Service button. So it is for books that were loaded, and can be saved.
func (s *Session) OfferSetup() {
	if r := s.books.Record(); r.Lost && !r.Wired {
		s.books.FinishSetup()
	}
	if s.books.Settings().Setup && s.state.Stage.Attract() {
		s.enter(Operator)
		s.menu.OpenSetup()
	}
	s.publish()
}

// State returns the cabinet as the last tick left it. The pointer never changes.
func (s *Session) State() *State { return &s.state }

// Menu returns the operator's menu.
func (s *Session) Menu() *menu.Menu { return s.menu }

// NeedsNoWiring is for a screen that has its own keys, enough for every player. It
// leaves out the first day's advice.
func (s *Session) NeedsNoWiring() {
	s.hasOwnKeys = true
	s.books.SeatEveryPlayer()
	s.publish()
}

// Plug says which keyboards, encoders and pads there are.
func (s *Session) Plug(devices []inputdev.Device) {
	if !slices.Equal(devices, s.plugged) {
		s.plugged = devices
		s.menu.Plug(devices)
		s.warnOfSettings()
	}
}

// Speed returns how fast ticks should run.
func (s *Session) Speed() float64 {
	if s.state.Stage == Play {
		return s.game.Speed()
	}
	return 1
}

// Step runs one tick.
func (s *Session) Step(in input.State, panel input.Panel) {
	st := &s.state
	st.Tick++
	st.Age++
	st.Cues, st.Stepped = 0, false
	s.warnings.Tick()
	s.menu.Tick()
	s.watchSwitches(panel, in.Coins)

	if !s.menu.TestingCoins() {
		s.takeCoins(in)
	}
	// A coin line can be noisy, so it wakes nothing and keeps nothing awake.
	in.Pressed &^= input.Of(input.Coin)
	if in.Pressed|in.P2.Pressed != 0 {
		s.books.MarkWired()
	}
	in = s.counted(in)
	st.Held = in.Held
	if st.Stage != Operator && s.wantsService(in) {
		s.interruptGame()
		s.openMenu(panel)
	} else {
		s.stepStage(in, panel)
	}
	s.publish()
}

func (s *Session) stepStage(in input.State, panel input.Panel) {
	if s.ignoreInputTicks > 0 {
		s.ignoreInputTicks--
		if (in.Pressed|in.P2.Pressed)&hammeredButtons != 0 && s.state.Stage != Title {
			s.ignoreInputTicks = max(s.ignoreInputTicks, hammerPause)
		}
		in.Pressed, in.P2.Pressed = 0, 0
	}
	in.Pressed |= s.repeat[0].step(in.Players()[0])
	in.P2.Pressed |= s.repeat[1].step(in.P2)
	switch s.state.Stage {
	case Play:
		s.stepGame(in)
	case GameOver:
		s.watchEnding(in)
		s.stepGameOver(in.Pressed)
	case Initials:
		s.watchEnding(in)
		s.stepEntries(in)
	case Operator:
		s.cue(s.menu.Step(in, panel))
		s.followMenu()
	default:
		s.stepAttract(in)
	}
}

// Wait stands in for Step while there is no screen. It takes coins, and a game stands still.
func (s *Session) Wait(in input.State) {
	if s.state.Stage == Operator {
		s.menu.Wait()
		s.followMenu()
	}
	s.takeCoins(in)
	s.publish()
}

// Stop puts in the books what a clean stop should not lose.
func (s *Session) Stop() {
	if s.state.Stage == Play {
		s.bookPlayTime()
	}
}

func (s *Session) takeCoins(in input.State) {
	if in.Coins == 0 {
		return
	}
	s.cue(cue.Coin)
	if first := in.Coins - in.Coins2; s.menu.SettingPrices() {
		s.books.CountCoins(first, in.Coins2)
	} else if s.books.TakeCoins(first, in.Coins2) {
		s.cue(cue.Credit)
	}
	switch st := &s.state; {
	case st.Rematch:
		st.Length = st.Age + rematchTicks
	case st.Stage.Attract() && st.Stage != Title:
		s.showTitle()
	}
}

// enter begins a stage. A stick that is still held does not repeat into it.
func (s *Session) enter(stage Stage) {
	s.state.Stage, s.state.Age, s.state.Length, s.state.Page = stage, 0, stage.Length(), 0
	s.repeat, s.state.ShortForTwo, s.state.Rematch, s.state.Entries = [2]repeater{}, false, false, nil
}

func (s *Session) stageOver() bool { return s.state.Age >= s.state.Length }

func (s *Session) cue(cues cue.Set) { s.state.Cues |= cues }

func (s *Session) publish() {
	st := &s.state
	if !s.menu.SettingPrices() {
		s.books.ValueCoins()
	}
	// In the menu a lower price may be only a step on the way to another.
	if st.Stage != Operator && s.books.BuyCredits() {
		s.cue(cue.Credit)
	}
	if now := s.books.Settings(); now != st.Settings {
		st.Settings = now
		s.warnOfSettings()
		if !st.Stage.HasGame() && !s.showLatest {
			s.chooseTopTen()
		}
	}
	r := s.books.Record()
	st.Credits, st.CreditText, st.TopTen = r.Credits, s.creditTexts.text(st.Settings, r.Purse, st.Stage), r.TopTens[st.TopTenName]
	st.OutOfOrder = !st.Settings.FreePlay && st.Settings.Lacks != ""
	st.Latest = books.Unranked
	if s.showLatest {
		st.Latest = s.books.NewestRank(st.TopTenName)
	}
	st.IgnoresPresses = s.ignoreInputTicks > 0
	st.Inviting = st.Stage == Play && s.seatIsFree()
	st.LeavesIn = s.leavesIn()
	st.ShortForTwo = st.ShortForTwo && !s.books.CanPayFor(2)
	st.Unwired = !r.Wired && !s.hasOwnKeys
	st.NotSaving, st.Notice = s.warnings.Has(warning.Storage), s.warnings.Current()
}
