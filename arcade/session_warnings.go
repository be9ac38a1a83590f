package arcade

import (
	"fmt"
	"slices"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

// maxMistakes keeps a file full of them from burying the other warnings.
const maxMistakes = 5

func (s *session) warnOfSettings() {
	now := s.books.Settings()
	texts := slices.Concat(s.books.Notes(), now.Cautions())
	for _, port := range now.Plan().EmptyPorts(s.plugged) {
		if len(s.plugged) > 0 { // with none, they may not have been looked for yet
			texts = append(texts, fmt.Sprintf("Nothing is plugged in at %s, where controls should be. Put the plug back in that socket, or learn the controls again.", port))
		}
	}
	s.warnings.Set(warning.Settings, texts...)
}

func (s *session) warnOfMistakes() {
	mistakes := s.books.Mistakes()
	var texts []string
	for _, m := range mistakes[:min(len(mistakes), maxMistakes)] {
		texts = append(texts, m.In("kiosk.toml"))
	}
	if len(mistakes) > maxMistakes {
		texts = append(texts, fmt.Sprintf("kiosk.toml has %d mistakes, and only the first %d are shown. The exported report lists them all.",
			len(mistakes), maxMistakes))
	}
	s.warnings.Set(warning.Mistakes, texts...)
}

// watchSwitches warns of stuck switches, and of an acceptor whose pulses are too
// long, which swallows money.
func (s *session) watchSwitches(panel input.Panel, coins int) {
	if pulse := panel.Pulse; pulse != s.lastPulse && pulse > input.MaxCoinPulse && coins == 0 {
		s.warnings.Remark(warning.Notice{Text: fmt.Sprintf(
			"The coin switch gave a pulse of %d ms, too long for a coin, so no credit. Check the acceptor.", pulse/time.Millisecond)})
	}
	s.lastPulse = panel.Pulse

	if slices.Equal(panel.Stuck, s.stuck) {
		return
	}
	s.stuck = slices.Clone(panel.Stuck)
	buttons := s.menu.Buttons(s.books.Settings())
	var texts []string
	s.view.coinJammed = false
	for _, sw := range s.stuck {
		b, _ := buttons.Button(sw)
		trouble := "is stuck closed. It is ignored until it opens."
		if controls.IsCoin(b) {
			trouble, s.view.coinJammed = menu.StuckCoin(s.books.Settings()), true
		}
		texts = append(texts, fmt.Sprintf("The %s switch on %s %s", settings.ControlName(b), settings.SwitchName(sw), trouble))
	}
	s.warnings.Set(warning.StuckSwitches, texts...)
}
