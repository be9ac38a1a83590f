package cabinet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/sim"
)

func (c *Cabinet) mainPage() page {
	health := action("Health", "The screen, controls, sound, storage and power supply.", func() {
		c.request(Examine)
		c.open(c.healthPage)
	})
	if slices.ContainsFunc(c.healthItems(), func(it item) bool { return it.Tone == Bad }) {
		health.Value, health.Tone = "needs attention", Bad
	}
	return page{title: "Operator menu", items: []item{
		action("Switch test", "See each switch close, and how long a coin's pulse is.", c.openSwitchTest),
		action("Learn controls", "Press each control in turn to say which is which.", c.startLesson),
		c.link("Screen", "A test card, rotation and margin.", c.screenPage),
		c.link("Sound", "Volume, output and a test tone.", c.soundPage),
		c.link("Game", "Difficulty, timers and shake.", c.gamePage),
		c.link("Coins", "Free play, the price of a game, and service credits.", c.coinsPage),
		c.link("Audits", "Plays, coins, play time and restarts.", c.auditsPage),
		c.link("Scores", "Remove one score, or all of them.", c.scoresPage),
		health,
		c.link("Backup", "Copy scores and a health report to the SD card, or restore from it.", c.backupPage),
		c.confirmed("Shut down", "Stops the Pi safely. To start it again, switch it off and on.", func() { c.request(ShutDown) }),
	}}
}

func (c *Cabinet) screenPage() page {
	return page{title: "Screen", figure: TestCard, items: []item{
		c.setting("Rotation", settings.Rotate),
		c.setting("Margin", settings.Margin),
		c.setting("Fit to screen", settings.Fit),
		c.setting("Frame figures", settings.Overlay),
	}}
}

func (c *Cabinet) soundPage() page {
	outputs := append(slices.Clone(c.menu.outputs), "off")
	return page{title: "Sound", items: []item{
		c.setting("Volume", settings.Volume),
		c.settingFrom("Output", settings.Output, outputs),
		action("Test tone", "Plays a tone. If you hear nothing, try another output.", func() { c.cue(CueTestTone) }),
		c.setting("Attract sound", settings.AttractSound),
	}}
}

func (c *Cabinet) gamePage() page {
	return page{title: "Game", items: []item{
		c.setting("Difficulty", settings.Difficulty),
		c.setting("Longer timers", settings.LongTimers),
		c.setting("Shake", settings.Shake),
	}}
}

func (c *Cabinet) coinsPage() page {
	credit := action("Add a service credit", "One game for nothing, counted apart from the takings.", c.addServiceCredit)
	credit.Value = strconv.Itoa(c.record.Credits) + " in credit"
	return page{title: "Coins", items: []item{
		c.setting("Free play", settings.FreePlay),
		c.setting("Coins for a credit", settings.CoinsPerCredit),
		credit,
	}}
}

func (c *Cabinet) auditsPage() page {
	p := page{title: "Audits", help: "Counted since this cabinet was first switched on."}
	for _, row := range c.record.Audits.Rows() {
		p.items = append(p.items, item{Row: row})
	}
	return p
}

// PlayTime returns the time spent in games, to the second.
func (a Audits) PlayTime() time.Duration { return time.Duration(a.PlayTicks/sim.Hz) * time.Second }

// Rows returns the counters with their names.
func (a Audits) Rows() []Row {
	count := func(label string, n int) Row { return Row{Label: label, Value: strconv.Itoa(n)} }
	return []Row{
		count("Plays", a.Plays),
		count("Wins", a.Wins),
		{Label: "Play time", Value: a.PlayTime().String()},
		count("Coins", a.Coins),
		count("Credits bought", a.CreditsBought),
		count("Service credits", a.ServiceCredits),
		count("Credits spent", a.CreditsSpent),
		count("Credits returned", a.Refunds),
		count("Restarts", a.Restarts),
	}
}

func (c *Cabinet) scoresPage() page {
	table := c.table()
	p := page{title: "Scores (" + c.difficulty().String() + ")"}
	for i, s := range table.Scores() {
		remove := c.question(fmt.Sprintf("Remove %s, %d", s.Initials, s.Points), "This cannot be undone.", func() {
			table.remove(Rank(i))
			c.saver.touch()
		})
		it := c.link(fmt.Sprintf("%2d  %s", i+1, s.Initials), "Removes this score, after asking.", remove)
		it.Value, it.Note = strconv.Itoa(s.Points), "wave "+strconv.Itoa(s.Wave)
		p.items = append(p.items, it)
	}
	p.items = append(p.items, c.confirmed("Remove all", "Empties this difficulty's top ten. This cannot be undone.", func() {
		*table = Table{}
		c.saver.touch()
	}))
	return p
}

func (c *Cabinet) healthPage() page { return page{title: "Health", items: c.healthItems()} }

func (c *Cabinet) healthItems() []item {
	var items []item
	for _, f := range c.menu.findings {
		items = append(items, item{Row: Row{Label: capitalise(f.Name), Value: f.Summary, Tone: f.Tone}, help: f.Detail})
	}
	if items == nil {
		items = append(items, item{Row: Row{Label: "Checking..."}})
	}
	for _, text := range c.notices.all {
		items = append(items, item{Row: Row{Label: "Warning", Value: text, Tone: Bad}, help: text})
	}
	return items
}

func (c *Cabinet) backupPage() page {
	return page{title: "Backup", items: []item{
		action("Export report and backup", "Writes kiosk-report.txt and kiosk-backup.zip beside kiosk.toml on the SD card.",
			func() { c.request(Export) }),
		c.confirmed("Restore backup", "Replaces scores, audits and menu settings with those in kiosk-backup.zip.",
			func() { c.request(Restore) }),
		c.confirmed("Forget menu settings", "Every setting goes back to what kiosk.toml says. Learnt controls stay.",
			c.forgetSettings),
	}}
}

func capitalise(text string) string {
	n := min(len(text), 1)
	return strings.ToUpper(text[:n]) + text[n:]
}
