package config

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

const (
	// maxMistakes is where reading stops: with more than there are settings, this is some other kind of file.
	maxMistakes = 250
	// maxExtraLines is how many lines, in a whole file, are tried as the rest of
	// a value such as a list. Each try reads that value again.
	maxExtraLines = 500
	// maxParts bounds the dots, brackets and equals signs of one setting. Each part costs a pass over all of it.
	maxParts = 500
	// deepestTable is the parts of input.gpio.p2.
	deepestTable = 3
)

var (
	lineEnd = regexp.MustCompile(`\r\n?|\n`)
	// longValue matches a line whose value TOML allows to go on in the next.
	longValue = regexp.MustCompile(`^[^=]*=\s*(\[|\{|"""|''')`)
	// flagValue matches true and false in any case; TOML takes only lower case.
	flagValue = regexp.MustCompile(`(?i)=\s*(true|false)\b`)
)

// tree is a piece of TOML, decoded.
type tree = map[string]any

type parser struct {
	settings.Reading
	schema *settings.Schema
	line   int                 // the one being read, from 1
	table  string              // the one that it is under
	lost   bool                // the lines under this heading are skipped
	extra  int                 // the extra lines tried so far
	lines  map[settings.ID]int // where each value was set
}

func parseText(schema *settings.Schema, text string) settings.Reading {
	if strings.TrimSpace(text) == "" {
		return settings.Reading{Blank: true}
	}
	p := parser{schema: schema, Reading: settings.Reading{Values: settings.File{}, Typed: settings.File{}, Guesses: settings.File{}, Strays: map[settings.ID]settings.ID{}}, lines: map[settings.ID]int{}}
	lines := lineEnd.Split(text, -1)
	for i := 0; i < len(lines); {
		p.line = i + 1
		if len(p.Mistakes) >= maxMistakes {
			p.mistake("there are too many mistakes to read on", "check that this is the settings file")
			break
		}
		i += p.statement(lines[i:])
	}
	if len(schema.Games) > 0 { // it is a cabinet's
		p.checkAmounts()
		p.checkControls()
		p.checkOutputs()
		p.hidePINs(lines)
	}
	last := tidy(lines[len(lines)-1])
	p.Unread = slices.DeleteFunc(p.Unread, func(id settings.ID) bool {
		key := schema.Find(id)
		return p.Values[id] != "" || last != "" && strings.HasPrefix(key.Line(key.Default), last) // or it is cut short, and said nothing new
	})
	for id := range p.Values {
		if p.lines[id] == len(lines) && openEnded(last) {
			p.Unended = id
		}
	}
	slices.SortStableFunc(p.Mistakes, func(a, b settings.Mistake) int { return cmp.Compare(a.Line, b.Line) })
	return p.Reading
}

// statement reads the first of lines, and returns how many it took. TOML comes
// first, so that the forgiving rule never changes what a sound file means.
func (p *parser) statement(lines []string) int {
	line := tidy(lines[0])
	if withoutNote(line) == "" {
		return 1
	}
	if tooManyParts(line) {
		p.mistake(fmt.Sprintf("the line has more than %d dots, brackets and equals signs", maxParts), "remove it")
		return 1
	}
	if p.isHeading(line) {
		heading, rest := cutHeading(line)
		p.heading(heading)
		lines[0] = rest
		return p.statement(lines)
	}
	if values, n := p.decodeLines(lines); n > 0 {
		p.assignAll(p.table, values, lines[:n])
		return n
	}
	return p.typed(lines)
}

func tooManyParts(text string) bool {
	return strings.Count(text, ".")+strings.Count(text, "=")+strings.Count(text, "[")+strings.Count(text, "{") > maxParts
}

// decodeLines returns the TOML that starts at the first of lines, and how many
// it takes, which is 0 if there is none.
func (p *parser) decodeLines(lines []string) (tree, int) {
	first := strings.TrimSpace(lines[0])
	for n, text := 1, first; ; n++ {
		if values, ok := decode(text); ok {
			return values, n
		}
		if n == len(lines) || p.extra == maxExtraLines || !longValue.MatchString(first) {
			return nil, 0
		}
		if text += "\n" + lines[n]; tooManyParts(text) {
			return nil, 0
		}
		p.extra++
	}
}

func decode(text string) (tree, bool) {
	var values tree
	if toml.Unmarshal([]byte(text), &values) == nil {
		return values, true
	}
	if lowered := flagValue.ReplaceAllStringFunc(text, strings.ToLower); lowered != text {
		return decode(lowered)
	}
	return nil, false
}

