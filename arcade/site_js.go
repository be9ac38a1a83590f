package arcade

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/engine/tab"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// site is a cabinet with what its page adds: a game and a deal in the address, and replays that
// come and go as files. The page's tools.js is the other end.
type site struct {
	*app
	title *Title

	dropped      chan droppedFile
	show         *show // while a replay stands in for the cabinet
	unsavedTicks int
	inGame       bool   // as the page has it
	seed         string // of the newest game, or empty
}

// lastWhole is the file of the last game that was played to its end. The numbered replays have those that were left, too.
const lastWhole = "last.replay"

type droppedFile struct {
	name string
	data []byte
}

func tools() js.Value { return tab.Page().Get("tools") }

// tell shows a sentence beside the picture.
func tell(text string) { tools().Call("tell", text) }

func newSite(t *Title, a *app) *site {
	s := &site{app: a, title: t, dropped: make(chan droppedFile, 1)}
	if a.noCoins, a.session.deal = true, readDeal(); a.session.deal != nil {
		s.seed = strconv.FormatUint(*a.session.deal, 10)
		tools().Call("fixDeal", s.seed)
		tools().Call("offerDeal", s.seed)
	}
	if name := tools().Get("game"); !name.IsNull() {
		if g := a.session.entrantOf(settings.KeyOf(name.String(), t.program())); g != nil {
			a.session.choose(g)
			s.endShow()
		}
	}
	a.session.onStart = func(seed uint64) {
		s.seed = strconv.FormatUint(seed, 10)
		s.offerDeal(s.seed, a.session.title)
	}
	a.session.onReplay = func(file []byte) {
		_ = a.keeper.Folder.Replace(lastWhole, file) // the save fails too, and watchSaving says so
		s.offerReplay(file)
	}
	if !t.hasReplays() {
		return s
	}
	tools().Call("takeReplays", replay.MaxSize, js.FuncOf(func(_ js.Value, args []js.Value) any {
		file := droppedFile{args[0].String(), make([]byte, args[1].Length())}
		js.CopyBytesToGo(file.data, args[1])
		if len(s.dropped) == 0 {
			s.dropped <- file
		}
		return nil
	}))
	for _, name := range []string{store.ReplayName(a.keeper.Books().Record().LastGame), lastWhole} { // the better one last
		if file, err := a.keeper.Folder.ReadFile(name, replay.MaxSize); err == nil {
			s.offerReplay(file)
		}
	}
	return s
}

// readDeal returns the seed that the address asks for, or nil.
func readDeal() *uint64 {
	text := tools().Get("deal")
	if text.IsNull() {
		return nil
	}
	deal, err := strconv.ParseUint(strings.TrimSpace(text.String()), 10, 53)
	if err != nil {
		tell(fmt.Sprintf("There is no deal %.24q, so each game has a new one. A deal is a whole number, such as 7.", text.String()))
		return nil
	}
	return &deal
}

func (s *site) offerDeal(seed string, game *Title) {
	var program string
	if len(s.session.games) > 1 {
		program = game.program()
	}
	tools().Call("offerDeal", seed, program)
}

// offerReplay names the file as a player knows the game, which the program's name need not be.
func (s *site) offerReplay(file []byte) {
	if game, err := s.title.ReadReplay(bytes.NewReader(file)); err == nil {
		named := Title{Name: s.title.gameOf(game).Name}
		tools().Call("offerReplay", fmt.Sprintf("%s-%d.replay", named.program(), game.Result.Score), tab.Bytes(file))
	}
}

func (s *site) Update(in input.State) {
	s.openDropped()
	switch {
	case s.show == nil:
		s.app.Update(in)
		s.watchSaving()
		s.watchGame()
	case in.Anyone().Pressed != 0 || s.monitor.Panel().Tapped:
		s.endShow()
		tell("")
	default:
		s.show.speed = tools().Get("replaySpeed").Float()
		s.show.Update(in)
	}
}

// Wait answers a file that is dropped during a pause, which only a replay that plays may end.
func (s *site) Wait(in input.State) {
	s.openDropped()
	s.app.Wait(in)
}

func (s *site) watchGame() {
	if now := s.view.Stage.inPlay(); now != s.inGame {
		s.inGame = now
		if tools().Call("setInGame", now); s.view.Stage == StageGameOver {
			tools().Call("keepStorage")
		}
	}
}

// watchSaving passes over the moment in which another tab's scores are taken in.
func (s *site) watchSaving() {
	s.unsavedTicks++
	if !s.view.notSaving {
		s.unsavedTicks = 0
	}
	if s.unsavedTicks == Hz {
		tell("You can play, but this browser is not keeping your scores: its storage is blocked or full.")
	}
}

func (s *site) openDropped() {
	if len(s.dropped) == 0 {
		return
	}
	file := <-s.dropped
	summary, err := s.watch(file.data)
	if err != nil {
		tell(fmt.Sprintf("%.60s: %v.", file.name, fault.Plain(err)))
		return
	}
	tell("Replay: " + summary + " Press a button to leave it.")
}

// watch waits for no game to be under way, since a Title plays one at a time.
func (s *site) watch(file []byte) (summary string, err error) {
	game, err := s.title.ReadReplay(bytes.NewReader(file))
	if err != nil {
		return "", err
	}
	if !s.view.Stage.Attract() {
		return "", errors.New("finish this game first, and then open the replay again")
	}
	if f := attempt(func() { err = s.title.Verify(game) }); f != nil || err != nil {
		s.endShow()
		return "", errors.New("it does not play as it was recorded: it was altered, or is of another version of the game")
	}
	s.show = newShow(s.title, game, 1, s.view.effective, s.session.game.mixer)
	s.show.view.Replaying = true
	tools().Call("setReplaying", true)
	var seed string
	title := s.title.gameOf(game)
	if own := s.view.effective.Game(s.show.runner.key).Own; game.Setup.Rules == title.Rules && agrees(game.Setup.Settings, own) {
		seed = strconv.FormatUint(game.Setup.Seed, 10)
	}
	s.offerDeal(seed, title)
	return s.title.summary(game), nil
}

// agrees reports whether a replay's settings are the site's. Otherwise its seed may deal something else here.
func agrees(recorded, own Settings) bool {
	for name, value := range recorded {
		if own[name] != value {
			return false
		}
	}
	return true
}

func (s *site) endShow() {
	s.show = nil
	tools().Call("setReplaying", false)
	s.offerDeal(s.seed, s.session.title)
	s.session.guard(s.session.showTitle)
	s.session.publish()
	s.session.watch()
}

func (s *site) Draw(c *display.Canvas, alpha float64) {
	if s.show != nil {
		s.show.Draw(c, alpha)
	} else {
		s.app.Draw(c, alpha)
	}
}

func (s *site) Speed() float64 {
	if s.show != nil {
		return s.show.Speed()
	}
	return s.app.Speed()
}
