//go:build !js

package kiosk

import (
	"cmp"
	"fmt"
	"net"
	"runtime"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/display/web"
)

// usualAddress is tried first, so that a bookmark or a tunnel keeps working.
const usualAddress = "127.0.0.1:8080"

func (r *run) openWeb() (display.Screen, error) {
	o := r.options
	served := web.Options{Listen: cmp.Or(o.Listen, usualAddress), Title: o.Title, Sound: o.Sound}
	screen, err := web.Open(served)
	if o.Listen == "" && err != nil {
		served.Listen = ""
		screen, err = web.Open(served)
	}
	if err != nil {
		return nil, err
	}
	r.page = screen
	r.showLegend() // before anyone knows the address
	address := screen.Addr().String()
	fmt.Fprintf(r.machine.Out, "Play at http://%s/\n%s Ctrl-C here quits.\n", address, r.keysLine())
	if runtime.GOOS != "windows" { // which seldom has an SSH server
		_, port, _ := net.SplitHostPort(address) // a listener's address always has a port
		fmt.Fprintf(r.machine.Out, "From another computer: ssh -L %[2]s:%[1]s USER@THIS-MACHINE, then open http://localhost:%[2]s/\n", address, port)
	}
	if o.driver() == video.Auto && r.machine.Browse != nil {
		r.machine.Browse("http://" + address + "/")
	}
	return screen, nil
}

func (r *run) keysLine() string {
	if needs := r.devices.Controls.Needs; r.options.Controls != nil || needs.Buttons > 2 {
		return "The page shows the keys."
	} else if needs.Players > 1 {
		return standardKeys + " The page shows the other players' keys."
	}
	return standardKeys
}

const standardKeys = "Keys: arrows move, Z or Space is button A, X is button B, Enter starts, 5 is a coin."
