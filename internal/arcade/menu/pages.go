package menu

import (
	"slices"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

func (m *Menu) mainPage() page {
	items := []item{
		m.link("Controls", "Test the switches and lamps, or learn which switch is which.", m.controlsPage),
		m.link("Screen", "A test card, rotation, margin, aspect, port and mode.", m.screenPage),
		m.link("Sound", "Volume, output and a test tone.", m.soundPage),
	}
	items = append(items, m.gamesLink()...)
	items = append(items, m.coinsLink(),
		m.link("Books", "Empty the cash box, and see the takings, plays and audits.", m.booksPage).showing(m.cashBox()+" to collect"))
	if slices.ContainsFunc(m.books.Schema().Games, func(g *settings.Game) bool { return m.game(g.Key).Scored }) {
		items = append(items, m.link("Scores", "Remove one score, or all of them.", m.scoresPage))
	}
	return page{title: "Operator menu", items: append(items,
		m.healthLink(),
		m.link("Backup", "Copy scores and a health report to the SD card, or restore from it.", m.backupPage),
		m.link("Menu PIN", "Keeps out anyone who finds the Service button.", m.pinPage).showing(onOff[m.books.Settings().PIN != ""]),
		m.confirmed("Shut down", "Stops the Pi safely. To start it again, switch it off and on.", func() { m.request(Request{Task: ShutDown}) }),
	)}
}

func (m *Menu) controlsPage() page {
	items := []item{
		action("Switch test", "See each switch close, and how long a coin's pulse is.", m.openSwitchTest),
		action("Learn controls", "Press each control in turn to say which is which.", m.startLearning),
		action("Output test", "Try each lamp, the coin meter and coin enable.", m.openOutputTest),
	}
	if m.hasAnalog() {
		items = append(items, m.link("Spinners", "Give each spinner, trackball or mouse a seat, a speed and a direction.", m.spinnersPage))
	}
	return page{title: "Controls", items: items}
}

// sentence gives text a capital and a full stop. A file's name keeps its case.
func sentence(text string) string {
	if first, _, _ := strings.Cut(text, " "); !strings.ContainsAny(first, "./-") {
		text = settings.Capitalise(text)
	}
	return strings.TrimSuffix(text, ".") + "."
}

func (m *Menu) soundPage() page {
	outputs := append(slices.Clone(m.systemInfo.Outputs), "off")
	return page{title: "Sound", items: []item{
		m.setting("Volume", settings.Volume),
		m.settingFrom("Output", settings.Output, outputs),
		action("Test tone", "Plays a tone. If you hear nothing, try another output.", func() { m.cues |= cue.TestTone }),
		m.setting("Attract sound", settings.AttractSound),
	}}
}

func (m *Menu) healthLink() item {
	link := action("Health", "The screen, controls, sound, storage and power supply.", func() {
		m.request(Request{Task: Examine})
		m.open(m.healthPage)
	})
	if slices.ContainsFunc(m.healthPage().items, func(it item) bool { return it.Tone == Bad }) {
		link.Value, link.Tone = "needs attention", Bad
	}
	return link
}

func (m *Menu) healthPage() page {
	p := page{title: "Health", keys: "Up, down: move    A: read it all    B: back"}
	add := func(row Row, text string) {
		it := m.link(row.Label, text, m.fullText(row.Label, sentence(text)))
		it.Row = row
		p.items = append(p.items, it)
	}
	for _, f := range m.systemInfo.Findings {
		tone := map[doctor.Status]Tone{doctor.OK: Good, doctor.Failed: Bad}[f.Status]
		add(Row{Label: settings.Capitalise(f.Name), Value: f.Reason, Tone: tone}, f.String())
	}
	if p.items == nil {
		p.items = []item{{Row: Row{Label: "Checking..."}}}
	}
	for _, text := range m.warnings.All() {
		add(Row{Label: "Warning", Value: text, Tone: Bad}, text)
	}
	return p
}
