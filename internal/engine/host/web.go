//go:build !js

package host

import (
	"cmp"
	"fmt"
	"net"
	"runtime"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/web"
)

// usualAddress is tried first, so that a bookmark or a tunnel keeps working.
const usualAddress = "127.0.0.1:8080"

func (h *host) openWeb() (display.Screen, error) {
	o := h.options
	served := web.Options{Listen: cmp.Or(o.Listen, usualAddress), Title: o.Title, Sound: o.Sound}
	screen, err := web.Open(served)
	if o.Listen == "" && err != nil {
		served.Listen = ""
		screen, err = web.Open(served)
	}
	if err != nil {
		return nil, err
	}
	h.page = screen
	screen.SetLegend(h.manager.Devices().Controls.Map(nil), o.Legend) // before anyone knows the address
	address := screen.Addr().String()
	fmt.Fprintf(h.machine.Out, "Play at http://%s/\n%s Ctrl-C here quits.\n", address, h.keysLine())
	if runtime.GOOS != "windows" { // which seldom has an SSH server
		_, port, _ := net.SplitHostPort(address) // a listener's address always has a port
		fmt.Fprintf(h.machine.Out, "From another computer: ssh -L %[2]s:%[1]s USER@THIS-MACHINE, then open http://localhost:%[2]s/\n", address, port)
	}
	if o.driver() == Auto && h.machine.Browse != nil {
		h.machine.Browse("http://" + address + "/")
	}
	return screen, nil
}

func (h *host) keysLine() string {
	const standard = "Keys: arrows move, Z or Space is button A, X is button B, Enter starts, 5 is a coin."
	switch {
	case h.options.Controls != nil:
		return "The page shows the keys."
	case h.manager.Devices().Controls.TwoPlayers:
		return standard + " Player two has R, F, D and G, then A, S and 2."
	}
	return standard
}
