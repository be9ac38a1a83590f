package menu

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

// hasAnalog reports whether spinners and tilts are of any interest on this cabinet.
func (m *Menu) hasAnalog() bool {
	return m.books.Settings().Analog || slices.ContainsFunc(m.plugged, func(d controls.Device) bool { return d.Spinner })
}

// watchMotion moves the gauges. Whoever moves one that is showing is still there.
func (m *Menu) watchMotion(in input.State) {
	for seat, p := range in.BySeat() {
		g := &m.gauges[seat]
		moved := p.Spin != image.Point{} || p.Tilt != g.Tilt
		g.Spun, g.Tilt = g.Spun.Add(p.Spin), p.Tilt
		if row := slices.IndexFunc(m.shown.Rows, func(r Row) bool { return r.Gauge == g }); moved && row >= 0 {
			m.idle = 0
			if p.Spin != (image.Point{}) && m.current.follow != 0 {
				m.test.row, m.shown.Cursor = row+1, row
			}
		}
	}
}

func (m *Menu) gaugeRow(label string, seat input.Seat) item {
	return item{Row: Row{Label: label, Gauge: &m.gauges[seat]}}
}

// spinnerDevice returns the device that has the settings of a spinner.
func (m *Menu) spinnerDevice(n int) (controls.Device, bool) {
	if i := slices.IndexFunc(m.plugged, func(d controls.Device) bool { return d.Spinners[n] }); i >= 0 {
		return m.plugged[i], true
	}
	return controls.Device{}, false
}

func (m *Menu) spinnersPage() page {
	p, s := page{title: "Spinners"}, m.books.Settings()
	for n, spinner := range s.Spinners {
		it := action(fmt.Sprint("Spinner ", n+1), "Turn each spinner, trackball or mouse, and it appears here. Then choose it.", func() {
			clear(m.gauges[:])
			m.open(func() page { return m.spinnerPage(n) })
		})
		it.Value = "none yet"
		if d, there := m.spinnerDevice(n); there {
			it.Value, it.Note, it.Tone = d.Name, s.SeatOf(spinner).String(), Good
		} else if controls.IsNamed(spinner.Port) {
			it.Value, it.Tone = "unplugged", Bad
		}
		p.items = append(p.items, it)
	}
	return p
}

func (m *Menu) spinnerPage(n int) page {
	s, ids := m.books.Settings(), settings.SpinnerIDsOf(n)
	ports := []string{string(controls.AutoPort), string(controls.NoPort)}
	for _, d := range m.plugged {
		if d.Spinner {
			ports = append(ports, string(d.Port))
		}
	}
	items := []item{
		m.settingFrom("Seat", ids.Seat, m.books.Schema().Find(ids.Seat).Choices[:s.Players]),
		m.setting("Speed", ids.Speed), m.setting("Direction", ids.Direction), m.setting("Axis", ids.Axis),
	}
	for i, it := range items {
		// Auto might give these settings to another device after the next start.
		items[i].adjust = func(step int) {
			if d, there := m.spinnerDevice(n); there {
				m.books.Set(ids.Port, string(d.Port))
			}
			clear(m.gauges[:])
			it.adjust(step)
		}
	}
	test := m.gaugeRow("Test", s.SeatOf(s.Spinners[n]))
	test.help = "Turn it clockwise, or roll it to the right: the mark should go right."
	return page{title: "Spinner " + strconv.Itoa(n+1), items: append(items, m.settingFrom("Port", ids.Port, ports), test)}
}
