package cabinet

import (
	"slices"
	"strconv"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

func (c *Cabinet) setting(label string, id settings.ID) item {
	return c.settingFrom(label, id, settings.Find(id).Choices)
}

func (c *Cabinet) settingFrom(label string, id settings.ID, choices []string) item {
	key := settings.Find(id)
	value := key.Get(c.view.Settings)
	row := Row{Label: label, Value: value, Note: settings.OriginOf(key, c.file, c.record.Overrides).String()}
	if key.Kind == settings.Flag {
		row.Value = map[string]string{"true": "on", "false": "off"}[value]
	}
	return item{Row: row, help: key.Help, adjust: func(step int) { c.set(id, neighbour(choices, value, step)) }}
}

// neighbour returns the next choice in either direction. A short list goes
// round; a scale stops at its ends, so that silence is not next to full volume.
func neighbour(choices []string, value string, step int) string {
	const longestRound = 4
	n, err := strconv.Atoi(value)
	if err != nil || len(choices) <= longestRound {
		return choices[wrap(max(slices.Index(choices, value), 0), step, len(choices))]
	}
	// The file may hold a number that lies between two choices.
	i, exact := slices.BinarySearchFunc(choices, n, func(choice string, n int) int {
		number, _ := strconv.Atoi(choice)
		return number - n
	})
	if exact || step < 0 {
		i += step
	}
	return choices[min(max(i, 0), len(choices)-1)]
}

// set stores a menu setting, or drops it if the file or the default agrees.
func (c *Cabinet) set(id settings.ID, value string) {
	menu := c.record.Overrides.Without(id)
	if settings.Find(id).Get(settings.Resolve(c.file, nil)) != value {
		menu = menu.With(id, value, c.file)
	}
	c.setOverrides(menu)
}

func (c *Cabinet) setOverrides(menu settings.Overrides) {
	c.record.Overrides = menu
	c.view.Settings = settings.Resolve(c.file, menu)
	c.buyCredits() // the price may have fallen
	c.saver.touch()
}

// forgetSettings does not forget that setup is done, or it would open for a visitor.
func (c *Cabinet) forgetSettings() {
	c.setOverrides(settings.Overrides{}.KeepingControls(c.record.Overrides))
	c.set(settings.Setup, "false")
	c.menu.message = "The menu's settings are forgotten."
}
