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
}

type droppedFile struct {
	name string
	data []byte
}

func tools() js.Value { return tab.Page().Get("tools") }

// tell shows a sentence beside the picture.
func tell(text string) { tools().Call("tell", text) }

func newSite(t *Title, a *app) *site {
	s := &site{app: a, title: t, dropped: make(chan droppedFile, 1)}
	a.noCoins, a.session.deal = true, readDeal()
	if name := tools().Get("game"); !name.IsNull() {
		if g := a.session.entrantOf(settings.KeyOf(name.String(), t.program())); g != nil {
			a.session.choose(g)
			s.endShow()
		}
	}
	a.session.onStart = func(seed uint64) {
		var game string
		if len(a.session.games) > 1 {
			game = a.session.title.program()
		}
		tools().Call("offerDeal", strconv.FormatUint(seed, 10), game)
	}
	a.session.onReplay = s.offerReplay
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
	if last, err := a.keeper.Folder.ReadFile(store.ReplayName(a.keeper.Books().Record().LastGame), replay.MaxSize); err == nil {
		s.offerReplay(last)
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
	tools().Call("offerDeal", strconv.FormatUint(deal, 10), "", true)
	return &deal
}

func (s *site) offerReplay(file []byte) {
	tools().Call("offerReplay", s.title.program()+".replay", tab.Bytes(file))
}

func (s *site) Update(in input.State) {
	if len(s.dropped) > 0 {
		s.open(<-s.dropped)
	}
	switch {
	case s.show == nil:
		s.app.Update(in)
		s.watchSaving()
	case in.Anyone().Pressed != 0:
		s.endShow()
		tell("")
	default:
		s.show.Update(in)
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

func (s *site) open(file droppedFile) {
	summary, err := s.watch(file.data)
	if err != nil {
		tell(fmt.Sprintf("%.60s: %v.", file.name, fault.Plain(err)))
		return
	}
	tell("The replay is verified. " + summary + " Press a button to leave it.")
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
	if f := attempt(func() { err = s.title.Verify(game) }); f != nil {
		err = fmt.Errorf("the game fails while it plays this replay: %s", f.cause)
	}
	if err != nil {
		s.endShow()
		return "", err
	}
	s.show = newShow(s.title, game, 1, s.view.effective, s.session.game.mixer)
	s.show.view.Replaying = true
	return s.title.summary(game), nil
}

func (s *site) endShow() {
	s.show = nil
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
