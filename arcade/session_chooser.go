package arcade

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/screen"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

// The chooser waits for someone who is there, and hurries on while nobody is.
const choosingTicks, passingTicks = 20 * Hz, 4 * Hz

const (
	// keepChoiceTicks is how long attract mode stays on the game of someone who has paid.
	keepChoiceTicks = 2 * 60 * Hz
	// browseTicks is how often a stick that is held moves the chooser.
	browseTicks = Hz * 3 / 5
)

// topTensARound is the most of one game's that attract mode shows by itself, so that the others get their turn.
const topTensARound = 4

// countsPerGame is how far a spinner turns from one game to the next.
const countsPerGame = 200

// An entrant is one of the cabinet's games, with all that the session keeps about it.
type entrant struct {
	*runner
	topTenNames
	card           screen.Card
	tagline        string
	players, price string
	offered        bool   // it is in the chooser
	lacks          string // why it cannot be played here, or empty
	failures       int    // since it was last played to its end
	lastFailure    *failure
	lastSeed       uint64
	hasPlayed      bool
}

func (g *entrant) playable() bool { return g.offered && g.lacks == "" }

// chooser is the games that a session has to choose from.
type chooser struct {
	games        []*entrant // in the program's order
	offered      []*entrant // in the operator's
	anyPlayable  bool
	size         image.Point
	touchedAt    int64 // the tick of the last coin or press
	topTensShown int
	dial         int // a spinner's counts that have yet to change the game

	failed []failure // for the app to log
	fatal  error     // once no game is left
}

func newChooser(t *Title, schema *settings.Schema, mixer *audio.Mixer) chooser {
	c := chooser{size: t.size()}
	var recorder *Inputs // one game is played at a time
	if t.hasReplays() {
		recorder = replay.NewInputs(schema.Needs.Players, schema.Needs.Analog)
	}
	for i, title := range t.games() {
		g := &entrant{runner: newRunner(title, schema.Program, mixer), card: screen.Card{Name: schema.Games[i].Name}, tagline: settings.Capitalise(settings.ScreenSpelling(title.Tagline))}
		if c.games = append(c.games, g); title.Replays {
			g.recorder = recorder
		}
	}
	return c
}

func (c *chooser) entrantOf(key settings.GameKey) *entrant {
	if i := slices.IndexFunc(c.games, func(g *entrant) bool { return g.key == key }); i >= 0 {
		return c.games[i]
	}
	return nil
}

// hasChooser is false for one game, unless there is something to say about it.
func (c *chooser) hasChooser() bool { return len(c.offered) != 1 || !c.anyPlayable }

// offerGames works out which games are in the chooser, and what it says of them.
func (s *session) offerGames() {
	now, buttons := s.books.Settings(), controls.Everything.Buttons
	if s.books.Schema().Several() { // an only game is all that its cabinet has, so it is never refused for these
		buttons = s.countButtons(now)
	}
	s.offered, s.anyPlayable = nil, false
	for _, set := range now.InOrder() {
		g := s.entrantOf(set.Key)
		g.offered, g.players, g.price = !set.Hidden && g.failures < maxFailures, playersText(g.title, now.Players), priceText(now, set.Key)
		switch guest := g.title.guest; {
		case guest != nil && guest.fault != "":
			g.offered, g.lacks = false, guest.fault
		case max(g.title.Buttons, 2) > buttons:
			g.lacks = fmt.Sprintf("Needs %d buttons. This cabinet has %d", g.title.Buttons, buttons)
		case g.title.MinPlayers > now.Players:
			g.lacks = fmt.Sprintf("Needs controls for %d players", g.title.MinPlayers)
		case set.Unpriced && !now.FreePlay:
			g.lacks = "Its price cannot be read"
		default:
			g.lacks = ""
		}
		if s.anyPlayable = s.anyPlayable || g.playable(); g.offered {
			s.offered = append(s.offered, g)
		}
	}
	s.warnOfGames()
}

// countButtons returns how many player one has from A on, on pins or on what is plugged in.
func (s *session) countButtons(now *settings.Settings) int {
	var present input.Buttons
	for sw, b := range now.Plan().Map(s.plugged) {
		onDevice := slices.ContainsFunc(s.plugged, func(d controls.Device) bool { return d.Source == sw.Source })
		if b.Seat() == 0 && (s.hasOwnKeys || sw.Source == input.GPIO || onDevice) {
			present |= input.Of(b)
		}
	}
	const always = 2
	more := now.Actions()[always:]
	if i := slices.IndexFunc(more, func(b input.Button) bool { return !present.Has(b) }); i >= 0 {
		more = more[:i]
	}
	return always + len(more)
}

