package drm

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

var (
	errNoCard = &fault.Error{
		Reason: "no graphics card in /dev/dri drives a screen",
		Cure:   "on a Raspberry Pi, config.txt needs the line dtoverlay=vc4-kms-v3d",
		Err:    fs.ErrNotExist,
	}
	errNoScreen = &fault.Error{Reason: "no screen is connected", Cure: "plug one in and switch it on"}
)

// output is a screen, with all that it takes to show a picture there.
type output struct {
	*connector
	card *card
	crtc uint32
	mode modeInfo
}

// find returns the best output of all the cards, and leaves only its card open.
func (sys System) find(want video.Preference) (output, error) {
	paths, _ := filepath.Glob(filepath.Join(sys.dir, "card*")) // the pattern is well formed
	var (
		cards         []*card
		outputs       []output
		trouble, dark error
	)
	for _, path := range paths {
		c, err := openCard(sys.open, path)
		if errors.Is(err, errRenderOnly) {
			continue
		}
		if err == nil {
			var found []output
			found, err = c.outputs()
			cards, outputs, dark = append(cards, c), append(outputs, found...), errNoScreen
		}
		trouble = cmp.Or(trouble, err)
	}
	var best output
	if len(outputs) > 0 {
		best = bestOutput(outputs, want.Port)
		best.mode = bestMode(best.modeList, best.port(), want.Mode)
	}
	for _, c := range cards {
		if c != best.card {
			_ = c.release() // nothing was changed
		}
	}
	if best.card == nil {
		return best, cmp.Or[error](trouble, dark, errNoCard)
	}
	return best, nil
}

// outputs returns the card's usable screens, and the first fault among the rest.
func (c *card) outputs() (found []output, trouble error) {
	for _, id := range c.connectors {
		conn, err := c.probe(id)
		if err != nil {
			trouble = cmp.Or(trouble, c.unreadable(err))
			continue
		}
		if conn.connection == disconnected {
			continue
		}
		if len(conn.modeList) == 0 {
			trouble = cmp.Or(trouble, c.busy()) // only the master's probe finds a new screen's modes
			continue
		}
		crtc, err := c.crtcFor(conn)
		if err != nil {
			trouble = cmp.Or(trouble, err)
			continue
		}
		found = append(found, output{connector: conn, card: c, crtc: crtc})
	}
	return found, trouble
}

func (c *card) unreadable(err error) error {
	return fault.Explain("cannot read the sockets of "+c.path, err, "restart the machine")
}

// panelTurns undoes each "panel orientation": upside down, left side up and right side up.
var panelTurns = map[uint64]display.Rotation{1: 180, 2: 270, 3: 90}

func (o output) describe() display.Mode {
	m := display.Mode{Width: int(o.mode.width), Height: int(o.mode.height), Port: string(o.port())}
	if o.card.hasVblank(o.crtc) {
		m.Refresh, m.Blanking = o.mode.period(), o.mode.blanking()
	}
	if o.port().IsTube(o.mode.named()) {
		m.Aspect = display.Aspect{Width: 4, Height: 3}
	}
	m.Rotate = panelTurns[o.value(o.card.property(o.connector, "panel orientation"))]
	return m
}
