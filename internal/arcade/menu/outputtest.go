package menu

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

func (m *Menu) openOutputTest() {
	m.lit = map[settings.ID]bool{}
	m.open(m.outputTestPage)
}

// TestingOutput reports whether the output test is open, and if so whether it has an output on.
func (m *Menu) TestingOutput(id settings.ID) (testing, on bool) {
	return m.IsOpen() && m.current.testsOutputs, m.lit[id]
}

func (m *Menu) outputTestPage() page {
	p := page{title: "Output test", testsOutputs: true}
	for _, k := range m.books.Schema().Outputs {
		pin, wired := m.books.Settings().Outputs[k.ID]
		it := action(k.Label, "Turns it on or off, until you leave this page.", func() { m.lit[k.ID] = !m.lit[k.ID] })
		it.Value, it.Note = settings.SwitchName(input.Switch{Source: input.GPIO, Code: pin}), "off"
		switch _, name := k.ID.Split(); {
		case !wired:
			it = item{Row: Row{Label: k.Label, Value: "no pin"}, help: "To use it, give " + name + " a pin under [output.gpio] in kiosk.toml."}
		case k.ID == settings.CoinMeter:
			it.help, it.choose = "Moves the meter on by one. The audits count these tests.", m.books.TestMeter
			it.Note = count(m.books.Record().Audits.MeterTests, "test")
		case m.lit[k.ID]:
			it.Note, it.Tone = "on", Good
		}
		p.items = append(p.items, it)
	}
	return p
}
