package menu

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

// hasAnalog reports whether spinners and tilts are of any interest on this cabinet.
func (m *Menu) hasAnalog() bool {
	return m.books.Settings().Analog || slices.ContainsFunc(m.plugged, func(d controls.Device) bool { return d.Spinner })
}

// watchMotion moves the gauges. Whoever moves one that is showing is still there.
func (m *Menu) watchMotion(in input.State) {
	if m.current.listsSpinners {
		if n, turned := m.spinnerOf(m.panel.Turned); turned && n != m.shown.Cursor {
			m.path[len(m.path)-1].cursor, m.stale = n, true
		}
	}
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

// spinnerOf returns the number of the spinner that one way of turning a device works.
func (m *Menu) spinnerOf(sw input.Switch) (n int, works bool) {
	d := m.deviceOf(sw)
	return d.SpinnerOf(&m.books.Settings().Spinners, sw.Code)
}

func (m *Menu) spinnersPage() page {
	p, s := page{title: "Spinners", listsSpinners: true}, m.books.Settings()
	for n, spinner := range s.Spinners {
		it := action(fmt.Sprint("Spinner ", n+1), "Turn a spinner, trackball or mouse, and the cursor goes to it. Then choose it.", func() {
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

// spinToPass is more counts than a knock gives.
const spinToPass = 100

// learnSpinner takes a spinner that is turned in answer to a request for the stick, unless it is an earlier seat's.
func (m *Menu) learnSpinner(spin image.Point) {
	l := m.learning
	n, turned := m.spinnerOf(m.panel.Turned)
	isTaken := func(earlier input.Switch) bool {
		other, has := m.spinnerOf(earlier)
		return has && other == n
	}
	if !turned || !l.draft.Analog || l.asking.Plain() != input.Up || slices.ContainsFunc(l.spinners[:], isTaken) {
		return
	}
	if l.spun += spin.X + spin.Y; max(l.spun, -l.spun) >= spinToPass {
		seat := l.asking.Seat()
		l.spinners[seat], l.asking = m.panel.Turned, seat.Button(input.Right)
		m.cues |= cue.Accept
		m.askNext()
	}
}

func (m *Menu) saveSpinners(l *learnControls) {
	for seat, sw := range l.spinners {
		if n, learnt := m.spinnerOf(sw); learnt {
			ids := settings.SpinnerIDsOf(n)
			m.books.Set(ids.Port, string(m.deviceOf(sw).Port))
			m.books.Set(ids.Seat, strconv.Itoa(seat+1))
		}
	}
}
