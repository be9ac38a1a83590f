package config

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

const (
	// maxMistakes is where reading stops: this is some other kind of file.
	maxMistakes = 100
	// maxExtraLines is how many lines, in a whole file, are tried as the rest of
	// a value such as a list. Each try reads that value again.
	maxExtraLines = 500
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
	lost   bool                // the heading above it made no sense
	extra  int                 // the extra lines tried so far
	lines  map[settings.ID]int // where each value was set
}

func parseText(schema *settings.Schema, text string) settings.Reading {
	p := parser{schema: schema, Reading: settings.Reading{Values: settings.File{}}, lines: map[settings.ID]int{}}
	lines := lineEnd.Split(text, -1)
	for i := 0; i < len(lines); {
		p.line = i + 1
		if len(p.Mistakes) >= maxMistakes {
			p.mistake("there are too many mistakes to read on", "check that this is the settings file")
			break
		}
		i += p.statement(lines[i:])
	}
	p.checkControls()
	slices.SortStableFunc(p.Mistakes, func(a, b settings.Mistake) int { return cmp.Compare(a.Line, b.Line) })
	return p.Reading
}

// statement reads the first of lines, and returns how many it took.
func (p *parser) statement(lines []string) int {
	line := strings.TrimSpace(lines[0])
	switch {
	case line == "" || line[0] == '#':
		return 1
	case line[0] == '[':
		p.heading(line)
		return 1
	}
	for n, text := 1, line; ; n++ {
		if values, ok := decode(text); ok {
			p.assignAll(p.table, values)
			return n
		}
		if n == len(lines) || p.extra == maxExtraLines || !longValue.MatchString(line) {
			p.mistake(p.diagnose(line))
			return 1
		}
		text += "\n" + lines[n]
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

// heading reads a line such as [input.gpio]. The lines under a misspelt one
// still count, if it is clear which was meant.
func (p *parser) heading(line string) {
	written, _, _ := strings.Cut(line, "#")
	name := strings.ToLower(strings.Join(strings.FieldsFunc(written, func(r rune) bool {
		return strings.ContainsRune("[]\"' \t", r)
	}), ""))
	p.table = p.nearestTable(name)
	p.lost = p.table == ""
	switch {
	case p.lost:
		p.table = name
		p.mistake(fmt.Sprintf("there is no table %s, so the lines under it are skipped", quote(name)),
			"use one of ["+strings.Join(tables(p.schema), "], [")+"]")
	case p.table != name:
		p.mistake("there is no table "+quote(name), "write ["+p.table+"]")
	case strings.HasPrefix(line, "[[") || toml.Unmarshal([]byte(line), new(tree)) != nil:
		p.mistake("the heading is not well formed", "write ["+name+"] on a line of its own")
	}
}

func (p *parser) assignAll(table string, values tree) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		id := idOf(table, name)
		if inner, ok := values[name].(tree); ok && p.schema.Find(id) == nil {
			p.assignAll(string(id), inner)
		} else {
			p.assign(id, values[name])
		}
	}
}

// idOf takes setup under any table: it is typed by someone who has no controls
// yet, and may not know what a table is.
func idOf(table, name string) settings.ID {
	name = strings.ToLower(strings.TrimSpace(name))
	if _, setup := settings.Setup.Split(); name == setup {
		return settings.Setup
	}
	return settings.ID(strings.TrimPrefix(table+"."+name, "."))
}

func (p *parser) assign(id settings.ID, value any) {
	key := p.schema.Find(id)
	if key == nil {
		if !p.lost {
			p.mistake(p.unknownKey(id))
		}
		return
	}
	text, single := valueText(id, value)
	canonical, err := key.Parse(text)
	switch first, twice := p.lines[id]; {
	case !single:
		p.mistake(fmt.Sprintf("%s takes one value, not a list", id), "use "+key.Allowed)
	case err != nil:
		p.mistake(badValue(key, text))
	case twice:
		p.mistake(fmt.Sprintf("%s is already set on line %d", id, first), "change that line, and remove this one")
	default:
		p.Values[id], p.lines[id] = canonical, p.line
	}
}

// valueText lets the key judge a value of any type, so "70" is as good as 70.
func valueText(id settings.ID, value any) (text string, ok bool) {
	switch value.(type) {
	case []any:
		return strings.Trim(fmt.Sprint(value), "[]"), id == settings.BlockedInitials
	case tree:
		return "", false
	}
	return fmt.Sprint(value), true
}

func (p *parser) mistake(problem, cure string) { p.mistakeAt(p.line, problem, cure) }

func (p *parser) mistakeAt(line int, problem, cure string) {
	p.Mistakes = append(p.Mistakes, settings.Mistake{Line: line, Problem: problem, Cure: cure})
}
