package config

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// These keep a message short enough for the screen.
const longestQuote, mostHeadings = 40, 4

// orEncoding blames the encoding instead if the faulty text could not be decoded.
func orEncoding(text, problem, cure string) (string, string) {
	if strings.ContainsRune(text, utf8.RuneError) {
		return "the line is not UTF-8, so the file is probably in Windows-1252 (ANSI)", "save it as UTF-8"
	}
	return problem, cure
}

func notASetting(line string) (problem, cure string) {
	return orEncoding(line, quote(line)+" is not a setting", "write name = value, or start the line with # to make it a note")
}

func badValue(key *settings.Key, value string) (problem, cure string) {
	problem = fmt.Sprintf("%s cannot be %s", key.ID, quote(value))
	if key.ID == settings.MenuPIN {
		problem = fmt.Sprintf("%s is not a PIN", key.ID)
	}
	if why := key.WhyNot(value); why != "" {
		problem += ", " + why
	}
	return orEncoding(value, problem, "use "+key.Allowed)
}

func notOneValue(key *settings.Key) (problem, cure string) {
	return fmt.Sprintf("%s takes one value, not a list", key.ID), "use " + key.Allowed
}

func twoMeanings(key *settings.Key, sign, value string) (problem, cure string) {
	_, name := key.ID.Split()
	return orEncoding(value, fmt.Sprintf("%s has a %s and no quotes, so it could mean two things", key.ID, sign),
		fmt.Sprintf("write %s = %s, with any note after the quotes", name, quote(value)))
}

func strayQuote(key *settings.Key, value string) (problem, cure string) {
	problem = fmt.Sprintf("%s has a quote missing, or text outside its quotes", key.ID)
	meant := strings.Trim(doubleQuote.ReplaceAllString(value, ""), " ,;"+singleQuotes)
	if canonical, err := key.Parse(meant); err == nil {
		return problem, "write " + key.Line(canonical)
	}
	return orEncoding(withoutNote(value), problem, "put one quote before the value and one after it")
}

var seatPrefix = regexp.MustCompile(`^p(layer)?_?[2-4][_-]?`)

func (p *parser) unknownKey(id settings.ID) (problem, cure string) {
	table, name := id.Split()
	if isGames(table) && !isTable(p.schema, table) {
		return p.unknownGame(table)
	}
	var siblings []string
	all := p.names()
	for _, k := range p.schema.Keys {
		if t, n := k.ID.Split(); t == table {
			siblings = append(siblings, n)
		}
	}
	problem = fmt.Sprintf("there is no setting %s under [%s]", quote(name), table)
	if len(siblings) == 0 || table == "" {
		problem = "there is no setting " + quote(string(id))
	}
	if pastTheLast.MatchString(string(id)) && !isGames(table) {
		return problem, atMostFour
	}
	seat := strings.ToLower(seatIn(name).String())
	if button := seatPrefix.ReplaceAllString(name, ""); button != name && p.schema.Find(settings.ID("input.gpio."+seat+"."+button)) != nil {
		return problem, fmt.Sprintf("write %s, under [input.gpio.%s] or [input.keys.%[2]s]", button, seat)
	}
	// Of a pair such as value and value_2, the nearest by its letters is the wrong one.
	meant := Nearest(strings.NewReplacer("_1", "", "1", "", "_2", "_2", "2", "_2").Replace(p.inGamesWords(table, name)), siblings)
	switch homes := p.tablesWith(Nearest(name, all)); {
	case isGames(table) && p.schema.Find("game."+settings.ID(name)) == nil: // no other table's setting is meant
		return problem, cmp.Or(strings.TrimSuffix("write "+meant, "write "), "use one of "+strings.Join(siblings, ", "))
	case slices.Contains(all, name):
		return problem, "move the line " + homes
	case meant != "":
		return problem, "write " + meant
	case homes != "" && levenshtein.ComputeDistance(Nearest(name, all), name) <= len(name)/3: // two slips at once are less likely
		return problem, fmt.Sprintf("write %s, %s", Nearest(name, all), homes)
	case len(siblings) > 0:
		return problem, "use one of " + strings.Join(siblings, ", ")
	}
	return problem, "remove the line; " + listOfSettings(p.schema)
}

// inGamesWords takes a price in a game's table for its credits, which is what the menu calls them.
func (p *parser) inGamesWords(table, name string) string {
	if (isGames(table) || p.schema.Find(settings.GuestCredits) != nil) && name == "price" {
		return "credits"
	}
	return name
}

// nearestGame returns the table that a game's mistyped one may mean, or "". It knows a game by its name on the screen too.
func (p *parser) nearestGame(table string) string {
	letters := func(name string) string { return notLetters.ReplaceAllString(strings.ToLower(name), "") }
	typed := letters(strings.TrimPrefix(table, settings.GamesTable))
	for _, g := range p.schema.Games {
		name := letters(g.Name)
		if near := Nearest(typed, []string{letters(g.Program), name}) != "" || len(typed) > 3 && strings.HasPrefix(name, typed); near && p.schema.Several() {
			return settings.GamesTable + g.Program
		}
	}
	return ""
}

var notLetters = regexp.MustCompile(`[^a-z0-9]`)

func (p *parser) unknownGame(table string) (problem, cure string) {
	problem = "there is no game " + quote(strings.TrimPrefix(table, settings.GamesTable))
	if meant := p.nearestGame(table); meant != "" {
		return problem, "write [" + meant + "] above this line if that is meant; if a game has gone, start the line with #"
	}
	return problem, "start the line with # until that game is back; " + exampleCommand(p.schema) + " lists the games"
}

// names returns those of all the keys, in their order.
func (p *parser) names() (all []string) {
	for _, k := range p.schema.Keys {
		_, name := k.ID.Split()
		if p.schema.Unlisted(k.ID) {
			name = ""
		}
		all = append(all, name)
	}
	return all
}

// tablesWith says where a name is a key, such as "under [audio]".
func (p *parser) tablesWith(name string) string {
	if p.schema.Find(settings.ID(name)) != nil {
		return "above the first heading"
	}
	var headings []string
	for _, k := range p.schema.Keys {
		if table, n := k.ID.Split(); n == name && !isRepeat(table) && !p.schema.Unlisted(k.ID) {
			headings = append(headings, "["+table+"]")
		}
	}
	if headings == nil {
		return ""
	}
	return "under " + strings.Join(headings[:min(len(headings), mostHeadings)], " or ")
}

// Nearest returns the name that a slip of the hand turned into word, or "".
func Nearest(word string, names []string) string {
	best, fewest := "", len(word)/4+2
	for _, name := range names {
		if len(word) > 2*len(name) { // too far off, and slow to measure
			continue
		}
		if n := levenshtein.ComputeDistance(name, word); n < fewest && n < len(name) {
			best, fewest = name, n
		}
	}
	return best
}

// quote makes the operator's own text safe to print, and short.
func quote(text string) string {
	if runes := []rune(text); len(runes) > longestQuote {
		text = string(runes[:longestQuote]) + "..."
	}
	return strconv.Quote(text)
}
