package config

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

const (
	curlyQuotes = "“”„‘’‚«»"
	curlyCure   = `type straight ones (" and '); in TextEdit, turn off Edit, Substitutions, Smart Quotes`
	// longestQuote keeps a message short enough for the screen.
	longestQuote = 40
)

// diagnose explains a line that is not TOML.
func (p *parser) diagnose(line string) (problem, cure string) {
	line, _, _ = strings.Cut(line, " #")
	name, value, isSetting := strings.Cut(line, "=")
	id := idOf(p.table, name)
	key, value := p.schema.Find(id), strings.TrimSpace(value)
	switch {
	case strings.ContainsAny(line, curlyQuotes) && !strings.ContainsAny(value[:min(len(value), 1)], `"'`):
		return "the quotes are curly", curlyCure
	case strings.ContainsRune(line, utf8.RuneError):
		return "the line has characters that cannot be read", "type it again with straight quotes and no accents, and save the file as UTF-8"
	case strings.ContainsRune(line, '\u00a0'):
		return "the line has a no-break space, as text copied from a web page may", "type it again"
	case !isSetting:
		return quote(line) + " is not a setting", "write name = value, or start the line with # to make it a note"
	case key == nil:
		return p.unknownKey(id)
	case value == "":
		return fmt.Sprintf("%s has no value", id), "use " + key.Allowed
	}
	bare := strings.Trim(value, `"',;`+curlyQuotes)
	canonical, err := key.Parse(bare)
	switch {
	case err != nil:
		return badValue(key, bare)
	case strings.ContainsAny(value, curlyQuotes):
		return "the quotes are curly", curlyCure
	}
	return fmt.Sprintf("the value of %s is not well formed", id), "write " + assignment(key, canonical)
}

func badValue(key *settings.Key, value string) (problem, cure string) {
	if strings.ContainsAny(value, curlyQuotes) {
		return fmt.Sprintf("%s has curly quotes", key.ID), curlyCure
	}
	return fmt.Sprintf("%s cannot be %s", key.ID, quote(value)), "use " + key.Allowed
}

func (p *parser) unknownKey(id settings.ID) (problem, cure string) {
	table, name := id.Split()
	var siblings, all []string
	for _, k := range p.schema.Keys {
		t, n := k.ID.Split()
		all = append(all, n)
		if t == table {
			siblings = append(siblings, n)
		}
	}
	problem = fmt.Sprintf("there is no setting %s under [%s]", quote(name), table)
	if len(siblings) == 0 {
		problem = "there is no setting " + quote(string(id))
	}
	meant := nearest(name, siblings)
	switch homes := p.tablesWith(nearest(name, all)); {
	case slices.Contains(all, name):
		return problem, "move the line under " + homes
	case meant != "":
		return problem, "write " + meant
	case homes != "":
		return problem, fmt.Sprintf("write %s, under %s", nearest(name, all), homes)
	case len(siblings) > 0:
		return problem, "use one of " + strings.Join(siblings, ", ")
	}
	return problem, "remove the line; " + exampleCommand(p.schema) + " lists the settings"
}

// tablesWith lists the headings under which a name is a key.
func (p *parser) tablesWith(name string) string {
	var headings []string
	for _, k := range p.schema.Keys {
		if table, n := k.ID.Split(); n == name {
			headings = append(headings, "["+table+"]")
		}
	}
	return strings.Join(headings, " or ")
}

// nearestTable also knows a table by the last part of its name, and by the menu's.
func (p *parser) nearestTable(name string) string {
	if table, ok := map[string]string{"sound": "audio", "screen": "display", "coins": "cabinet"}[name]; ok {
		return table
	}
	if i := slices.IndexFunc(tables(p.schema), func(t string) bool { return strings.HasSuffix(t, "."+name) }); i >= 0 {
		return tables(p.schema)[i]
	}
	return nearest(name, tables(p.schema))
}

// nearest returns the name that a slip of the hand turned into word, or "".
func nearest(word string, names []string) string {
	best, fewest := "", len(word)/4+2
	for _, name := range names {
		if n := edits(name, word); n < fewest && n < len(name) {
			best, fewest = name, n
		}
	}
	return best
}

// edits counts the letters to add, drop or change to turn a into b.
func edits(a, b string) int {
	row := make([]int, len(a)+1)
	for i := range row {
		row[i] = i
	}
	for j := range len(b) {
		diagonal := row[0]
		row[0]++
		for i := range len(a) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[i+1] = row[i+1], min(diagonal, row[i]+1, row[i+1]+1)
		}
	}
	return row[len(a)]
}

// quote makes the operator's own text safe to print, and short.
func quote(text string) string {
	if runes := []rune(text); len(runes) > longestQuote {
		text = string(runes[:longestQuote]) + "..."
	}
	return strconv.Quote(text)
}
