package cli

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/app"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/engine/tab"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// site is a cabinet with what its page adds: a deal in the address, and replays that
// come and go as files. The page's tools.js is the other end.
type site struct {
	*app.App
	program *Program
	mixer   *audio.Mixer
	game    app.Game
	deal    *uint64

	dropped      chan droppedFile
	show         Show // while a replay stands in for the cabinet
	unsavedTicks int
}

type droppedFile struct {
	name string
	data []byte
}

func tools() js.Value { return tab.Page().Get("tools") }

// tell shows a sentence beside the picture.
func tell(text string) { tools().Call("tell", text) }

func newSite(p *Program, mixer *audio.Mixer, folder store.Folder) *site {
	s := &site{program: p, mixer: mixer, game: offered{p.NewGame(mixer), p.name()}, deal: readDeal(), dropped: make(chan droppedFile, 1)}
	if p.ReadReplay == nil {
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
	found, _ := folder.Read() // the cabinet reports any trouble
	if last, err := folder.ReadFile(store.ReplayName(found.Record.LastGame), replay.MaxSize); err == nil {
		offerReplay(p.name(), last)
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
	tools().Call("offerDeal", strconv.FormatUint(deal, 10), true)
	return &deal
}

// offered is a game whose deals and replays are offered on the page.
type offered struct {
	app.Game
	program string
}

func (o offered) Start(seed uint64, s *settings.Settings) {
	o.Game.Start(seed, s)
	tools().Call("offerDeal", strconv.FormatUint(seed, 10))
}

func (o offered) Replay() []byte {
	file := o.Game.Replay()
	if file != nil {
		offerReplay(o.program, file)
	}
	return file
}

func offerReplay(program string, file []byte) {
	tools().Call("offerReplay", program+".replay", tab.Bytes(file))
}

func (s *site) Update(in input.State) {
	if len(s.dropped) > 0 {
		s.open(<-s.dropped)
	}
	switch {
	case s.show == nil:
		s.App.Update(in)
		s.watchSaving()
	case in.Pressed|in.P2.Pressed != 0:
		s.endShow()
		tell("")
	default:
		s.show.Update(in)
	}
}

// watchSaving passes over the moment in which another tab's scores are taken in.
func (s *site) watchSaving() {
	s.unsavedTicks++
	if !s.State().NotSaving {
		s.unsavedTicks = 0
	}
	if s.unsavedTicks == books.Hz {
		tell("You can play, but this browser is not keeping your scores: its storage is blocked or full.")
	}
}

func (s *site) open(file droppedFile) {
	summary, err := s.watch(file.data)
	if err != nil {
		tell(fmt.Sprintf("%.60s: %v.", file.name, fault.Plain(err)))
		return
	}
	tell("The replay is verified. " + summary + "Press a button to leave it.")
}

// watch waits for no game to be under way, since a Title plays one at a time.
func (s *site) watch(file []byte) (summary string, err error) {
	game, err := s.program.ReadReplay(bytes.NewReader(file))
	if err != nil {
		return "", err
	}
	if !s.State().Stage.Attract() {
		return "", errors.New("finish this game first, and then open the replay again")
	}
	if err := game.Verify(); err != nil {
		s.endShow()
		return "", err
	}
	var text strings.Builder
	_ = game.Print(&text, false) // a Builder cannot fail
	s.show = game.Show(1, s.State().Settings, s.mixer)
	return text.String(), nil
}

func (s *site) endShow() {
	s.show = nil
	s.ShowTitle()
}

func (s *site) Draw(c *display.Canvas, alpha float64) {
	if s.show != nil {
		s.show.Draw(c, alpha)
	} else {
		s.App.Draw(c, alpha)
	}
}

func (s *site) Speed() float64 {
	if s.show != nil {
		return s.show.Speed()
	}
	return s.App.Speed()
}
