package menu

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

var onOff = map[bool]string{true: "on", false: "off"}

func (m *Menu) setting(label string, id settings.ID) item {
	return m.settingFrom(label, id, m.books.Schema().Find(id).Choices)
}

func (m *Menu) settingFrom(label string, id settings.ID, choices []string) item {
	key := m.books.Schema().Find(id)
	value := key.Get(m.books.Settings())
	row := Row{Label: label, Value: value, Note: m.books.Origin(key).String()}
	if key.Kind == settings.Flag {
		row.Value = onOff[value == "true"]
	}
	if amount, _, err := money.Parse(value); err == nil && key.Kind == settings.Amount {
		row.Value = m.books.Settings().Exact(amount)
	}
	return item{Row: row, help: key.Help, adjust: func(step int) { m.books.Set(id, neighbour(choices, value, step)) }}
}

// neighbour returns the next choice in either direction. A short list goes
// round; a scale stops at its ends, so that silence is not next to full volume.
func neighbour(choices []string, value string, step int) string {
	const longestRound = 4
	size := func(text string) (int, error) { return strconv.Atoi(strings.Replace(text, ".", "", 1)) } // amounts all have two decimals
	n, err := size(value)
	if _, topErr := size(choices[len(choices)-1]); topErr != nil || err != nil && value != "none" || len(choices) <= longestRound {
		return choices[Wrap(max(slices.Index(choices, value), 0), step, len(choices))]
	}
	// The file may hold a number that lies between two choices.
	i, exact := slices.BinarySearchFunc(choices, n, func(choice string, n int) int {
		number, _ := size(choice)
		return number - n
	})
	if exact || step < 0 {
		i += step
	}
	return choices[min(max(i, 0), len(choices)-1)]
}