func playersText(t *Title, seats int) string {
	least := max(t.MinPlayers, 1)
	switch most := max(min(t.Players, seats), least); most {
	case 1:
		return "1 PLAYER"
	case least:
		return fmt.Sprint(most, " PLAYERS")
	default:
		return fmt.Sprintf("%d-%d PLAYERS", least, most)
	}
}

func (s *session) choose(g *entrant) {
	s.game, s.title, s.starter, g.play = g, g.title, 0, nil
}

// neighbour returns the game so many places on from the one that is showing.
func (s *session) neighbour(step int) *entrant {
	return s.offered[menu.Wrap(max(slices.Index(s.offered, s.game), 0), step, len(s.offered))]
}

// titleIsRight is false once the settings or the controls have changed what the title should be.
func (s *session) titleIsRight() bool {
	if s.view.Choosing {
		return s.hasChooser() && (s.game.offered || len(s.offered) == 0) && s.hasPictures()
	}
	return s.game.playable()
}

// browse returns the step, -1 or 1, that someone has asked for, or 0. A stick that is held goes on slowly enough not to flash.
func (s *session) browse(in input.Player) int {
	if len(s.offered) < 2 {
		return 0
	}
	if v := &s.view; v.Choosing && v.Age == browseTicks && v.Length == choosingTicks {
		in.Pressed |= in.Held
	}
	step, _ := in.Pressed.Stick()
	s.dial = min(max(s.dial+in.Spin.X, -countsPerGame), countsPerGame)
	if step == 0 && (!s.view.Choosing || s.view.Age >= browseTicks) {
		step = s.dial / countsPerGame
	}
	if step != 0 {
		s.dial = 0
	}
	return step
}

// goRound ends one game's attract mode, and goes on to the next that can be played. After a game, or with a credit just put in, it stays on that one.
func (s *session) goRound() {
	if v := &s.view; s.showLatest || len(s.offered) < 2 || v.Credits > 0 && v.tick-s.touchedAt < keepChoiceTicks {
		s.showTitle()
		return
	}
	step := 1
	for s.anyPlayable && !s.neighbour(step).playable() {
		step++
	}
	s.choose(s.neighbour(step))
	s.showTitle()
	s.view.Length = passingTicks
}

func (s *session) hasPictures() bool {
	return len(s.offered) == 0 || s.neighbour(-1).card.Picture != nil && s.neighbour(1).card.Picture != nil
}

// takePictures waits until each is first shown, so that many games cost nothing at the start.
func (s *session) takePictures() {
	for step := -1; step <= 1 && len(s.offered) > 0; step++ {
		g := s.neighbour(step)
		if g.card.Picture != nil {
			continue
		}
		g.card.Picture = new(screen.Picture)
		if f := attempt(func() {
			c := new(display.Canvas)
			g.paintPicture(c, s.books.Settings())
			*g.card.Picture = screen.Shrink(c.Image(), s.size)
		}); f != nil {
			s.report(g, f)
		}
		g.play = nil
	}
}

func (s *session) drawChooser(c *display.Canvas) {
	v, g := &s.view, s.game
	choice := screen.Choice{
		Cabinet: v.Name, Place: slices.Index(s.offered, g), Games: len(s.offered),
		Tagline: g.tagline, Players: g.players, Price: cmp.Or(g.price, "FREE"), Lacks: g.lacks, TopTen: v.TopTen,
	}
	for i := range min(3*len(s.offered), 3) {
		choice.Cards[i] = s.neighbour(i - 1).card
	}
	c.Resize(s.size.X, s.size.Y)
	screen.Chooser(c, v.tick, &choice)
	drawFooter(c, v, screen.Plain{})
}

// describeGame tells the menu of a game, which may have been taken out, and must not be able to break the menu.
func (s *session) describeGame(key settings.GameKey) (d menu.Game) {
	g := s.entrantOf(key)
	if g == nil {
		return d
	}
	d.Scored, d.Lacks = !g.title.Unscored, g.lacks
	attempt(func() { d.TopTen = g.title.topTen(s.books.Settings().Game(key).Own, 1) })
	d.Heading = func(name string) string {
		attempt(func() { name = g.title.heading(name) })
		return name
	}
	d.Note = func(score Score) (note string) {
		attempt(func() { note = g.title.note(score) })
		return note
	}
	if g.failures >= maxFailures {
		d.Retry = func() {
			g.failures = 0
			s.offerGames()
		}
	}
	return d
}