// assignAll lets each key judge a value of any type, so "70" is as good as 70.
// The values were decoded from lines.
func (p *parser) assignAll(table string, values tree, lines []string) {
	first := p.line
	for _, name := range slices.Sorted(maps.Keys(values)) {
		at := lineOf(name, lines)
		p.line = first + at
		id, value := idOf(table, name), values[name]
		key := p.schema.Find(id)
		inner, isTree := value.(tree)
		_, isList := value.([]any)
		decimal, isDecimal := value.(float64)
		if key == nil && isTree && strings.Count(string(id), ".") < deepestTable {
			p.assignAll(string(id), inner, lines[at:])
			continue
		}
		switch p.expect(id); {
		case key == nil:
			p.unknown(id)
		case isList && (id == settings.BlockedInitials || id == settings.GameOrder):
			p.assign(key, strings.Trim(fmt.Sprint(value), "[]"))
		case isList || isTree:
			p.mistake(notOneValue(key))
		case isDecimal && key.Kind == settings.Amount:
			p.assign(key, asWritten(name, decimal, lines))
		default:
			p.assign(key, fmt.Sprint(value))
		}
	}
}

// asWritten returns a number with the digits that were typed. TOML reads 1.000 as
// one, where its writer may mean a thousand.
func asWritten(name string, decoded float64, lines []string) string {
	number := regexp.MustCompile(`(?i)\b` + regexp.QuoteMeta(name) + `["']?\s*=\s*(\d+\.\d+)\s*([,}#\n]|$)`)
	for _, parts := range number.FindAllStringSubmatch(strings.Join(lines, "\n"), -1) {
		// A comment may hold an older amount.
		if typed, err := strconv.ParseFloat(parts[1], 64); err == nil && typed == decoded {
			return parts[1]
		}
	}
	return fmt.Sprint(decoded)
}

// lineOf returns the first of lines that starts by setting name, or 0.
func lineOf(name string, lines []string) int {
	return max(0, slices.IndexFunc(lines, func(line string) bool {
		written, _, _ := strings.Cut(line, "=")
		return dottedName(tidy(written)) == name
	}))
}

// idOf takes setup under any table: it is typed by someone who has no controls
// yet, and may not know what a table is. It takes two more where people look for them.
func idOf(table, name string) settings.ID {
	name = strings.ToLower(strings.TrimSpace(name))
	if _, setup := settings.Setup.Split(); name == setup {
		return settings.Setup
	}
	if id := settings.ID("cabinet." + name); table == "coins" && (id == settings.FreePlay || id == settings.CoinsPerCredit) {
		return id
	}
	return settings.ID(strings.TrimPrefix(table+"."+name, "."))
}

func (p *parser) assign(key *settings.Key, text string) {
	canonical, err := key.Parse(text)
	switch first, twice := p.lines[key.ID]; {
	case p.lost && key.ID != settings.Setup: // the heading's mistake says so
	case err != nil:
		p.mistake(badValue(key, text))
	case twice:
		p.mistake(fmt.Sprintf("%s is already set on line %d", key.ID, first), "change that line, and remove this one")
	default:
		p.Values[key.ID], p.Typed[key.ID], p.lines[key.ID] = canonical, tidy(text), p.line
	}
}

// expect notes the setting that a line is for, or that its name is nearest to, in case the line cannot be read.
func (p *parser) expect(id settings.ID) {
	var stray settings.ID
	if p.schema.Find(id) == nil {
		table, name := id.Split()
		meant := Nearest(p.inGamesWords(table, name), p.names())
		if isGames(table) && !isTable(p.schema, table) {
			stray, table = settings.ID(table+".credits"), cmp.Or(p.nearestGame(table), table)
		}
		if id = idOf(table, meant); p.schema.Find(id) == nil {
			i := slices.Index(p.names(), meant)
			if i < 0 || p.schema.Keys[i].ID.IsGamePrice() || isGames(table) { // a game's line says nothing of any other table
				return
			}
			id = p.schema.Keys[i].ID
		}
	}
	if !slices.Contains(p.Unread, id) {
		p.Unread = append(p.Unread, id)
	} else if p.Strays[id] != stray { // another line is in doubt as well
		stray = ""
	}
	p.Strays[id] = stray
}

// drop takes back a value that has been read.
func (p *parser) drop(id settings.ID, problem, cure string) {
	p.mistakeAt(p.lines[id], problem, cure)
	delete(p.Values, id)
	delete(p.Typed, id)
}

func (p *parser) unknown(id settings.ID) {
	if !p.lost {
		problem, cure := p.unknownKey(id)
		p.mistake(orEncoding(string(id), problem, cure))
	}
}

func (p *parser) mistake(problem, cure string) { p.mistakeAt(p.line, problem, cure) }

func (p *parser) mistakeAt(line int, problem, cure string) {
	p.Mistakes = append(p.Mistakes, settings.Mistake{Line: line, Problem: problem, Cure: cure})
}
