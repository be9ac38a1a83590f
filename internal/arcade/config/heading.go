package config

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

var (
	headingAndRest = regexp.MustCompile(`^(\[[^\[\]]*\]) *(.*)$`)
	// unopenedHeading matches a name alone, such as input.keys] or audio:.
	unopenedHeading             = regexp.MustCompile(`^(\w[\w.-]*) *([\]:]?)$`)
	controlsTable, playerNumber = regexp.MustCompile(`^(input|gpio|keys|p\d|player)`), regexp.MustCompile(`[1-4]`)
	pastTheLast                 = regexp.MustCompile(`(^|[._])(p|player|spinner)_?[5-9]`)
	spinnerName                 = regexp.MustCompile(`spin|trackball|mouse`)
)

const atMostFour = "use a number from 1 to 4, since that is the most players or spinners"

// seatIn returns the seat whose number a name has, or the first.
func seatIn(name string) input.Seat {
	return input.Seat(cmp.Or(playerNumber.FindString(name), "1")[0] - '1')
}

// isHeading includes one that lacks its brackets, or the lines under it would
// count as those of the table above.
func (p *parser) isHeading(line string) bool {
	parts := unopenedHeading.FindStringSubmatch(strings.ToLower(withoutNote(line)))
	if parts == nil {
		return line[0] == '['
	}
	name := parts[1]
	nearTable := strings.Contains(name, ".") && p.nearestTable(name) != "" && p.schema.Find(settings.ID(name)) == nil
	return parts[2] == "]" || isTable(p.schema, name) || nearTable
}

// cutHeading parts a heading from a setting or a note on the same line.
func cutHeading(line string) (heading, rest string) {
	parts := headingAndRest.FindStringSubmatch(line)
	if parts != nil && (withoutNote(parts[2]) == "" || nameAndValue.MatchString(parts[2])) {
		return parts[1], parts[2]
	}
	return line, ""
}

// heading reads one such as [input.gpio]. The lines under a faulty one still
// count if it is clear which was meant, unless they are controls or outputs: a wrong pin
// may be a lamp's, or cut the power.
func (p *parser) heading(written string) {
	name := strings.ToLower(strings.Join(strings.FieldsFunc(withoutNote(written), func(r rune) bool {
		return strings.ContainsRune("[]\"' :", r)
	}), ""))
	if strings.HasPrefix(name, settings.GamesTable) && !isTable(p.schema, name) {
		p.table, p.lost = name, false // the game may have been taken out, so only a line under it is a mistake
		return
	}
	meant := p.nearestTable(name)
	p.table, p.lost = meant, false
	problem, cure := "there is no table "+quote(name), "write ["+meant+"]"
	if meant == name && meant != "" {
		if wellFormed(written) {
			return
		}
		problem, cure = "the heading is not well formed", cure+" on a line of its own"
	}
	switch top, _, _ := strings.Cut(meant, "."); top {
	case "":
		p.lost, cure = true, fmt.Sprintf("use one of [%s]", strings.Join(usualTables(p.schema), "], ["))
		if first, _ := p.schema.Keys[0].ID.Split(); first == "" { // its lines may be those that need no heading
			p.lost, cure = false, "remove the line, or "+cure
		}
	case "input":
		whose := settings.PlayerName(seatIn(meant)) + "'s controls"
		if strings.Contains(meant, "spinner") {
			whose = "that spinner's"
		}
		p.lost, cure = true, "if they are "+whose+", "+cure
	case "games":
		p.lost, cure = true, "if they are that game's, "+cure
	case "output":
		p.lost, cure = true, "if they are the pins of outputs, "+cure
	}
	if pastTheLast.MatchString(name) && !isGames(meant) {
		p.lost, cure = true, atMostFour
	}
	if p.lost {
		problem += ", so the lines under it are skipped"
		if !isGames(meant) { // whose price is then not known
			p.table = name
		}
	}
	p.mistake(orEncoding(name, problem, cure))
}

func wellFormed(heading string) bool {
	return !strings.HasPrefix(heading, "[[") && toml.Unmarshal([]byte(heading), new(tree)) == nil
}

// isGames reports whether a table is a game's, whose name may look like anything.
func isGames(table string) bool { return strings.HasPrefix(table, settings.GamesTable) }

func isTable(schema *settings.Schema, name string) bool { return slices.Contains(tables(schema), name) }

// nearestTable returns one of the schema's, or "". A guest has the tables of keys, with no "input." before them.
func (p *parser) nearestTable(name string) string {
	guess := p.guessTable(name)
	for _, table := range []string{guess, strings.NewReplacer("input.", "", "gpio", "keys").Replace(guess), strings.TrimPrefix(name, "input.")} {
		if isTable(p.schema, table) {
			return table
		}
	}
	return ""
}

// guessTable also knows a table by the last part of its name, and by the menu's.
func (p *parser) guessTable(name string) string {
	if isTable(p.schema, name) {
		return name
	}
	if table, ok := map[string]string{"sound": "audio", "screen": "display", "coin": "coins", "output": "output.gpio", "outputs": "output.gpio"}[name]; ok {
		return table
	}
	for _, g := range p.schema.Games {
		if table := settings.GamesTable + g.Program; (name == g.Program || name == "game."+g.Program) && isTable(p.schema, table) {
			return table
		}
	}
	if spinnerName.MatchString(name) {
		table, _ := settings.SpinnerIDsOf(int(seatIn(name))).Port.Split()
		return table
	}
	if playerNumber.MatchString(name) && controlsTable.MatchString(name) {
		idOf := settings.PinID
		if strings.Contains(name, "key") {
			idOf = settings.KeyID
		}
		table, _ := idOf(seatIn(name).Button(input.Up)).Split()
		return table
	}
	if i := slices.IndexFunc(tables(p.schema), func(t string) bool { return strings.HasSuffix(t, "."+name) }); i >= 0 {
		return tables(p.schema)[i]
	}
	return Nearest(name, tables(p.schema))
}
