package config

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

const exampleHead = `# Settings of the arcade cabinet. Edit this file with Notepad or TextEdit, save
# it as plain text, and switch the cabinet on. A mistake is shown on its screen.
#
# Every line is optional. A line that starts with # is a note and does nothing:
# remove the # to use it. Text goes in straight quotes, "like this".
`

// controlNotes stand for the help of their tables' keys, which are all alike.
// Those keys are notes in the example, or they would overrule the preset.
var controlNotes = map[string]string{
	"input.gpio": "Each switch goes between its pin and ground. These are the default preset's pins.\n" +
		"# Never put 5 V on a pin, as some coin acceptors do.",
	"input.gpio.p2": "Player two's switches, with players = 2. Pins 12, 13, 18, 19, 20, 21 and 26 are free in the default preset.\n" +
		"# Players three and four have [input.gpio.p3] and [input.gpio.p4].",
	"input.keys.p2": "The same for player two, whose standard keys are R, F, D, G, A, S and 2.\n" +
		"# Players three and four have [input.keys.p3] and [input.keys.p4].",
	"input.keys": "One more key or pad button for each control, beside the standard ones.",
}

// isRepeat reports whether a table is only another's again, for a later seat or spinner.
func isRepeat(table string) bool {
	return !isGames(table) && (seatIn(table) > 1 || seatIn(table) > 0 && spinnerName.MatchString(table))
}

func usualTables(schema *settings.Schema) []string {
	return slices.DeleteFunc(tables(schema), func(table string) bool { return isRepeat(table) || schema.Unlisted(settings.ID(table+".credits")) })
}

// Example returns a commented file that gives the default settings.
func Example(schema *settings.Schema) string {
	var out strings.Builder
	out.WriteString(exampleHead)
	for _, table := range usualTables(schema) {
		fmt.Fprintf(&out, "\n[%s]\n", table)
		keys := keysOf(schema, table)
		note, isControls := controlNotes[table]
		if isControls {
			fmt.Fprintf(&out, "# %s\n# Use %s.\n", note, keys[0].Allowed)
		}
		if table == "output.gpio" {
			fmt.Fprintln(&out, "# Each output needs a transistor to drive it. Never wire a lamp, meter or acceptor straight to a pin.")
		}
		if i := slices.IndexFunc(schema.Games, func(g *settings.Game) bool {
			return settings.GamesTable+g.Program == table || g.Key == settings.Home && table == "game"
		}); i >= 0 && schema.Several() {
			fmt.Fprintf(&out, "# %s\n", schema.Games[i].Name)
		}
		isSpinner := spinnerName.MatchString(table) && !isGames(table)
		if isSpinner {
			fmt.Fprintln(&out, "# A spinner, trackball or mouse. Three more can be [input.spinner_2] to [input.spinner_4].")
		}
		for _, k := range keys {
			switch {
			case isControls:
				fmt.Fprintf(&out, "# %s\n", k.Line(k.Default))
			case k.ID == settings.Setup: // a note, so that it can be added anywhere
				fmt.Fprintf(&out, "\n# %s\n# %s\n", k.Help, k.Line("true"))
			case k.ID == settings.Players, k.ID == settings.Buttons, k.ID == settings.GameOrder, isGames(table), isSpinner, slices.Contains(schema.Outputs, k):
				// Notes, since the next program on this card may differ in these.
				fmt.Fprintf(&out, "\n# %s\n# Use %s.\n# %s\n", k.Help, k.Allowed, k.Line(k.Default))
			default:
				fmt.Fprintf(&out, "\n# %s\n# Use %s.\n%s\n", k.Help, k.Allowed, k.Line(k.Default))
			}
		}
	}
	return out.String()
}

func isLeftOut(schema *settings.Schema, s *settings.Settings, k *settings.Key) bool {
	return schema.Unlisted(k.ID) && k.Get(s) == k.Default
}

// Text returns a file with no comments that gives exactly s.
func Text(schema *settings.Schema, s *settings.Settings) string {
	var out strings.Builder
	for _, table := range tables(schema) {
		keys := keysOf(schema, table)
		if isLeftOut(schema, s, keys[0]) {
			continue
		}
		fmt.Fprintf(&out, "\n[%s]\n", table)
		for _, k := range keys {
			fmt.Fprintln(&out, k.Line(k.Get(s)))
		}
	}
	return out.String()[1:]
}

// Tables returns s with the file's tables, keys and types, for encoding as JSON.
func Tables(schema *settings.Schema, s *settings.Settings) map[string]any {
	root := tree{}
	for _, k := range schema.Keys {
		if isLeftOut(schema, s, k) {
			continue
		}
		path, name := k.ID.Split()
		table := root
		for part := range strings.SplitSeq(path, ".") {
			inner, ok := table[part].(tree)
			if !ok {
				inner = tree{}
				table[part] = inner
			}
			table = inner
		}
		switch value := k.Get(s); k.Kind {
		case settings.Text, settings.Amount:
			table[name] = value
		case settings.Number:
			table[name], _ = strconv.Atoi(value) // it is canonical
		case settings.Flag:
			table[name] = value == "true"
		}
	}
	return root
}

// tables returns the names of the tables in the order of the keys.
func tables(schema *settings.Schema) []string {
	var names []string
	for _, k := range schema.Keys {
		if table, _ := k.ID.Split(); table != "" && !slices.Contains(names, table) {
			names = append(names, table)
		}
	}
	return names
}

func keysOf(schema *settings.Schema, table string) []*settings.Key {
	return slices.DeleteFunc(slices.Clone(schema.Keys), func(k *settings.Key) bool {
		t, _ := k.ID.Split()
		return t != table
	})
}
